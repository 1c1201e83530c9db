#pragma once

#include <array>
#include <optional>
#include <string>

namespace mw::platform {

/// Parse the null-terminated `text`, and return the address in network byte order, or nullopt if it is invalid.
std::optional<std::array<unsigned char, 4>> parseIpv4Address(const char* text);
std::optional<std::array<unsigned char, 16>> parseIpv6Address(const char* text);

/// Whether `text` is a numeric IPv4 or IPv6 address, without a prefix length.
bool isIpAddress(const std::string& text);

} // namespace mw::platform
