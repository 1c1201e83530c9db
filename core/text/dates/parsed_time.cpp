#include "core/text/dates/parsed_time.h"

#include "core/common/assertion.h"
#include "core/text/ascii.h"
#include "core/text/dates/date_parser.h"

namespace mw {

std::optional<ParsedTime> ParsedTime::find(std::string_view text, std::size_t from) {
    ParsedTime time{.begin = skipWhile(text, from, [](char c) { return !isDigit(c); })};
    const std::size_t digits = skipWhile(text, time.begin, isDigit) - time.begin;
    const bool isCompact = from > 0 && digits >= 4;
    // Digits after a plus sign are a UTC offset.
    if (digits == 0 || (digits > 2 && !isCompact) || charAt(text, time.begin - 1) == '+')
        return std::nullopt;
    time.hourDigits = std::min<std::size_t>(digits, 2);
    time.end = time.begin + digits;
    while (isOneOf(charAt(text, time.end), ":.,") && isDigit(charAt(text, time.end + 1)))
        time.end = skipWhile(text, time.end + 1, isDigit);
    const std::size_t next = skipWhile(text, time.end, [](char c) { return c == ' '; });
    time.meridiem = skipMeridiem(text, next) > next ? next : 0;
    const bool hasMinutes =
        isCompact || (charAt(text, time.begin + digits) == ':' || (from > 0 && time.end > time.begin + digits));
    const bool isValidTime =
        parseUnsigned(text.substr(time.begin, time.hourDigits)) <= 24 && (hasMinutes || time.meridiem > 0);
    return isValidTime ? std::optional(time) : std::nullopt;
}

void ParsedTime::overwrite(std::span<char> text, int secondOfDay, std::uint64_t fraction) const {
    MW_ASSERT(end <= text.size() && meridiem < text.size() && secondOfDay >= 0 && secondOfDay < 86'400);
    int hour = secondOfDay / 3600;
    if (meridiem > 0) {
        text[meridiem] = static_cast<char>((hour < 12 ? 'A' : 'P') | (text[meridiem] & 0x20));
        hour = ((hour + 11) % 12) + 1;
    }
    if (hourDigits == 1 && hour >= 10)
        hour = 1 + (hour % 9);
    int clock = (10'000 * hour) + (100 * (secondOfDay / 60 % 60)) + (secondOfDay % 60);
    int unit = hourDigits == 1 ? 10'000 : 100'000;
    for (char& c : text.subspan(begin, end - begin)) {
        if (isDigit(c) && unit > 0) {
            c = static_cast<char>('0' + (clock / unit));
            clock %= unit;
            unit /= 10;
        } else if (isDigit(c)) {
            c = static_cast<char>('0' + (fraction % 10));
            fraction /= 10;
        }
    }
}

} // namespace mw
