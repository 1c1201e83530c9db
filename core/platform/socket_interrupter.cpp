#include "core/platform/socket_interrupter.h"

#include <fcntl.h>
#include <sys/socket.h>

namespace mw::platform {

SocketInterrupter::SocketInterrupter(int socket) : duplicate_(::fcntl(socket, F_DUPFD_CLOEXEC, 0)) {}

void SocketInterrupter::shutDown() const {
    ::shutdown(duplicate_.get(), SHUT_RDWR);
}

} // namespace mw::platform
