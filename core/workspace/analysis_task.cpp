#include "core/workspace/analysis_task.h"

#include "core/analysis/source_analysis.h"
#include "core/workspace/corrections.h"

#include <ranges>
#include <unordered_set>

namespace mw {

Result<std::vector<AnalyzedTable>> AnalysisTask::run(Progress& progress) const {
    std::vector<TableScan> scans;
    std::map<std::pair<std::size_t, std::size_t>, Finding> correctedFindings;
    std::unordered_set<std::string_view> fixedTables;
    for (const auto& [table, request] : std::views::zip(tables, requests)) {
        TableScan& scan = scans.emplace_back(*table.independentScan);
        for (const auto& [column, correction] : table.corrections) {
            correctColumn(scan, column, correction, rules, catalog, request.language);
            correctedFindings[{scans.size() - 1, column}] = scan.columns[column].finding;
        }
        if (table.fixedLinks)
            fixedTables.insert(request.table.name);
    }
    const auto usesInferredKey = [&](const ForeignKey& key) {
        return !fixedTables.contains(key.table) && !std::ranges::contains(removedForeignKeys, key);
    };
    if (!scans.empty())
        MW_TRY(analyzeSource(scans, {requests, foreignKeys, rules, catalog, usesInferredKey}, progress));
    for (auto& [position, finding] : correctedFindings)
        scans[position.first].columns[position.second].finding = std::move(finding);

    // A new table joins the key space of the decided tables, if they share one.
    const bool namesEntities = fixedTables.empty() || std::ranges::any_of(tables, [](const Table& table) {
                                   return table.fixedLinks && table.hasEntity;
                               });
    std::vector<AnalyzedTable> results;
    for (const auto& [table, scan] : std::views::zip(tables, scans)) {
        TableLinks links = table.fixedLinks.value_or(
            TableLinks{scan.idColumn, namesEntities ? scan.entity : "", scan.inferredForeignKeys});
        scan.idColumn = table.independentScan->idColumn;
        results.emplace_back(table.id, std::move(scan), std::move(links));
    }
    return results;
}

} // namespace mw
