#include "core/workspace/source_job.h"

#include "core/workspace/review.h"

namespace mw {
namespace {

std::vector<std::string> findKeptPersonalColumns(const Workspace& workspace, const WorkspaceSource& source) {
    std::vector<std::string> names;
    for (const auto [id, column] : listColumns(workspace, source.tables)) {
        const WorkspaceTable& table = workspace.table(id);
        if (!table.isExcluded() && !table.getDecision(column).masks() &&
            table.getColumnScan(column).finding.isPersonal())
            names.push_back((source.tables.size() > 1 ? table.ref.name + "." : "") + table.getColumnName(column));
    }
    return names;
}

} // namespace

JobSpec createSourceJob(const Workspace& workspace, const WorkspaceSource& source, Plan plan, MaskingScope scope) {
    return {.source = {.locations = source.locations, .selection = source.selection},
            .plan = std::move(plan),
            .operation = MaskOperation{.scope = std::move(scope),
                                       .keptPersonalColumns = findKeptPersonalColumns(workspace, source)}};
}

Result<CustomerSettings> resolveCustomerSettings(const Workspace& workspace,
                                                 const std::optional<JobRecord>& previousJob) {
    CustomerSettings customers = workspace.customers();
    if (!previousJob)
        return customers;
    customers.environment = MW_TRY(parseEnvironment(previousJob->environment));
    if (customers.environment != Environment::Prod)
        return customers;
    const std::size_t list =
        std::ranges::find(customers.lists, previousJob->origin.customerList, &CustomerSettings::List::name) -
        customers.lists.begin();
    if (list == customers.lists.size())
        return makeError(ErrorCode::JobNoList,
                         MessageTemplate::tr("That job's customer list, %1, is no longer in the workspace."),
                         quoteName(previousJob->origin.customerList));
    if (list != customers.currentIndex)
        customers.selectList(list);
    return customers;
}

std::optional<TableId> findOriginTable(const Workspace& workspace, const JobRecord& job) {
    for (TableId id = 0; id < workspace.tableCount(); ++id) {
        if (workspace.table(id).storageId == job.origin.tableStorageId && workspace.containsTable(id))
            return id;
    }
    return std::nullopt;
}

std::string findLastDestination(const Workspace& workspace, SourceId source) {
    std::set<std::int64_t> storageIds;
    for (const TableId id : workspace.sources()[source].tables)
        storageIds.insert(workspace.table(id).storageId);
    const auto last = std::ranges::find_last_if(workspace.jobs(), [&](const JobRecord& job) {
        return job.outcome == JobRecord::Outcome::Done && job.hasKind(JobKind::Mask) && !job.isWatch() &&
               storageIds.contains(job.origin.tableStorageId);
    });
    return last.empty() ? "" : last.front().destination;
}

bool usesTokenization(const Plan& plan) {
    return std::ranges::any_of(plan.tables, [&](const TablePlan& table) {
        return std::ranges::any_of(table.columns, [&](const ColumnRule& columnRule) {
            return plan.catalog.getTraits(columnRule.decision.algorithm).isReversible;
        });
    });
}

} // namespace mw
