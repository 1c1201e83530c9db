#pragma once

#include "core/execution/prepared_table.h"

// The checks before a run that classify a table's sample.
namespace mw {

/// Classifies the sample of `prepared`, completes its decisions, and fills its `identifierKinds`, `keptPersonalColumns`
/// and `monitoredColumns`. Fails for a column that needs the user's decision, that is kept but now classified as
/// personal, or that its algorithm cannot mask safely.
Status reviewColumns(const JobSpec& job, const SampledTable& sampled, const Profiler& profiler,
                     PreparedTable& prepared);

} // namespace mw
