#include "core/execution/job_planner.h"

#include "core/common/logging.h"
#include "core/execution/table_name_check.h"
#include "core/execution/table_scheduler.h"
#include "core/plan/column_rules.h"
#include "core/text/dates/date_pattern.h"

#include <ranges>

namespace mw {
namespace {

bool canRereadAll(const std::vector<PreparedTable>& tables) {
    return std::ranges::all_of(tables, [](const PreparedTable& table) { return table.canReopen; });
}

/// A column that an option names must be in at least one table.
Status checkOptionColumns(const JobSpec& job, const std::vector<PreparedTable>& tables) {
    std::vector<std::string> names = job.restore() != nullptr ? job.restore()->columns : job.mask().keptColumns;
    if (!job.source.allowsAbsentFields)
        names.append_range(job.mask().dateFormats | std::views::keys);
    for (const PreparedTable& table : tables) {
        if (!names.empty())
            std::erase_if(names, [finder = ColumnFinder(table.schema)](const std::string& name) {
                return !finder.find(name).empty();
            });
    }
    if (!names.empty())
        MW_TRY(addErrorContext(tables[0].table.label(), findColumnsByName(names[0], ColumnFinder(tables[0].schema))));
    return {};
}

Status checkNoConstraintViolations(const std::vector<PreparedTable>& tables) {
    std::vector<Message> violations;
    for (const PreparedTable& table : tables) {
        for (const auto& [column, violation] : table.constraintViolations)
            violations.emplace_back(violation.code(), MessageTemplate::tr("%1.%2 under %3: %4"), table.table.name,
                                    table.schema[column].name, table.decisions.columns[column].algorithm, violation);
    }
    if (violations.empty())
        return {};
    return Failure({ErrorKind::NeedsDecision,
                    {ErrorCode::JobPreflight,
                     MessageTemplate::tr("These masked columns would violate the destination's constraints:")},
                    std::move(violations)});
}

Status checkNoArrayColumns(const PreparedTable& table) {
    for (const Column& column : table.schema) {
        if (column.name.contains("[]"))
            return makeError(
                ErrorCode::JsonlArrays,
                MessageTemplate::tr("%1 is in an array, which only JSON Lines can hold. Write a .jsonl file."),
                quoteName(column.name));
    }
    return {};
}

Status checkOutputCompatibility(const PreparedTable& table, const PreparedTable& first,
                                const Destination& destination) {
    const FileConnector* output = destination.findFileConnector(destination.mirrorsDirectory() ? table : first);
    if (ConnectorRegistry::getForTable(table.table, table.readOptions).traits().supportsArrays &&
        (output == nullptr || !output->traits().supportsArrays))
        MW_TRY(checkNoArrayColumns(table));
    if (!destination.mirrorsDirectory() && output != nullptr && &table != &first)
        MW_TRY(output->checkCanAppend(removeColumns(first.schema, first.isColumnDropped),
                                      removeColumns(table.schema, table.isColumnDropped)));
    return {};
}

Result<std::vector<PreparedTable>> prepareTables(const std::vector<PlannedTable>& tables,
                                                 const PreparationContext& preparation) {
    const JobSpec& job = preparation.job;
    Progress& progress = preparation.progress;
    for (const auto& [name, pattern] : job.mask().dateFormats)
        MW_TRY(DatePattern::compile(pattern));
    std::vector<PreparedTable> prepared(tables.size());
    const auto getTable = [&](std::size_t i) -> const TableRef& { return tables[i].ref; };
    MW_TRY(forEachTable(
        tables.size(), getTable, preparation.selector.allowsConcurrentTables() && !job.destination.reload,
        [&](std::size_t i) -> Status {
            if (progress.isCancelled())
                return makeCancelledError();
            prepared[i] = MW_TRY(
                addErrorContext(tables[i].ref.label(), prepareTable(tables[i].ref, tables[i].plan, preparation)));
            logEvent(LogCategory::Job, "table prepared",
                     {LogField::fromName("table", tables[i].ref.name), {"columns", prepared[i].schema.size()}});
            // A directory may have more files than the process's limit on open descriptors.
            if (prepared[i].size && i > 0)
                prepared[i].reader.reset();
            return {};
        }));
    for (const PreparedTable& table : prepared)
        MW_TRY(addErrorContext(table.table.label(),
                               checkOutputCompatibility(table, prepared[0], preparation.destination)));
    MW_TRY(checkOptionColumns(job, prepared));
    MW_TRY(checkNoConstraintViolations(prepared));
    MW_TRY(preparation.selector.finishPreparation(canRereadAll(prepared)));
    if (canRereadAll(prepared)) {
        for (const PreparedTable& table : prepared)
            progress.total += table.schemaOnly ? 0 : table.size.value_or(0);
    }
    return prepared;
}

} // namespace

Result<PreparedJob> JobPlanner::prepareJob() const {
    const JobSpec& job = *job_;
    Progress& progress = *progress_;
    Dataset sourceCatalog =
        job.source.buffer ? Dataset{{{.name = "items", .text = job.source.buffer}}}
                          : MW_TRY(openDataset(job.source.locations, job.source.selection,
                                               {job.source.password, db::Database::ReadMode::Snapshot, &progress}));
    if (job.kind() == JobKind::Mask && !job.destination.allowsSchemaFindings)
        MW_TRY(checkTableNames(sourceCatalog, job.plan.detection));
    std::vector<Message> notes = sourceCatalog.notes;
    const MaskOperation& masking = job.mask();
    std::unique_ptr<RowSelector> selector = MW_TRY(createRowSelector(
        {masking.scope, masking.customerTable.empty() ? job.plan.customerTable : masking.customerTable,
         masking.idColumn},
        notes));
    JobTables jobTables = MW_TRY(JobTables::create(job, sourceCatalog, *selector, notes));
    if (sourceCatalog.database) {
        jobTables.sortParentsFirst();
        std::vector<const TableMetadata*> tableMetadata;
        for (const PlannedTable& table : jobTables.tables)
            tableMetadata.push_back(table.ref.metadata.get());
        MW_TRY(sourceCatalog.database->lockTables(tableMetadata, &progress));
    }
    Destination destination = MW_TRY(Destination::create(job, sourceCatalog, jobTables.tables, progress));
    std::shared_ptr<JobResources> resources =
        job.options.resources ? job.options.resources : MW_TRY(JobResources::create(job.plan, *key_));
    std::vector<PreparedTable> tables = MW_TRY(prepareTables(
        jobTables.tables, {job, destination, *resources->profiler, *resources->maskerCache, progress, *selector}));
    return PreparedJob{
        std::move(sourceCatalog), std::move(notes),     std::move(selector), std::move(jobTables.tables),
        std::move(destination),   std::move(resources), std::move(tables),   std::move(jobTables.foreignKeys)};
}

} // namespace mw
