#pragma once

#include <atomic>
#include <cstdint>

namespace mw {

/// State shared between a long-running task, which updates it, and the threads that monitor or cancel that task.
struct Progress {
    std::atomic<std::uint64_t> done = 0;  ///< In the source's own unit: bytes, for a file.
    std::atomic<std::uint64_t> total = 0; ///< 0 while unknown.
    std::atomic<std::uint64_t> rows = 0;
    std::atomic<bool> cancelled = false;
    const Progress* parent = nullptr; ///< The enclosing task, whose cancellation also cancels this one.

    [[nodiscard]] bool isCancelled() const { return cancelled || (parent != nullptr && parent->isCancelled()); }
};

} // namespace mw
