#include "core/detection/phone.h"

#include "core/text/ascii.h"
#include "core/text/normalized_text.h"

namespace mw {
namespace {

/// Returns the byte length of the phone punctuation at `offset`, including typographic spaces and dashes.
std::size_t getPunctuationLength(std::string_view text, std::size_t offset) {
    if (!isNonAscii(text[offset]))
        return isOneOf(text[offset], "- ().+/") ? 1 : 0;
    return getTypographicSeparatorSize(text, offset);
}

bool isUsNumber(const PhoneDigits& number, std::string_view text) {
    const char first = text[number.digitOffsets[0]];
    if (number.digitCount == 7 || number.digitCount == 10)
        return !number.hasPlus && first != '0' &&
               (number.hasSeparatorBefore(4) || number.end - number.digitOffsets.at(number.digitCount - 7) == 7);
    if (number.digitCount == 11 && first == '1')
        return true;
    return number.digitCount > 10 && number.digitCount <= 13 && number.hasSeparatorBefore(4) &&
           number.hasSeparatorBefore(7) && number.hasSeparatorBefore(10) &&
           number.end - number.digitOffsets.at(number.digitCount - 10) <= 14 &&
           (first == '1' || first == '0' || number.hasPlus);
}

} // namespace

PhoneDigits PhoneDigits::parse(std::string_view text, std::size_t startOffset) {
    PhoneDigits number;
    // Ignore the ".0" that spreadsheets append to numbers.
    if (text.ends_with(".0"))
        text.remove_suffix(2);
    std::size_t offset = skipWhile(text, std::min(startOffset, text.size()), [](char c) { return !isDigit(c); });
    number.hasPlus = offset > 0 && (text[offset - 1] == '+' || (offset > 1 && text[offset - 2] == '+'));
    for (std::size_t gap = 0; offset < text.size() && gap <= 3;) {
        if (isDigit(text[offset])) {
            if (number.digitCount == maxDigits)
                break;
            number.digitOffsets[number.digitCount++] = static_cast<std::uint32_t>(offset++);
            number.end = offset;
            gap = 0;
        } else if (const std::size_t size = getPunctuationLength(text, offset); size > 0) {
            offset += size;
            ++gap;
        } else {
            break;
        }
    }
    return number;
}

std::optional<PhoneDigits> parseUsPhone(std::string_view text, std::size_t startOffset) {
    const PhoneDigits number = PhoneDigits::parse(text, startOffset);
    if (number.digitCount == 0 || !isUsNumber(number, text))
        return std::nullopt;
    return number;
}

std::size_t skipExtensionLabel(std::string_view text, std::size_t offset) {
    const auto isSeparator = [](char c) { return isOneOf(c, " ,.;:=#()-"); };
    const std::size_t begin = skipWhile(text, offset, isSeparator);
    const std::size_t end = skipWhile(text, begin, isAlpha);
    const std::string_view label = text.substr(begin, end - begin);
    const std::size_t digitsBegin = skipWhile(text, end, isSeparator);
    const bool isKnownLabel = label.empty() ? text.substr(offset, begin - offset).contains('#')
                                            : equalsIgnoringCase(label, "x") || equalsIgnoringCase(label, "ext") ||
                                                  equalsIgnoringCase(label, "extension");
    return isKnownLabel && isDigit(charAt(text, digitsBegin)) ? digitsBegin : offset;
}

} // namespace mw
