#pragma once

#include <atomic>

namespace mw::platform {

/// Sets `flag` when the process receives SIGINT, SIGTERM or SIGHUP. A second signal of the same type terminates the
/// process. A signal that is ignored, as under nohup, stays ignored. `flag` must have static storage duration.
void setFlagOnInterrupt(std::atomic<bool>& flag);

bool isStandardErrorTerminal();

} // namespace mw::platform
