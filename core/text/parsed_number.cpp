#include "core/text/parsed_number.h"

#include "core/text/ascii.h"

namespace mw {
namespace {

/// Whether `text` has only signs, parentheses and currency symbols. Any other word could be personal data.
bool isNumberAffix(std::string_view text) {
    while (!text.empty()) {
        std::size_t size = isOneOf(text[0], " +-$%()") ? 1 : 0;
        for (const std::string_view currency : {"€", "£", "¥", "\u00A0", "EUR", "USD", "GBP", "MXN"})
            size = text.starts_with(currency) ? currency.size() : size;
        if (size == 0)
            return false;
        text.remove_prefix(size);
    }
    return true;
}

/// Returns the offset of the decimal separator, or `digits.size()` if there is none.
std::size_t findDecimalSeparator(std::string_view digits, char defaultPoint) {
    const std::size_t last = digits.find_last_of(".,");
    if (last == std::string_view::npos || digits.find(digits[last]) < last)
        return digits.size();
    const bool couldGroup = digits.size() - last == 4 && last >= 1 && last <= 3 && digits[0] != '0';
    return couldGroup && digits[last] != defaultPoint ? digits.size() : last;
}

} // namespace

std::optional<ParsedNumber> ParsedNumber::parse(std::string_view text, char defaultPoint) {
    std::size_t begin = skipWhile(text, 0, [](char c) { return !isDigit(c); });
    if (begin == text.size())
        return std::nullopt;
    begin -= charAt(text, begin - 1) == '.' ? 1 : 0;
    std::size_t end = text.size();
    while (!isDigit(text[end - 1]))
        --end;
    ParsedNumber number{text.substr(0, begin), text.substr(begin, end - begin), text.substr(end)};
    if (!isNumberAffix(number.prefix) || !isNumberAffix(number.suffix))
        return std::nullopt;

    const std::size_t point = findDecimalSeparator(number.digits, defaultPoint);
    number.decimalSeparator = charAt(number.digits, point);
    for (std::size_t offset = 0; offset < number.digits.size(); ++offset) {
        const char c = number.digits[offset];
        const bool startsGroup = offset > 0 && offset < point && (point - offset) % 4 == 0;
        if (isDigit(c) && (number.groupSeparator == 0 || !startsGroup)) {
            number.scaled = (10 * number.scaled) + static_cast<unsigned>(c - '0');
            ++(offset < point ? number.wholeDigits : number.decimals);
        } else if (startsGroup && isOneOf(c, ".,' ") &&
                   (number.groupSeparator == 0 ? offset <= 3 : c == number.groupSeparator)) {
            number.groupSeparator = c;
        } else if (offset != point) {
            return std::nullopt;
        }
    }
    return number.wholeDigits + number.decimals <= maxDigits ? std::optional(number) : std::nullopt;
}

char* ParsedNumber::write(Uint128 otherScaled, char* out) const {
    char* const begin = std::ranges::copy(prefix, out).out;
    out = begin;
    for (std::size_t i = 0; i < decimals; ++i)
        *out++ = popDigit(otherScaled);
    if (decimals > 0)
        *out++ = decimalSeparator;
    const std::size_t minWholeDigits = digits[0] == '0' ? wholeDigits : std::min<std::size_t>(wholeDigits, 1);
    for (std::size_t i = 0; i < minWholeDigits || otherScaled != 0; ++i) {
        if (groupSeparator != 0 && i > 0 && i % 3 == 0)
            *out++ = groupSeparator;
        *out++ = popDigit(otherScaled);
    }
    std::reverse(begin, out);
    return std::ranges::copy(suffix, out).out;
}

} // namespace mw
