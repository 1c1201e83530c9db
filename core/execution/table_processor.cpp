#include "core/execution/table_processor.h"

namespace mw {

Result<TableReport> processTable(PreparedTable& table, const ExecutionContext& context, TableWriter* writer) {
    std::unique_ptr<TableReader> reader = std::move(table.reader);
    if (!reader)
        reader = MW_TRY(createTableReader(table.table, table.readOptions, &context.progress));
    if (!std::ranges::equal(reader->schema(), table.schema, {}, &Column::name, &Column::name))
        return makeError(ErrorCode::InputChanged, MessageTemplate::tr("The file changed while it was being read."));
    if (writer != nullptr)
        MW_TRY(writer->begin(*reader, table.changes()));
    TableReport report{.name = table.table.name, .notes = reader->notes()};
    report.notes.insert(report.notes.end(), table.notes.begin(), table.notes.end());
    if (table.schemaOnly)
        return report;
    for (std::size_t column = 0; column < table.schema.size(); ++column)
        report.columns.push_back({table.schema[column].name,
                                  table.decisions.columns[column],
                                  {},
                                  table.generatedColumns.contains(column),
                                  table.keptPersonalColumns.contains(column)});

    const std::vector<BatchStep> operators = createBatchOperators(table, context, writer, report);
    MW_TRY(runPipeline(*reader, context.progress, [&](Batch& batch) { return applyBatchOperators(operators, batch); }));
    report.skipped.appendNotes(report.notes);
    return report;
}

} // namespace mw
