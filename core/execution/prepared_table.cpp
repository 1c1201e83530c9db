#include "core/execution/prepared_table.h"

#include "core/detection/identifiers/copy_finder.h"
#include "core/execution/column_decisions.h"
#include "core/execution/constraint_check.h"
#include "core/plan/column_settings.h"
#include "core/plan/constraints.h"

namespace mw {
namespace {

void checkDestinationConstraints(Destination::TableConstraints& constraints, const TableMasker& masker,
                                 const JobSpec& job, Batch& sample, PreparedTable& prepared) {
    std::vector<MaskCounts> counts(prepared.schema.size());
    for (const std::size_t column : masker.maskedColumns())
        counts[column] = masker.maskColumn(sample, column).value_or({}).counts;
    for (std::size_t column = 0; constraints.isTranslated && column < prepared.schema.size(); ++column) {
        Column& destinationColumn = constraints.metadata.columns[column];
        destinationColumn = relaxConstraints(destinationColumn, sample.originalCells(column));
        destinationColumn.nullable |= prepared.schema[column].isGenerated;
        prepared.destinationMetadata.columns[column] = destinationColumn;
    }
    prepared.constraintViolations = findConstraintViolations(constraints.metadata, constraints.database.get(), sample,
                                                             prepared.decisions.columns, counts, job.plan.catalog);
}

/// Estimates from `sample` what the leak check of `prepared` needs.
void measureKeptColumns(const Batch& sample, PreparedTable& prepared) {
    constexpr std::size_t maxComparedRows = 200;
    std::uint64_t sampleBytes = 1;
    std::uint64_t searchedBytes = 0;
    for (std::size_t column = 0; column < prepared.schema.size(); ++column) {
        const std::span<const Cell> cells = sample.originalCells(column);
        const std::uint64_t bytes =
            std::ranges::fold_left(cells | std::views::transform(&Cell::size), cells.size(), std::plus());
        sampleBytes += bytes;
        const KeyForms forms = prepared.decisions.columns[column].masks() ? 0 : CopyFinder::detectCellForms(cells);
        prepared.sampleKeyForms |= forms;
        if ((forms & ~key_form::shortNumber) != 0 &&
            areDistinct(cells.first(std::min(cells.size(), maxComparedRows)), 1))
            searchedBytes += bytes;
    }
    // The size of a database table is its row count.
    const std::uint64_t divisor = prepared.table.metadata ? sample.rowCount + 1 : sampleBytes;
    prepared.estimatedSearchedBytes =
        static_cast<std::uint64_t>(Uint128{searchedBytes} * prepared.size.value_or(0) / divisor);
}

} // namespace

db::LoadedTable PreparedTable::toLoadedTable() const {
    db::LoadedTable loaded{destinationMetadata, changes(), std::vector<bool>(schema.size())};
    for (std::size_t column = 0; column < decisions.columns.size(); ++column)
        loaded.masked[column] = decisions.columns[column].masks() || std::ranges::count(tokenColumns, column) > 0;
    return loaded;
}

Result<PreparedTable> prepareTable(const TableRef& table, const TablePlan& plan,
                                   const PreparationContext& preparation) {
    PreparedTable prepared{
        .table = table, .readOptions = plan.readOptions, .schemaOnly = plan.mode == TablePlan::Mode::SchemaOnly};
    SampledTable sampled =
        MW_TRY(openSampledTable(table, prepared.readOptions, preparation.profiler, &preparation.progress));
    prepared.schema = sampled.reader->schema();
    prepared.size = sampled.reader->size();
    prepared.canReopen = sampled.reader->canReopen();
    prepared.isColumnDropped.resize(prepared.schema.size());
    std::optional<Destination::TableConstraints> constraints =
        MW_TRY(preparation.destination.getTableConstraints(table, prepared.schema));
    if (constraints)
        prepared.destinationMetadata =
            table.metadata ? *table.metadata : TableMetadata{.name = table.name, .columns = prepared.schema};
    if (!prepared.schemaOnly) {
        MW_TRY(decideColumns(plan, sampled, constraints ? &constraints->metadata : nullptr, preparation, prepared));
        measureKeptColumns(sampled.sample.rows, prepared);
        const TableMasker masker(prepared.schema, prepared.decisions, preparation.maskerCache);
        MW_TRY(masker.validateMaskers());
        if (constraints)
            checkDestinationConstraints(*constraints, masker, preparation.job, sampled.sample.rows, prepared);
    }
    prepared.leakScanners = std::move(sampled.leakScanners);
    prepared.reader = std::move(sampled.reader);
    return prepared;
}

} // namespace mw
