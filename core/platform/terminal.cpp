#include "core/platform/terminal.h"

#include <unistd.h>

#include <csignal>
#include <initializer_list>

namespace mw::platform {
namespace {

std::atomic<std::atomic<bool>*> interruptFlag = nullptr;

void handleInterrupt(int signal) {
    interruptFlag.load()->store(true);
    static_cast<void>(std::signal(signal, SIG_DFL));
}

} // namespace

void setFlagOnInterrupt(std::atomic<bool>& flag) {
    interruptFlag = &flag;
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
        if (std::signal(signal, handleInterrupt) == SIG_IGN)
            static_cast<void>(std::signal(signal, SIG_IGN));
    }
}

bool isStandardErrorTerminal() {
    return ::isatty(STDERR_FILENO) != 0;
}

} // namespace mw::platform
