#pragma once

#include "core/analysis/table_scanner.h"

namespace mw {

/// Makes the opaque columns of `scans` personal, with a suggestion that removes their values, in every table from which
/// `foreignKeys` lead to a table of people. Call it before `reconcileKeySuggestions`.
void markLinkedOpaqueColumns(std::span<TableScan* const> scans, std::span<const ForeignKey> foreignKeys);

} // namespace mw
