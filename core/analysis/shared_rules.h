#pragma once

#include "core/analysis/table_scanner.h"
#include "core/execution/identifier_search.h"
#include "core/plan/foreign_key_graph.h"

#include <set>

namespace mw {

using TablePairs = std::set<std::pair<std::size_t, std::size_t>>;

/// Returns the pairs of a table and one that owns some of its names or e-mail addresses in the finished `search`.
TablePairs findTablesWithSamePeople(const IdentifierSearch& search);

/// Revises the suggestions in `scans` so that the same data gets the same result in every table. Columns that share
/// identifiers in the finished `search` get one rule. A column whose result depends on its row gets a `sameAs` setting
/// for the column of its kind in the table that has the same people.
void suggestSharedRules(std::span<TableScan> scans, const ForeignKeyGraph& graph, const IdentifierSearch& search,
                        const AlgorithmCatalog& catalog);

} // namespace mw
