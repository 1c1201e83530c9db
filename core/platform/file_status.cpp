#include "core/platform/file_status.h"

#include <sys/stat.h>

namespace mw::platform {

std::optional<FileStatus> getFileStatus(const std::string& path) {
    struct stat status{};
    if (::stat(path.c_str(), &status) != 0)
        return std::nullopt;
    return FileStatus{std::to_string(status.st_dev) + ":" + std::to_string(status.st_ino), status.st_size,
                      (status.st_mtim.tv_sec * 1'000'000'000) + status.st_mtim.tv_nsec};
}

} // namespace mw::platform
