#include "core/analysis/linked_opaque_columns.h"

#include "core/detection/opaque_columns.h"
#include "core/plan/constraints.h"
#include "core/plan/foreign_key_graph.h"
#include "core/text/ascii.h"

namespace mw {
namespace {

bool describesPeople(const TableScan& scan) {
    return std::ranges::any_of(scan.columns, [](const ColumnScan& column) {
        return column.finding.isPersonal() &&
               isInWordList(column.finding.kind, "given-name surname full-name birth-date email user-name");
    });
}

void markOpaqueColumns(TableScan& scan) {
    for (std::size_t index = 0; index < scan.columns.size(); ++index) {
        ColumnScan& column = scan.columns[index];
        const Column& declared = scan.schema[index];
        if (!isUnlinkedOpaqueFinding(column.finding))
            continue;
        markLinkedToPeople(column.finding);
        std::string algorithm = selectCompatibleAlgorithm(declared);
        if (declared.isGenerated || (declared.nullable && !declared.isUnique))
            algorithm = algorithm_name::null;
        else if (column.finding.kind == "derived" && declared.syntax == TextSyntax::Free && !declared.isUnique)
            algorithm = algorithm_name::emptyValue;
        column.suggestions = {
            Decision::createMask(algorithm.empty() ? algorithm_name::alphanumeric : algorithm),
            Decision::createMask(declared.nullable ? algorithm_name::null : algorithm_name::alphanumeric)};
    }
}

} // namespace

void markLinkedOpaqueColumns(std::span<TableScan* const> scans, std::span<const ForeignKey> foreignKeys) {
    const auto graph = ForeignKeyGraph::create(scans, &TableScan::name, foreignKeys);
    std::vector<std::vector<std::size_t>> children(scans.size());
    for (const auto& [key, child, parent] : graph.edges())
        children[parent].push_back(child);
    std::vector<bool> isVisited(scans.size());
    std::vector<std::size_t> pending;
    for (std::size_t table = 0; table < scans.size(); ++table) {
        if (describesPeople(*scans[table]))
            pending.push_back(table);
    }
    while (!pending.empty()) {
        const std::size_t table = pending.back();
        pending.pop_back();
        if (isVisited[table])
            continue;
        isVisited[table] = true;
        markOpaqueColumns(*scans[table]);
        pending.append_range(children[table]);
    }
}

} // namespace mw
