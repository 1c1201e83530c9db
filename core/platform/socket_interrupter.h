#pragma once

#include "core/platform/file_descriptor.h"

namespace mw::platform {

/// Lets any thread abort the blocking calls of a client library on a socket. It holds a duplicate of the socket,
/// because the library closes its own descriptor when the connection breaks.
class SocketInterrupter {
public:
    SocketInterrupter() = default;
    explicit SocketInterrupter(int socket);

    void shutDown() const;

private:
    Descriptor duplicate_;
};

} // namespace mw::platform
