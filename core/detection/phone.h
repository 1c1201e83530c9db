#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace mw {

/// A run of digits and phone punctuation.
struct PhoneDigits {
    static constexpr std::size_t maxDigits = 15;

    std::array<std::uint32_t, maxDigits> digitOffsets{}; ///< The offset of each digit in the text.
    std::size_t digitCount = 0;
    std::size_t end = 0; ///< The offset after the last digit.
    bool hasPlus = false;

    /// Parses `text` from the first digit at or after `startOffset`, until a character that is not phone punctuation or
    /// `maxDigits` digits.
    static PhoneDigits parse(std::string_view text, std::size_t startOffset);

    /// Whether punctuation precedes the last `fromEnd` digits.
    [[nodiscard]] bool hasSeparatorBefore(std::size_t fromEnd) const {
        return fromEnd < digitCount &&
               digitOffsets.at(digitCount - fromEnd) != digitOffsets.at(digitCount - fromEnd - 1) + 1;
    }
};

/// Parses a North American number at the first digit at or after `startOffset`: seven digits, ten, or a country code
/// and ten.
std::optional<PhoneDigits> parseUsPhone(std::string_view text, std::size_t startOffset = 0);

/// If an extension label (`x`, `ext.`, `#`) and digits follow `offset`, returns the offset of those digits; otherwise
/// `offset`.
std::size_t skipExtensionLabel(std::string_view text, std::size_t offset);

} // namespace mw
