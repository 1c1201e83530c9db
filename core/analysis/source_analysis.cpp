#include "core/analysis/source_analysis.h"

#include "core/analysis/copy_suggestions.h"
#include "core/analysis/entity_suggestions.h"
#include "core/analysis/foreign_key_inference.h"
#include "core/analysis/key_suggestions.h"
#include "core/analysis/linked_opaque_columns.h"
#include "core/analysis/shared_rules.h"
#include "core/execution/leak_check.h"
#include "core/execution/table_scheduler.h"
#include "core/plan/column_rules.h"
#include "core/plan/key_propagation.h"
#include "core/platform/output_file.h"

namespace mw {
namespace {

/// Returns the tables as a job would search them if every suggestion were accepted.
std::vector<SearchedTable> applySuggestions(std::span<const TableScan> scans, std::span<const ForeignKey> foreignKeys,
                                            const SourceContext& context) {
    std::vector<TablePlan> plans;
    for (const TableScan& scan : scans) {
        std::vector<Decision> decisions;
        for (const ColumnScan& column : scan.columns)
            decisions.push_back(column.suggestion(TargetPlatform::Maskwright));
        plans.push_back({.name = scan.name, .columns = buildColumnRules(scan.schema, decisions)});
    }
    propagateKeyDecisions(plans, foreignKeys, context.catalog);
    std::vector<SearchedTable> tables;
    for (const auto& [scan, plan, request] : std::views::zip(scans, plans, context.requests)) {
        SearchedTable& table =
            tables.emplace_back(IdentifiedTable{scan.name, scan.schema}, request.table, request.readOptions);
        std::erase_if(plan.columns, [](const ColumnRule& rule) { return !rule.decision.isDecided(); });
        table.decisions.columns =
            resolveColumnRules(plan.columns, scan.schema).value_or(std::vector<Decision>(scan.schema.size()));
        table.size = request.table.metadata ? request.table.metadata->estimatedRows
                                            : getTableFileSize(request.table).value_or(0);
        for (const auto& [column, decision, columnScan] :
             std::views::zip(scan.schema, table.decisions.columns, scan.columns)) {
            table.identifierKinds.push_back(decision.masks() ? columnScan.identifierKind : IdentifierKind::None);
            const bool isSearched =
                scan.isScanned && !column.isGenerated && (!decision.masks() || mayHoldOnlyMentions(columnScan));
            table.searchModes.push_back(isSearched ? SearchMode::Original : SearchMode::None);
        }
    }
    return tables;
}

/// Returns the inferred keys, except for a copy of an identifier of a parent that its table already references.
std::vector<ForeignKey> inferNewForeignKeys(std::span<TableScan> scans, std::span<TableScan* const> scanPointers,
                                            std::span<const ForeignKey> declaredKeys) {
    const std::vector<ForeignKey> inferredKeys =
        inferForeignKeys({scanPointers.data(), scanPointers.size()}, declaredKeys);
    const auto graph = ForeignKeyGraph::create(scans, &TableScan::name, inferredKeys);
    const auto isPersonal = [&](const ForeignKeyGraph::Edge& edge) {
        const auto column = findColumnIndex(scans[edge.child].schema, edge.key.columns[0]);
        return column && scans[edge.child].columns[*column].finding.isPersonal();
    };
    std::set<std::pair<std::string, std::string>> linkedTables;
    for (const ForeignKey& key : declaredKeys)
        linkedTables.emplace(key.table, key.parentTable);
    for (const ForeignKeyGraph::Edge& edge : graph.edges() | std::views::filter(std::not_fn(isPersonal)))
        linkedTables.emplace(edge.key.table, edge.key.parentTable);
    std::vector<ForeignKey> newKeys;
    for (const ForeignKeyGraph::Edge& edge : graph.edges()) {
        if (!isPersonal(edge) || linkedTables.emplace(edge.key.table, edge.key.parentTable).second)
            scans[edge.child].inferredForeignKeys.push_back(newKeys.emplace_back(edge.key));
    }
    return newKeys;
}

} // namespace

Status analyzeSource(std::span<TableScan> scans, const SourceContext& context, Progress& progress) {
    const std::vector<TableScan*> scanPointers(std::from_range,
                                               scans | std::views::transform([](TableScan& scan) { return &scan; }));
    std::vector<ForeignKey> foreignKeys(std::from_range, context.foreignKeys);
    std::ranges::copy_if(
        inferNewForeignKeys(scans, scanPointers, context.foreignKeys), std::back_inserter(foreignKeys),
        [&](const ForeignKey& key) { return !context.usesInferredKey || context.usesInferredKey(key); });
    const auto graph = ForeignKeyGraph::create(scans, &TableScan::name, foreignKeys);
    markLinkedOpaqueColumns(scanPointers, foreignKeys);
    reconcileKeySuggestions(scanPointers, foreignKeys, context.catalog);
    if (std::ranges::any_of(context.requests, [](const TableScanRequest& request) {
            return !request.table.metadata && !request.table.text && isStream(request.table.location);
        }))
        return {};

    // Tables are compared by all the identifiers that they share.
    const KeyForms forms = scans.size() == 1 ? scans[0].keptKeyForms : key_form::allInCells & ~key_form::digest;
    // A column that copies another may have further identifiers of the same kind, which a job will index too.
    constexpr int maxRoundCount = 3;
    for (int round = 1;; ++round) {
        IdentifierSearch search(applySuggestions(scans, foreignKeys, context), foreignKeys, context.rules.allowList,
                                forms);
        if (!search.schema().sources.empty())
            MW_TRY(search.searchAllTables({}, progress));
        const std::vector<IdentifierCopy> copies = MW_TRY(search.finish(true, progress));
        if (const auto name = std::ranges::find(copies, IdentifierCopy::Location::Names, &IdentifierCopy::location);
            name != copies.end())
            return makeNameCopyError(search, *name);
        const bool hasNewSources = suggestCopyRules(scans, copies, context.catalog);
        reconcileKeySuggestions(scanPointers, foreignKeys, context.catalog);
        if (!hasNewSources || round == maxRoundCount) {
            suggestEntities(scans, graph, findTablesWithSamePeople(search),
                            MW_TRY(Profiler::create(context.rules))->nameAnalyzer());
            suggestSharedRules(scans, graph, search, context.catalog);
            return {};
        }
    }
}

} // namespace mw
