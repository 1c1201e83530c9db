#include "core/analysis/job_analysis.h"

#include "core/analysis/plan_builder.h"
#include "core/analysis/source_scanner.h"
#include "core/plan/column_rules.h"
#include "core/plan/id_column.h"

#include <ranges>

namespace mw {

JobAnalysis::JobAnalysis(const JobSpec& job, const Dataset& sourceCatalog)
    : job_(&job), sourceCatalog_(&sourceCatalog), foreignKeys_(sourceCatalog.foreignKeys()) {
    foreignKeys_.append_range(job.plan.foreignKeys);
    for (const TableRef& table : sourceCatalog.tables) {
        const TablePlan* planned =
            sourceCatalog.tables.size() == 1 ? job.plan.findTable(table.name) : job.plan.findTableByName(table.name);
        TablePlan& base = baseTables_.emplace_back(planned != nullptr ? *planned : TablePlan());
        base.name = table.name;
        base.readOptions = job.source.readOptions.withFallback(base.readOptions);
        base.readOptions.expectedPaths = base.columnNames();
        base.language = job.source.language.value_or(base.language.value_or(Language::English));
    }
}

Result<std::vector<TableScan>> JobAnalysis::scanSource(Progress& progress) const {
    std::vector<TableScanRequest> requests;
    for (std::size_t i = 0; i < baseTables_.size(); ++i)
        requests.push_back({sourceCatalog_->tables[i], baseTables_[i].readOptions,
                            baseTables_[i].language.value_or(Language::English)});
    const SourceScanner scanner(std::move(requests), job_->plan.detection, job_->plan.catalog);
    return scanner.scanAllTables(foreignKeys_, progress);
}

Result<std::optional<std::string>> JobAnalysis::selectIdColumn(const TablePlan& table, const TableScan& scan) const {
    const bool isOneOfMany = !foreignKeys_.empty() || (sourceCatalog_->database && baseTables_.size() > 1);
    const std::optional<std::string>& requested = job_->mask().idColumn;
    std::optional<std::string> idColumn = table.idColumn;
    if (requested && isIdColumnApplicable(*requested, scan.schema, isOneOfMany))
        idColumn = requested;
    else if (!idColumn && table.columns.empty()) // A new ID column would change an existing plan's date shifts.
        idColumn = scan.idColumn;
    if (idColumn)
        MW_TRY(findColumnsByName(*idColumn, ColumnFinder(scan.schema)));
    return idColumn;
}

Result<Plan> JobAnalysis::suggestPlan(std::span<const TableScan> scans,
                                      const std::function<void(const Message&)>& warn) const {
    const AlgorithmCatalog& catalog = job_->plan.catalog;
    const std::optional<ColumnRules>& assignment = job_->mask().assignment;
    Plan base = job_->plan;
    // An entity or a foreign key would change the results of an existing plan, or restore one that the user removed.
    const bool namesEntities =
        base.tables.empty() || !std::ranges::all_of(base.tables, &std::string::empty, &TablePlan::entity);
    std::vector<ForeignKey> foreignKeys = foreignKeys_;
    for (const auto& [scan, table] : std::views::zip(scans, baseTables_)) {
        if (table.columns.empty() && table.mode == TablePlan::Mode::Copy) {
            base.foreignKeys.append_range(scan.inferredForeignKeys);
            foreignKeys.append_range(scan.inferredForeignKeys);
        }
    }
    PlanBuilder builder(std::move(base));
    for (std::size_t tableIndex = 0; tableIndex < scans.size(); ++tableIndex) {
        const TableScan& scan = scans[tableIndex];
        const std::string label = sourceCatalog_->tables[tableIndex].label();
        TablePlan table = baseTables_[tableIndex];
        std::vector<Decision> decisions =
            MW_TRY(addErrorContext(label, resolveColumnRules(assignment ? *assignment : table.columns, scan.schema)));
        for (std::size_t i = 0; i < decisions.size(); ++i) {
            decisions[i] = PlanBuilder::resolveDecision(scan.columns[i], decisions[i], catalog, job_->plan.target);
            if (scan.columns[i].needsDateOrder && decisions[i].dateFormat.empty() &&
                catalog.getTraits(decisions[i].algorithm).usesDateFormat)
                warn({ErrorCode::DateOrder,
                      MessageTemplate::tr("%1: the order of day and month in column %2 is ambiguous. Masking it needs "
                                          "a \"dateFormat\" in the plan, or --date-format."),
                      scan.name, quoteName(scan.schema[i].name)});
        }
        table.idColumn = MW_TRY(addErrorContext(label, selectIdColumn(table, scan)));
        if (namesEntities && table.columns.empty() && table.idColumn == scan.idColumn)
            table.entity = scan.entity;
        MW_TRY(builder.addTable(std::move(table), scan.schema, decisions));
    }
    builder.propagateKeyDecisions(foreignKeys);
    return std::move(builder).build();
}

} // namespace mw
