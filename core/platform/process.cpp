#include "core/platform/process.h"

#include <pwd.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <filesystem>

namespace mw::platform {

void hardenProcess() {
    const rlimit disabled{};
    ::setrlimit(RLIMIT_CORE, &disabled);
#ifndef MW_SANITIZED // LeakSanitizer attaches to the process.
    // The kernel ignores RLIMIT_CORE when core_pattern is a pipe, as it is under systemd-coredump.
    ::prctl(PR_SET_DUMPABLE, 0, 0, 0, 0);
#endif
    for (const int signal : {SIGPIPE, SIGXFSZ})
        static_cast<void>(std::signal(signal, SIG_IGN));
}

std::string getExecutableDirectory() {
    std::error_code error;
    return std::filesystem::read_symlink("/proc/self/exe", error).parent_path();
}

std::string getUserName() {
    passwd entry{};
    passwd* result = nullptr;
    std::array<char, 16'384> buffer{};
    ::getpwuid_r(::geteuid(), &entry, buffer.data(), buffer.size(), &result);
    return result != nullptr ? entry.pw_name : std::to_string(::geteuid());
}

} // namespace mw::platform
