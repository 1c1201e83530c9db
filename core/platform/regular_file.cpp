#include "core/platform/regular_file.h"

#include <sys/stat.h>
#include <unistd.h>

namespace mw::platform {

std::optional<RegularFileId> getRegularFileId(const std::string& path, StandardStream stream) {
    const int descriptor = stream == StandardStream::Input ? STDIN_FILENO : STDOUT_FILENO;
    struct stat status{};
    if ((path == "-" ? ::fstat(descriptor, &status) : ::stat(path.c_str(), &status)) != 0 || !S_ISREG(status.st_mode))
        return std::nullopt;
    return RegularFileId(status.st_dev, status.st_ino);
}

} // namespace mw::platform
