#include "core/common/logging.h"
#include "core/common/parallel.h"
#include "core/execution/job_planner.h"
#include "core/execution/leak_check.h"
#include "core/execution/table_processor.h"
#include "core/execution/table_scheduler.h"
#include "core/plan/column_rules.h"
#include "core/platform/output_file.h"

#include <QUuid>

#include <chrono>
#include <ranges>

namespace mw {
namespace {

/// Processes every table without a writer, so that the selector's checks fail before any output is released.
Status runValidationPass(PreparedJob& prepared, const ExecutionContext& context) {
    for (const PreparedTable& table : prepared.tables)
        context.progress.total += table.schemaOnly ? 0 : table.size.value_or(0);
    for (PreparedTable& table : prepared.tables)
        MW_TRY(addErrorContext(table.table.label(), processTable(table, context, nullptr)));
    return prepared.selector->finishPass();
}

Status writeTables(PreparedJob& prepared, const ExecutionContext& context, JobReport& report) {
    std::vector<PreparedTable>& tables = prepared.tables;
    std::function<Status()> beforeRelease;
    if (context.vaultWriter != nullptr)
        beforeRelease = [vaultWriter = context.vaultWriter] { return vaultWriter->flush(); };
    const bool mirrorsDirectory = prepared.destination.mirrorsDirectory();
    // A stream among the sources is checked at the last table, which must then finish last.
    const bool allowsConcurrency = mirrorsDirectory && prepared.selector->allowsConcurrentTables() &&
                                   std::ranges::all_of(tables, &PreparedTable::canReopen) &&
                                   context.vaultWriter == nullptr && context.vaultReader == nullptr;
    std::unique_ptr<TableWriter> sharedWriter;
    report.tables.resize(tables.size());
    const auto getTable = [&](std::size_t i) -> const TableRef& { return tables[i].table; };
    MW_TRY(forEachTable(tables.size(), getTable, allowsConcurrency, [&](std::size_t i) -> Status {
        std::unique_ptr<TableWriter> tableWriter;
        std::unique_ptr<TableWriter>& writer = mirrorsDirectory ? tableWriter : sharedWriter;
        if (!writer)
            writer = MW_TRY(prepared.destination.createWriter(tables, i, beforeRelease, context.leakCheck));
        const auto start = std::chrono::steady_clock::now();
        report.tables[i] =
            MW_TRY(addErrorContext(tables[i].table.label(), processTable(tables[i], context, writer.get())));
        logEvent(LogCategory::Job, "table written",
                 {LogField::fromName("table", tables[i].table.name),
                  {"rows", report.tables[i].rowCount},
                  LogField::fromElapsedTime(start)});
        if (context.progress.isCancelled())
            return makeCancelledError();
        const bool isLast = i + 1 == tables.size();
        if (isLast)
            MW_TRY(prepared.selector->finishPass());
        if (isLast && context.leakCheck != nullptr)
            MW_TRY(context.leakCheck->finish());
        if (mirrorsDirectory || isLast) {
            MW_TRY(writer->commit());
            logEvent(LogCategory::Job, "output committed");
        }
        return {};
    }));
    if (sharedWriter)
        report.notes.append_range(sharedWriter->notes());
    return {};
}

Plan buildEffectivePlan(const JobSpec& job, const std::vector<PlannedTable>& tables,
                        const std::vector<PreparedTable>& prepared) {
    Plan plan = job.plan;
    std::erase_if(plan.tables, [](const TablePlan& table) { return table.mode != TablePlan::Mode::Skip; });
    if (!job.mask().customerTable.empty())
        plan.customerTable = job.mask().customerTable;
    std::set<std::string_view> names;
    for (const auto& [planned, preparedTable] : std::views::zip(tables, prepared)) {
        if (!names.insert(preparedTable.table.name).second)
            continue;
        TablePlan& table = plan.tables.emplace_back(planned.plan);
        table.name = preparedTable.table.name;
        if (!preparedTable.schemaOnly) {
            table.language = preparedTable.decisions.language;
            table.columns = buildColumnRules(preparedTable.schema, preparedTable.decisions.columns);
        }
    }
    return plan;
}

/// Returns `MaskOperation::keptPersonal`, followed by the other kept columns that the run classified as personal.
std::vector<std::string> listKeptPersonalColumns(const JobSpec& job, const JobReport& report, bool qualifiesNames) {
    std::vector<std::string> names = job.mask().keptPersonalColumns;
    std::set<std::string> seenNames(std::from_range, names);
    for (const TableReport& table : report.tables) {
        for (const ColumnReport& column : table.columns) {
            const std::string name = (qualifiesNames ? table.name + "." : "") + column.name;
            if (column.isKeptPersonal && seenNames.insert(name).second)
                names.push_back(name);
        }
    }
    return names;
}

Result<JobReport> executeJob(const JobSpec& job, const SecretKey& key, Progress& progress) {
    const auto start = std::chrono::steady_clock::now();
    const AuditInfo started = AuditInfo::now();
    PreparedJob prepared = MW_TRY(JobPlanner(job, key, progress).prepareJob());
    JobReport report{.runId = QUuid::createUuid().toString(QUuid::WithoutBraces).toStdString(),
                     .started = started,
                     .keyFingerprint = key.fingerprint(),
                     .sources = {std::from_range, job.source.locations | std::views::transform(db::removeSecrets)},
                     .destination = db::removeSecrets(job.destination.location),
                     .notes = prepared.notes,
                     .kind = job.kind(),
                     .environment = job.mask().scope.environment};

    ExecutionContext context{job, *prepared.resources->maskerCache, progress};
    const bool releasesOutputEarly =
        prepared.destination.mirrorsDirectory() ? prepared.tables.size() > 1 : isStream(job.destination.location);
    std::optional<LeakCheck> leakCheck;
    if (job.kind() == JobKind::Mask) {
        context.leakCheck =
            &leakCheck.emplace(job, prepared.tables, prepared.foreignKeys, context.maskerCache, progress);
        MW_TRY(leakCheck->runBeforeWriting(releasesOutputEarly));
    }
    if (prepared.selector->needsValidationPass(releasesOutputEarly))
        MW_TRY(runValidationPass(prepared, context));
    std::unique_ptr<VaultReader> vaultReader;
    std::optional<VaultWriter> vaultWriter;
    if (job.restore() != nullptr) {
        vaultReader = MW_TRY(VaultReader::open({job.vaultPath, key, progress}, *job.restore()));
        context.vaultReader = vaultReader.get();
    } else if (std::ranges::any_of(prepared.tables,
                                   [](const PreparedTable& table) { return !table.tokenColumns.empty(); })) {
        vaultWriter = MW_TRY(VaultWriter::open({job.vaultPath, key, progress}));
        context.vaultWriter = &*vaultWriter;
        report.vaultPath = job.vaultPath;
    }

    MW_TRY(writeTables(prepared, context, report));
    if (leakCheck)
        report.leakCheck = leakCheck->report();
    report.customers = prepared.selector->getCustomerCounts();
    report.keptPersonalColumns = listKeptPersonalColumns(job, report, prepared.catalog.tables.size() > 1);
    report.plan = buildEffectivePlan(job, prepared.plannedTables, prepared.tables);
    report.finishedAt = AuditInfo::now().timestamp;
    report.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    return report;
}

} // namespace

Result<JobReport> runJob(const JobSpec& job, const SecretKey& key, Progress& progress) {
    const ThreadLimit limit(job.options.threadCount);
    Result<JobReport> report = catchExceptions([&] { return executeJob(job, key, progress); });
    // Cancellation closes database connections, and the resulting connection error would mislead the user.
    if (!report && progress.isCancelled())
        return makeCancelledError();
    return report;
}

} // namespace mw
