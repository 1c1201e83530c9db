#include "core/platform/file_activity.h"

#include "core/platform/file_descriptor.h"

#include <fcntl.h>
#include <sys/stat.h>
#ifdef F_SETLEASE
#include <linux/magic.h>
#include <sys/vfs.h>
#endif

#include <algorithm>
#include <array>
#include <csignal>

namespace mw::platform {

std::optional<FileChange> getLastFileChange(const std::string& path) {
    struct stat status{};
    if (::stat(path.c_str(), &status) != 0 || !S_ISREG(status.st_mode))
        return std::nullopt;
    return FileChange{static_cast<std::uint64_t>(status.st_size),
                      std::chrono::seconds(status.st_ctim.tv_sec) + std::chrono::nanoseconds(status.st_ctim.tv_nsec)};
}

bool hasFileWriter([[maybe_unused]] const std::string& path) {
#ifdef F_SETLEASE
    // A read lease fails with EAGAIN while there is a writer. Network file systems refuse it for other reasons too.
    const Descriptor file(::open(path.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC));
    struct statfs fileSystem{};
    constexpr std::array<std::uint32_t, 3> networkFileSystems{NFS_SUPER_MAGIC, CIFS_SUPER_MAGIC, SMB2_SUPER_MAGIC};
    if (!file || ::fstatfs(file.get(), &fileSystem) != 0 ||
        std::ranges::contains(networkFileSystems, static_cast<std::uint32_t>(fileSystem.f_type)))
        return false;
    // A writer that opens the file while the lease is held raises a signal. SIGURG is ignored by default.
    ::fcntl(file.get(), F_SETSIG, SIGURG);
    return ::fcntl(file.get(), F_SETLEASE, F_RDLCK) != 0 && errno == EAGAIN;
#else
    return false;
#endif
}

std::error_code ensurePrivateFileExists(const std::string& path) {
    const Descriptor file(::open(path.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0600));
    return file ? std::error_code() : std::error_code(errno, std::generic_category());
}

} // namespace mw::platform
