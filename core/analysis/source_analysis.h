#pragma once

#include "core/analysis/source_scanner.h"

namespace mw {

/// The inputs of `analyzeSource`, other than the scans.
struct SourceContext {
    std::span<const TableScanRequest> requests; ///< Parallel to the scans.
    std::span<const ForeignKey> foreignKeys;    ///< Those that the database or the user declares.
    const DetectionRules& rules;
    const AlgorithmCatalog& catalog;
    /// If set, an inferred key for which it returns false is listed in its table's scan, and has no other effect.
    std::function<bool(const ForeignKey&)> usesInferredKey;
};

/// Revises `scans`, the independent full scans of a source's tables, so that they form one plan. It infers foreign
/// keys, finds the columns that copy or contain another's identifiers, gives the same data the same rule, and selects
/// the ID columns that lead to each row's person. It reads the tables again, unless one is a stream.
Status analyzeSource(std::span<TableScan> scans, const SourceContext& context, Progress& progress);

} // namespace mw
