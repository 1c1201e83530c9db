#pragma once

#include "core/common/progress.h"
#include "core/table/table_reader.h"

#include <functional>

namespace mw {

/// The part of processing a batch that runs after all earlier batches have finished. Only one runs at a time.
using OrderedStep = std::function<Status()>;
/// Processes a decoded batch, on any thread. The batch stays valid until the returned step, which may be empty, has
/// run.
using BatchStep = std::function<Result<OrderedStep>(Batch&)>;

/// Applies `step` to the remaining batches of `reader`, on as many threads as the `ThreadLimit` allows.
///
/// The ordered steps run in source order, and the error of the earliest failing batch is returned, so the result does
/// not depend on the thread count. At most two batches per thread are in flight. `progress` advances as batches
/// finish, and can cancel the run.
Status runPipeline(TableReader& reader, Progress& progress, const BatchStep& step);

} // namespace mw
