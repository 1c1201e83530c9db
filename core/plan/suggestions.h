#pragma once

#include "core/masking/algorithm_catalog.h"
#include "core/plan/column_settings.h"

namespace mw {

struct ProfiledTable {
    const Schema& schema;
    const Batch& sample;
    std::span<const Finding> findings;
    std::span<const ColumnSettings> settings;
    Language language;
};

/// Sets `sexColumn` in the `decisions` for given names and titles, if `table` has a sex column. Otherwise they would
/// reveal the original sex and contradict the masked one.
void assignSexColumn(std::span<Decision> decisions, const ProfiledTable& table, const AlgorithmCatalog& catalog);

/// Returns one decision for each column of `table`: keep if it is not personal, and otherwise the algorithm with the
/// most realistic output. Each candidate is run on the sample, and non-conforming values favor the next candidate.
std::vector<Decision> suggestDecisions(const ProfiledTable& table, const AlgorithmCatalog& catalog,
                                       TargetPlatform target);

} // namespace mw
