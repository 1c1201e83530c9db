#include "core/analysis/key_suggestions.h"

#include "core/plan/column_rules.h"
#include "core/plan/constraints.h"
#include "core/plan/foreign_key_graph.h"
#include "core/plan/key_propagation.h"
#include "core/text/ascii.h"

#include <set>

namespace mw {
namespace {

struct LinkedColumn {
    ColumnScan* scan;
    const Column* column;
};

std::vector<std::pair<LinkedColumn, LinkedColumn>> collectLinkedColumns(std::span<TableScan* const> scans,
                                                                        std::span<const ForeignKey> foreignKeys) {
    const auto graph = ForeignKeyGraph::create(scans, &TableScan::name, foreignKeys);
    std::vector<std::pair<LinkedColumn, LinkedColumn>> pairs;
    for (const auto& [foreignKey, child, parent] : graph.edges()) {
        TableScan& referencing = *scans[child];
        TableScan& referenced = *scans[parent];
        const auto childIndexes = findKeyColumnIndexes(referencing.schema, foreignKey.columns);
        const auto parentIndexes = findKeyColumnIndexes(referenced.schema, foreignKey.parentColumns);
        if (!childIndexes || !parentIndexes)
            continue;
        for (const auto [childIndex, parentIndex] : std::views::zip(*childIndexes, *parentIndexes))
            pairs.push_back({{&referencing.columns[childIndex], &referencing.schema[childIndex]},
                             {&referenced.columns[parentIndex], &referenced.schema[parentIndex]}});
    }
    return pairs;
}

/// The key of a lookup table, such as countries or diagnoses, identifies nobody, even if a reference to it is personal.
/// Only coarse locations are exempt: a street, a postcode or a coordinate can identify a household.
bool isIdentifying(const Finding& finding) {
    return finding.isPersonal() && finding.category && !isInWordList(finding.kind, "country region city") &&
           !isInWordList(finding.category->code, "NRP SENSITIVE_ATTRIBUTE");
}

Decision suggestKeep(const ColumnScan& column) {
    return column.finding.isPersonal() ? Decision::createReviewedKeep() : Decision{Decision::Action::Keep};
}

} // namespace

void reconcileKeySuggestions(std::span<TableScan* const> scans, std::span<const ForeignKey> foreignKeys,
                             const AlgorithmCatalog& catalog) {
    for (TableScan* scan : scans) {
        for (ColumnScan& column : scan->columns)
            column.keySuggestion.reset();
    }
    const auto pairs = collectLinkedColumns(scans, foreignKeys);
    std::set<const ColumnScan*> identifyingKeys;
    for (std::size_t previousCount = SIZE_MAX;
         std::exchange(previousCount, identifyingKeys.size()) != identifyingKeys.size();) {
        for (const auto& [referencing, key] : pairs) {
            if (identifyingKeys.contains(referencing.scan) || isIdentifying(referencing.scan->finding) ||
                isIdentifying(key.scan->finding))
                identifyingKeys.insert(key.scan);
        }
    }
    for (const auto& [referencing, key] : pairs) {
        const auto isValidForKey = [&](const Decision& decision) { return canMaskKey(decision, catalog); };
        if (!identifyingKeys.contains(key.scan))
            key.scan->keySuggestion = suggestKeep(*key.scan);
        else if (!std::ranges::all_of(key.scan->suggestions, isValidForKey))
            key.scan->keySuggestion = Decision::createMask(selectCompatibleAlgorithm(*key.column));
    }
    for (const auto& [referencing, key] : pairs) {
        const bool selectsExistingKeys = catalog.getTraits(referencing.scan->suggestions[0].algorithm).usesCodes &&
                                         !identifyingKeys.contains(key.scan);
        if (!selectsExistingKeys)
            referencing.scan->keySuggestion = suggestKeep(*referencing.scan);
    }
}

} // namespace mw
