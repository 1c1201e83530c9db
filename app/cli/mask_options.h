#pragma once

#include "app/cli/commands.h"

namespace mw::cli {

/// The options of the commands that mask: `mask` and `watch`.
struct MaskOptions {
    JobSpec job;
    SourceOptions source;
    std::vector<std::string> dateFormats;
    std::string environment = "DEV";
    std::string customersFile;
    std::string nearIds;
    std::string keyFile;

    /// Declares all options except the source, the destination, the plan and the assignment.
    void declareOptions(CLI::App& app);
    /// Returns a copy of `job` with the options applied and the files that they name loaded.
    [[nodiscard]] Result<JobSpec> toJob() const;
};

} // namespace mw::cli
