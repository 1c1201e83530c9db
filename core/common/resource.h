#pragma once

#include <string_view>

namespace mw {

/// Returns the contents of a file that resources/CMakeLists.txt embeds, or an empty view if `name` is unknown. The
/// bytes have static storage duration and are followed by `paddingBytes` of padding.
std::string_view getResource(std::string_view name);

} // namespace mw
