#pragma once

#include "core/platform/file_descriptor.h"

#include <chrono>
#include <span>
#include <string_view>

namespace mw::platform {

/// A blocking Unix domain stream socket. An operation that fails returns false or an invalid socket.
class LocalSocket {
public:
    static LocalSocket listen(const std::string& path);

    explicit operator bool() const { return static_cast<bool>(descriptor_); }
    /// Whether a connection, data or the end of the stream arrives within `timeout`.
    [[nodiscard]] bool waitForInput(std::chrono::milliseconds timeout) const;
    [[nodiscard]] LocalSocket accept() const;
    /// Fills all of `bytes`.
    [[nodiscard]] bool read(std::span<char> bytes) const;
    [[nodiscard]] bool write(std::string_view bytes) const;

private:
    explicit LocalSocket(int descriptor) : descriptor_(descriptor) {}

    Descriptor descriptor_;
};

} // namespace mw::platform
