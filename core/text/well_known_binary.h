#pragma once

#include <optional>
#include <string_view>
#include <vector>

namespace mw {

/// Parses `text` as a geometry in hexadecimal WKB or EWKB, with or without `\x` and MySQL's leading SRID. Returns the
/// runs of hex digits that encode its coordinates, as views of `text`; nullopt if it is not such a geometry.
[[nodiscard]] std::optional<std::vector<std::string_view>> findWkbCoordinates(std::string_view text);

} // namespace mw
