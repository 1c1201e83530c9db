#include "core/execution/job_tables.h"

#include "core/execution/sampled_table.h"
#include "core/plan/column_settings.h"
#include "core/plan/id_column.h"
#include "core/plan/key_propagation.h"
#include "core/text/ascii.h"

namespace mw {
namespace {

using Mode = TablePlan::Mode;

Result<std::vector<PlannedTable>> buildTablePlans(const JobSpec& job, const Dataset& sourceCatalog) {
    const bool isWholeDatabase = sourceCatalog.database && sourceCatalog.tables.size() > 1;
    if (job.mask().assignment && isWholeDatabase)
        return makeUsageError(ErrorCode::JobOneTable,
                              MessageTemplate::tr("An assignment covers one table, and this source has %1."),
                              sourceCatalog.tables.size());
    std::vector<PlannedTable> tables;
    std::vector<Message> unknown;
    for (const TableRef& ref : sourceCatalog.tables) {
        const TablePlan* existingPlan =
            isWholeDatabase ? job.plan.findTableByName(ref.name) : job.plan.findTable(ref.name);
        if (existingPlan == nullptr && !job.mask().assignment && job.kind() == JobKind::Mask)
            unknown.emplace_back(quoteName(ref.name));
        TablePlan plan = existingPlan != nullptr && !job.mask().assignment
                             ? *existingPlan
                             : TablePlan{.columns = job.mask().assignment.value_or(ColumnRules())};
        plan.name = ref.name;
        plan.readOptions = job.source.readOptions.withFallback(plan.readOptions);
        if ((!job.mask().assignment || job.source.allowsAbsentFields) &&
            ConnectorRegistry::getForTable(ref, plan.readOptions).hasMemberPaths())
            plan.readOptions.expectedPaths = plan.columnNames();
        if (job.kind() != JobKind::Mask)
            plan.mode = Mode::Copy;
        if (job.mask().idColumn &&
            isIdColumnApplicable(*job.mask().idColumn, ref.metadata ? ref.metadata->columns : Schema(),
                                 isWholeDatabase) &&
            (job.plan.foreignKeys.empty() || sourceCatalog.database))
            plan.idColumn = job.mask().idColumn;
        tables.push_back({ref, std::move(plan)});
    }
    if (!unknown.empty())
        return Failure({ErrorKind::NeedsDecision,
                        {ErrorCode::JobUnknownTable, MessageTemplate::tr("The plan has no decision for these tables:")},
                        std::move(unknown)});
    return tables;
}

Status checkParentsAreCopied(std::span<const PlannedTable> tables, std::span<const ForeignKey> foreignKeys) {
    const ForeignKeyGraph graph = buildForeignKeyGraph(tables, foreignKeys);
    std::vector<Message> problems;
    for (const auto& [foreignKey, child, parent] : graph.edges()) {
        if (tables[child].plan.mode == Mode::Copy && tables[parent].plan.mode != Mode::Copy)
            problems.emplace_back(ErrorCode::KeySkipped, MessageTemplate::tr("%1 refers to %2"),
                                  quoteName(foreignKey.table), quoteName(foreignKey.parentTable));
    }
    if (problems.empty())
        return {};
    return Failure(
        {ErrorKind::NeedsDecision,
         {ErrorCode::KeySkipped,
          MessageTemplate::tr("A copied table references a table whose rows are skipped. Copy both, or neither:")},
         std::move(problems)});
}

/// Propagates each key's algorithm to its foreign keys, even if the job copies only the referencing table.
Status propagateKeyAlgorithms(const JobSpec& job, const RowSelector& selector, JobTables& jobTables,
                              std::vector<Message>& notes) {
    std::vector<TablePlan> plans;
    for (const PlannedTable& table : jobTables.tables)
        plans.push_back(table.plan);
    const ForeignKeyGraph graph = buildForeignKeyGraph(jobTables.tables, {});
    if (job.plan.tables.size() > 1 && !selector.followsForeignKeys())
        std::ranges::copy_if(job.plan.tables, std::back_inserter(plans),
                             [&](const TablePlan& plan) { return !graph.findTable(plan.name); });
    std::vector<Message> problems;
    std::vector<Message> inheritingColumns;
    for (const KeyPropagationResult& note : propagateKeyDecisions(plans, jobTables.foreignKeys, job.plan.catalog)) {
        if (note.problem)
            problems.push_back(Message::join({note.table + "." + note.column, *note.problem}, ": "));
        else if (std::ranges::contains(graph.tableNames(), note.table))
            inheritingColumns.emplace_back(note.table + "." + note.column);
    }
    if (!problems.empty())
        return Failure({ErrorKind::NeedsDecision,
                        {ErrorCode::KeyConflict, MessageTemplate::tr("Masking would break these foreign keys:")},
                        std::move(problems)});
    if (!inheritingColumns.empty())
        notes.emplace_back(MessageTemplate::tr("Foreign keys masked with the algorithm of the referenced key: %1."),
                           Message::join(std::move(inheritingColumns)));
    for (std::size_t table = 0; table < jobTables.tables.size(); ++table)
        jobTables.tables[table].plan = std::move(plans[table]);
    return {};
}

/// Fails if a column's algorithm needs the identifiers of a table whose rows the job does not read.
Status checkSourceTablesAreRead(std::span<const PlannedTable> tables, const Plan& plan) {
    std::set<std::string_view> readNames;
    for (const PlannedTable& table : tables) {
        if (const TablePlan* planned = table.plan.mode == Mode::Copy ? plan.findTableByName(table.ref.name) : nullptr)
            readNames.insert(planned->name);
    }
    std::vector<Message> problems;
    for (const PlannedTable& table : tables) {
        for (const ColumnRule& rule : table.plan.columns) {
            forEachSplit(rule.decision.getSetting("sourceTables"), "|", [&](std::string_view name) {
                if (!readNames.contains(name))
                    problems.emplace_back(MessageTemplate::tr("%1 needs %2"),
                                          quoteName(table.ref.name + "." + rule.name), quoteName(name));
            });
        }
    }
    if (problems.empty())
        return {};
    return Failure({ErrorKind::NeedsDecision,
                    {ErrorCode::JobPreflight,
                     MessageTemplate::tr("These columns repeat the identifiers of tables that the job does not read, "
                                         "so they would remain. Include those tables, or choose another algorithm:")},
                    std::move(problems)});
}

/// Gives its own entity to each table that shifts dates by its own key, and that references a table of people. In one
/// key space, its record 7 would move like person 7, so a date that it repeats would reveal the difference between two
/// shifts.
void separateKeySpaces(const JobSpec& job, const NameAnalyzer& names, JobTables& jobTables) {
    const auto shiftsDates = [&](const TablePlan& plan) {
        return std::ranges::any_of(plan.columns, [&](const ColumnRule& rule) {
            const AlgorithmTraits& traits = job.plan.catalog.getTraits(rule.decision.algorithm);
            return traits.readsId && traits.valueCategory == "DATE_TIME";
        });
    };
    const ForeignKeyGraph graph = buildForeignKeyGraph(jobTables.tables, jobTables.foreignKeys);
    std::set<std::size_t> records;
    std::set<std::size_t> keyedOnParent;
    for (const auto& [key, child, parent] : graph.edges()) {
        const TablePlan& plan = jobTables.tables[child].plan;
        const TablePlan& parentPlan = jobTables.tables[parent].plan;
        if (isIdColumn(plan.idColumn, key.columns))
            keyedOnParent.insert(child);
        else if (child != parent && plan.idColumn && plan.entity.empty() && parentPlan.entity.empty() &&
                 isIdColumn(parentPlan.idColumn, key.parentColumns) && shiftsDates(plan) && shiftsDates(parentPlan) &&
                 !isNamedForPeople(plan.name, names))
            records.insert(child);
    }
    for (const std::size_t table : records) {
        if (!keyedOnParent.contains(table))
            jobTables.tables[table].plan.entity = jobTables.tables[table].plan.name;
    }
}

} // namespace

Result<JobTables> JobTables::create(const JobSpec& job, const Dataset& sourceCatalog, RowSelector& selector,
                                    std::vector<Message>& notes) {
    JobTables jobTables{MW_TRY(buildTablePlans(job, sourceCatalog)), sourceCatalog.foreignKeys()};
    jobTables.foreignKeys.insert(jobTables.foreignKeys.end(), job.plan.foreignKeys.begin(), job.plan.foreignKeys.end());
    MW_TRY(checkParentsAreCopied(jobTables.tables, jobTables.foreignKeys));
    std::vector<Message> skipped;
    for (const PlannedTable& table : jobTables.tables) {
        if (table.plan.mode == Mode::Skip)
            skipped.emplace_back(quoteName(table.ref.name));
    }
    std::erase_if(jobTables.tables, [](const PlannedTable& table) { return table.plan.mode == Mode::Skip; });
    if (jobTables.tables.empty())
        return makeError(ErrorCode::JobEmpty,
                         MessageTemplate::tr("The plan skips every table, so there is nothing to write."));
    if (!skipped.empty())
        notes.emplace_back(MessageTemplate::tr("Tables skipped by the plan: %1."), Message::join(std::move(skipped)));
    if (job.kind() != JobKind::Mask)
        return jobTables;
    MW_TRY(checkSourceTablesAreRead(jobTables.tables, job.plan));
    MW_TRY(selector.planTables(jobTables.tables, jobTables.foreignKeys, notes));
    if (!jobTables.foreignKeys.empty())
        MW_TRY(propagateKeyAlgorithms(job, selector, jobTables, notes));
    if (!jobTables.foreignKeys.empty())
        separateKeySpaces(job, MW_TRY(Profiler::create())->nameAnalyzer(), jobTables);
    MW_TRY(selector.validatePlans(jobTables.tables, jobTables.foreignKeys));
    return jobTables;
}

void JobTables::sortParentsFirst() {
    std::vector<PlannedTable> ordered;
    for (const std::size_t table : buildForeignKeyGraph(tables, foreignKeys).sortParentsFirst())
        ordered.push_back(std::move(tables[table]));
    tables = std::move(ordered);
}

} // namespace mw
