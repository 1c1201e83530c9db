#pragma once

#include "core/common/result.h"
#include "core/plan/plan.h"

#include <chrono>

namespace mw {

/// A snapshot of a file's size and change time.
struct FileState {
    std::string version; ///< An opaque value that changes whenever the file changes.
    std::uint64_t size = 0;
    std::chrono::system_clock::time_point changeTime;

    /// Unset unless `path` is a regular file.
    static std::optional<FileState> read(const std::string& path);
};

/// Whether the file has been unchanged for `quietPeriod` and, as far as can be determined, no process has it open for
/// writing.
bool isFileComplete(const std::string& path, const FileState& state, std::chrono::milliseconds quietPeriod);

/// Returns the sorted relative paths of the table files under `directory`, excluding hidden files.
Result<std::vector<std::string>> listIncomingFiles(const std::string& directory);

/// Returns the table of `plan` for the file at `relativePath`: the only table, or else the one that matches the path,
/// the file name, the name without its serial suffix (`orders` for `orders_20270104.csv`) or a parent directory.
Result<TablePlan> findTableForFile(const Plan& plan, const std::string& relativePath);

} // namespace mw
