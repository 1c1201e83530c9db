#pragma once

#include "core/analysis/table_scanner.h"

namespace mw {

/// Recomputes `keySuggestion` for the columns in `foreignKeys`. A referencing column is kept, so that it inherits the
/// algorithm of its key. A key is masked if it, or a column that references it, identifies a person.
void reconcileKeySuggestions(std::span<TableScan* const> scans, std::span<const ForeignKey> foreignKeys,
                             const AlgorithmCatalog& catalog);

} // namespace mw
