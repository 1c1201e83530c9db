#pragma once

#include "core/plan/table_decisions.h"

namespace mw {

/// Whether an algorithm in `decisions` reads `TableDecisions::placeholderDates`.
[[nodiscard]] bool needsPlaceholderDates(const TableDecisions& decisions, const AlgorithmCatalog& catalog);

/// Returns the sorted dates that far more people in `sample` share than chance explains, in the columns whose algorithm
/// reads them. The rows of one person count once.
[[nodiscard]] std::vector<CivilDate> findPlaceholderDates(const TableDecisions& decisions,
                                                          const AlgorithmCatalog& catalog, const Schema& schema,
                                                          const Batch& sample);

} // namespace mw
