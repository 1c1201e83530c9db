#pragma once

#include "app/cli/commands.h"
#include "core/platform/output_file.h"

namespace mw::cli {

/// The files that `--report` names.
class ReportFiles {
public:
    void declareOption(CLI::App& app);
    /// Creates the files before `job` starts, so that a successful job cannot lose its report, and protects them from
    /// it.
    Status create(JobSpec& job);
    /// Writes to each file what `format` returns for its path.
    Status write(const std::function<Result<std::string>(const std::string& path)>& format);

private:
    std::vector<std::string> paths_;
    std::vector<OutputFile> files_;
};

} // namespace mw::cli
