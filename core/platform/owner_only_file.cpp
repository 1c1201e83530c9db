#include "core/platform/owner_only_file.h"

#include <fcntl.h>

#include <cerrno>
#include <unistd.h>

namespace mw::platform {

std::error_code createOwnerOnlyFileIfMissing(const std::string& path) {
    const int descriptor = ::open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
    if (descriptor < 0)
        return errno == EEXIST ? std::error_code() : std::error_code(errno, std::generic_category());
    ::close(descriptor);
    return {};
}

} // namespace mw::platform
