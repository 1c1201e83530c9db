#include "core/platform/ip_address.h"

#include <arpa/inet.h>

namespace mw::platform {

std::optional<std::array<unsigned char, 4>> parseIpv4Address(const char* text) {
    std::array<unsigned char, 4> bytes{};
    return ::inet_pton(AF_INET, text, bytes.data()) == 1 ? std::optional(bytes) : std::nullopt;
}

std::optional<std::array<unsigned char, 16>> parseIpv6Address(const char* text) {
    std::array<unsigned char, 16> bytes{};
    return ::inet_pton(AF_INET6, text, bytes.data()) == 1 ? std::optional(bytes) : std::nullopt;
}

bool isIpAddress(const std::string& text) {
    return parseIpv4Address(text.c_str()).has_value() || parseIpv6Address(text.c_str()).has_value();
}

} // namespace mw::platform
