#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace mw::platform {

struct FileStatus {
    std::string identity; ///< Equal for all paths to one file.
    std::int64_t size = 0;
    std::int64_t modifiedNanoseconds = 0;

    bool operator==(const FileStatus&) const = default;
};

/// Follows symbolic links. Unset if `path` does not exist.
std::optional<FileStatus> getFileStatus(const std::string& path);

} // namespace mw::platform
