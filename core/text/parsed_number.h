#pragma once

#include "core/common/uint128.h"

#include <optional>
#include <string_view>

namespace mw {

/// A formatted amount, such as `-1,234.50`, `1.234,50 €` or `(12)`. The views refer to the parsed text.
struct ParsedNumber {
    static constexpr std::size_t maxDigits = 36;

    std::string_view prefix; ///< Sign, parenthesis and currency.
    std::string_view digits; ///< Including the separators.
    std::string_view suffix;
    Uint128 scaled = 0; ///< The absolute value, in units of the last digit.
    std::size_t wholeDigits = 0;
    std::size_t decimals = 0;
    char groupSeparator = 0; ///< The thousands separator, or 0 if there is none.
    char decimalSeparator = 0;

    /// `defaultPoint` is the decimal separator that is assumed for ambiguous text such as `1.234` and `1,234`.
    static std::optional<ParsedNumber> parse(std::string_view text, char defaultPoint);

    [[nodiscard]] bool isNegative() const { return prefix.find_first_of("-(") != std::string_view::npos; }
    /// Writes `otherScaled` to `out` with this number's sign and format, and returns the end of the output, which is at
    /// most 64 bytes longer than the parsed text.
    char* write(Uint128 otherScaled, char* out) const;
};

} // namespace mw
