#pragma once

#include "core/execution/job_spec.h"

#include <chrono>
#include <functional>

namespace mw {

/// Settings for masking the files that arrive in an input directory to the same relative paths in an output directory.
struct WatchSpec {
    /// Its only source is the input directory, and its destination is the output directory.
    JobSpec job;
    bool once = false; ///< Process the existing files, then return.
    /// How long a file must be unchanged before it is processed.
    std::chrono::milliseconds quietPeriod{2000};
    /// Called before each file to reload the job's plan and customer list. Returns whether they changed. No file is
    /// masked while it fails.
    std::function<Result<bool>(JobSpec&)> reloadJob;
    /// Receives each file's job and its result, or `job` and the error that blocks the whole watch.
    std::function<void(const JobSpec&, const Result<JobReport>&)> onResult;
};

/// Blocks until `progress` is cancelled or, with `once`, until the existing files are processed. Fails only if it
/// cannot start or, with `once`, if it is blocked. Each file is processed once, even across restarts, and again if the
/// file, the plan or the customer list changes. A file that fails leaves its earlier output, if any, and is retried
/// after such a change or a restart.
Status runWatch(WatchSpec watch, const SecretKey& key, Progress& progress);

} // namespace mw
