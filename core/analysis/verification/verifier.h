#pragma once

#include "core/analysis/verification/verification_report.h"
#include "core/execution/job_spec.h"

namespace mw {

/// Compares the copy at `job.destination` with `job.source`, and writes nothing. Any tool may have made the copy.
///
/// The job's plan or assignment says which columns should be masked; if it has neither, the source is scanned. It
/// blocks; another thread can observe or cancel it through `progress`.
Result<VerificationReport> verifyCopy(JobSpec job, Progress& progress);

} // namespace mw
