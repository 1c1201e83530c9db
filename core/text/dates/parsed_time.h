#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

namespace mw {

/// A time of day within a text, such as `14:30`, `2:30:05.250 PM` or the `T143005` of a compact timestamp.
struct ParsedTime {
    std::size_t begin = 0;
    std::size_t hourDigits = 0;
    std::size_t end = 0;      ///< The offset after its last digit.
    std::size_t meridiem = 0; ///< The offset of the A or P; 0 on a 24-hour clock.

    /// Finds the first time in `text` at or after offset `from`.
    static std::optional<ParsedTime> find(std::string_view text, std::size_t from);

    /// Overwrites the time in `text` with `secondOfDay`. A one-digit hour stays below 10. `fraction` supplies the
    /// digits after the seconds.
    void overwrite(std::span<char> text, int secondOfDay, std::uint64_t fraction) const;
};

} // namespace mw
