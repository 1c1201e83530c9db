#pragma once

#include "core/analysis/table_scanner.h"
#include "core/table/table_metadata.h"

namespace mw {

/// Returns the single-column foreign keys that the names and `ColumnScan::keySummary` of `scans` imply, in table and
/// column order. A column that refers to a parent in `knownKeys` gets none, nor does a polymorphic column or one with
/// several possible parents. It reads no source, and its time is near-linear in the number of columns.
[[nodiscard]] std::vector<ForeignKey> inferForeignKeys(std::span<const TableScan* const> scans,
                                                       std::span<const ForeignKey> knownKeys);

} // namespace mw
