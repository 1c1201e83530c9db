#pragma once

#include <cstddef>
#include <span>

namespace mw::platform {

/// Asks the system to back `memory`, which has not been touched, with large pages, so that filling it causes fewer page
/// faults. It is only a hint.
void adviseLargePages(std::span<char> memory);

} // namespace mw::platform
