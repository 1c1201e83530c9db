#pragma once

#include <string>
#include <string_view>

namespace mw {

/// Whether `path` is a regular file that starts with `signature`. False for an empty `signature`, and for standard
/// input or a pipe, whose bytes a read would consume.
bool hasFileSignature(const std::string& path, std::string_view signature);

} // namespace mw
