#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <system_error>

namespace mw::platform {

struct FileChange {
    std::uint64_t size = 0;
    /// The status change time since the Unix epoch. Unlike the modification time, a copy cannot inherit it.
    std::chrono::nanoseconds time{};
};

/// Unset unless `path` is a regular file. Follows symbolic links.
std::optional<FileChange> getLastFileChange(const std::string& path);

/// Whether some process has `path` open for writing. False if that cannot be determined, as on a network file system.
bool hasFileWriter(const std::string& path);

/// Creates `path` with owner-only permissions if it does not exist. Returns an error if it cannot be opened for
/// writing.
std::error_code ensurePrivateFileExists(const std::string& path);

} // namespace mw::platform
