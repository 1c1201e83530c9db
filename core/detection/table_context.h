#pragma once

#include "core/detection/scoring.h"
#include "core/table/batch.h"

namespace mw {

/// The candidates of one column, scored from its own name and values only.
struct ColumnCandidates {
    NameAnalysis name;
    std::vector<ScoredCandidate> candidates;
};

/// Returns the highest-ranked candidate, preferring those whose recognizer matches `isPersonal`.
const ScoredCandidate& findBestCandidate(std::span<const ScoredCandidate> candidates, bool isPersonal);

/// Returns each column's candidates, rescored with the other columns and `tableName` as context.
std::vector<std::vector<ScoredCandidate>> scoreInTableContext(std::span<const ColumnCandidates> columns,
                                                              const NameAnalysis& tableName, const Batch& sample);

} // namespace mw
