#pragma once

#include "core/execution/job_spec.h"

namespace mw {

/// Returns the `maskwright-cli` arguments that run `job`, without those for the plan, customer list and key files, and
/// without passwords. `job` must use a plan, not an assignment. The watch state hashes the result, so its spelling and
/// order must not change.
std::vector<std::string> buildCommandArguments(const JobSpec& job);

/// Quotes and joins `words` into one POSIX shell command line.
std::string formatShellCommand(const std::vector<std::string>& words);

} // namespace mw
