#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>

namespace mw::platform {

enum class StandardStream : std::uint8_t { Input, Output };

/// Equal for all paths to one file.
using RegularFileId = std::pair<std::uint64_t, std::uint64_t>;

/// Identifies the file at `path`, or the file that `stream` is redirected to if `path` is `-`. Follows symbolic links.
/// Unset unless it is an existing regular file.
std::optional<RegularFileId> getRegularFileId(const std::string& path, StandardStream stream);

} // namespace mw::platform
