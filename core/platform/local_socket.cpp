#include "core/platform/local_socket.h"

#include <poll.h>
#include <sys/socket.h>
#include <sys/un.h>

#include <algorithm>

namespace mw::platform {

LocalSocket LocalSocket::listen(const std::string& path) {
    LocalSocket result(::socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0));
    sockaddr_un address{.sun_family = AF_UNIX};
    if (!result || path.size() >= sizeof address.sun_path)
        return LocalSocket(-1);
    std::ranges::copy(path, std::begin(address.sun_path));
    if (::bind(result.descriptor_.get(), reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0 ||
        ::listen(result.descriptor_.get(), 1) != 0)
        return LocalSocket(-1);
    return result;
}

bool LocalSocket::waitForInput(std::chrono::milliseconds timeout) const {
    pollfd request{.fd = descriptor_.get(), .events = POLLIN};
    return ::poll(&request, 1, static_cast<int>(timeout.count())) > 0;
}

LocalSocket LocalSocket::accept() const {
    return LocalSocket(::accept4(descriptor_.get(), nullptr, nullptr, SOCK_CLOEXEC));
}

bool LocalSocket::read(std::span<char> bytes) const {
    while (!bytes.empty()) {
        const ssize_t size = ::recv(descriptor_.get(), bytes.data(), bytes.size(), 0);
        if (size == 0 || (size < 0 && errno != EINTR))
            return false;
        bytes = bytes.subspan(std::max<ssize_t>(size, 0));
    }
    return true;
}

bool LocalSocket::write(std::string_view bytes) const {
    while (!bytes.empty()) {
        const ssize_t size = ::send(descriptor_.get(), bytes.data(), bytes.size(), MSG_NOSIGNAL);
        if (size < 0 && errno != EINTR)
            return false;
        bytes.remove_prefix(std::max<ssize_t>(size, 0));
    }
    return true;
}

} // namespace mw::platform
