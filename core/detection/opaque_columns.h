#pragma once

#include "core/detection/profiler.h"

namespace mw {

/// The confidence of an opaque column in a table that has no evident link to people. It is not personal, but becomes so
/// if a foreign key leads to people.
constexpr double unlinkedOpaqueConfidence = 0.3;

/// Updates `findings` for the columns of `table` that no recognizer can read: binary values, geometries, search
/// vectors, embeddings, label paths, and the ranges and intervals that reveal a birth date. `hasPersonalColumn` and
/// `personalDateColumns` describe all its columns, including those without a finding.
void classifyUnreadableColumns(const Profiler::Table& table, const NameAnalyzer& names, bool hasPersonalColumn,
                               std::span<const std::size_t> personalDateColumns, std::span<Finding> findings);

/// Whether `finding` is that of an opaque column with `unlinkedOpaqueConfidence`.
[[nodiscard]] bool isUnlinkedOpaqueFinding(const Finding& finding);
/// Makes such a `finding` personal.
void markLinkedToPeople(Finding& finding);

} // namespace mw
