#pragma once

#include "core/analysis/table_scanner.h"
#include "core/execution/identifier_search.h"

namespace mw {

/// Whether `column` is classified as personal in a way that copies of other columns' identifiers would explain.
bool mayHoldOnlyMentions(const ColumnScan& column);

/// Revises the finding and the suggestions of each column in `copies`: the source column's rule for a column of whole
/// identifiers, and otherwise the replacement of the matches. Returns whether a column became a source of identifiers.
bool suggestCopyRules(std::span<TableScan> scans, std::span<const IdentifierCopy> copies,
                      const AlgorithmCatalog& catalog);

/// Whether `column` can hold the results of `decision`, as far as its declaration shows.
bool canHoldResults(const Column& column, const Decision& decision, const AlgorithmCatalog& catalog);

} // namespace mw
