#pragma once

#include <string_view>

namespace mw {

/// Returns a view of the first e-mail address in `text`, or an empty view. `%40` is accepted as `@`.
std::string_view findEmailAddress(std::string_view text);

} // namespace mw
