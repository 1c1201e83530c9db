#include "core/text/dates/date_parser.h"

#include "core/text/ascii.h"
#include "core/text/simd.h"

#include <array>

namespace mw {
namespace {

using Part = ParsedDate::Part;

/// Longer text is truncated to this size, so that offsets fit in 16 bits.
constexpr std::size_t maxDateSize = 200;

Part makePart(std::size_t begin, std::size_t end) {
    return {static_cast<std::uint16_t>(begin), static_cast<std::uint16_t>(end)};
}

std::size_t skipDigits(std::string_view text, std::size_t offset) {
    return skipWhile(text, offset, isDigit);
}

std::size_t skipSpaces(std::string_view text, std::size_t offset) {
    while (true) {
        if (charAt(text, offset) == ' ')
            offset += 1;
        else if (isNonAscii(charAt(text, offset)) && text.substr(offset).starts_with("\u00A0"))
            offset += 2;
        else if (isNonAscii(charAt(text, offset)) && text.substr(offset).starts_with("\u202F"))
            offset += 3;
        else
            return offset;
    }
}

/// Skips the word at `offset` if it is one of the space-separated, lower-case `words`.
std::size_t skipWord(std::string_view text, std::size_t offset, std::string_view words) {
    const std::size_t end = skipWhile(text, offset, isAlpha);
    std::array<char, 12> word{};
    if (end == offset || end - offset > word.size())
        return offset;
    std::ranges::transform(text.substr(offset, end - offset), word.begin(), toLower);
    return isInWordList({word.data(), end - offset}, words) ? end : offset;
}

std::size_t skipFraction(std::string_view text, std::size_t offset) {
    const std::size_t end = skipDigits(text, offset + 1);
    return isOneOf(charAt(text, offset), ".,:") && end > offset + 1 && end <= offset + 10 ? end : offset;
}

bool isValidTime(std::string_view hours, std::string_view minutes) {
    return parseUnsigned(hours) <= 24 && parseUnsigned(minutes) < 60;
}

/// Skips `17:34`, `17:34:18.250` or, if `compact` is true, `173418`.
std::size_t skipTimeOfDay(std::string_view text, std::size_t offset, bool compact) {
    std::size_t end = skipDigits(text, offset);
    const std::size_t size = end - offset;
    if (compact && (size == 4 || size == 6 || size == 9))
        return isValidTime(text.substr(offset, 2), text.substr(offset + 2, 2)) ? skipFraction(text, end) : offset;
    const char separator = charAt(text, end);
    if (size == 0 || size > 2 || !isOneOf(separator, ":.") || skipDigits(text, end + 1) != end + 3 ||
        !isValidTime(text.substr(offset, size), text.substr(end + 1, 2)))
        return offset;
    end += 3;
    const bool hasSeconds = charAt(text, end) == separator && skipDigits(text, end + 1) == end + 3;
    if (hasSeconds && parseUnsigned(text.substr(end + 1, 2)) > 60)
        return offset;
    return hasSeconds ? skipFraction(text, end + 3) : end;
}

/// Skips a named time zone such as `Europe/Paris` or `[Europe/Paris]`.
std::size_t skipRegion(std::string_view text, std::size_t offset) {
    const std::size_t begin = offset + (charAt(text, offset) == '[' ? 1 : 0);
    const std::size_t slash =
        skipWord(text, begin, "africa america asia atlantic australia europe indian pacific us canada etc");
    if (slash == begin || charAt(text, slash) != '/')
        return offset;
    return skipWhile(text, slash, [](char c) { return isAlpha(c) || isOneOf(c, "/_]"); });
}

/// Skips the suffix of a date without a time: `Z`, `+01:00`, or the `.0` of a date that was stored as a number.
std::size_t skipDateSuffix(std::string_view text, std::size_t offset) {
    const std::string_view rest = text.substr(offset);
    if (rest == ".0" || rest == "Z")
        return text.size();
    return rest.size() == 6 && rest[3] == ':' ? skipZone(text, offset) : offset;
}

std::size_t skipTime(std::string_view text, std::size_t offset) {
    const char separator = charAt(text, offset);
    std::size_t begin = skipSpaces(text, offset + (isOneOf(separator, "Tt,:_-") ? 1 : 0));
    if (isAlpha(charAt(text, begin)))
        begin = skipSpaces(text, skipWord(text, skipSpaces(text, skipWord(text, begin, "at a")), "la las"));
    std::size_t end = skipTimeOfDay(text, begin, isOneOf(separator, "Tt_") || isDigit(separator));
    if (end == begin) {
        // An hour alone: 3 PM, or T10.
        end = skipDigits(text, begin);
        const std::size_t next = skipSpaces(text, end);
        if (end == begin || end > begin + 2 || (separator != 'T' && skipMeridiem(text, next) == next))
            return skipDateSuffix(text, offset);
    }
    for (const auto skip : {skipMeridiem, skipZone, skipZone, skipRegion}) {
        if (end == text.size())
            break;
        const std::size_t next = skipSpaces(text, end);
        if (const std::size_t after = skip(text, next); after > next)
            end = after;
    }
    return end;
}

bool setDateFields(std::string_view text, ParsedDate& parsed, Part year, Part month, Part day) {
    if ((year.size() != 2 && year.size() != 4) || month.size() > 2 || day.size() > 2)
        return false;
    parsed.year = year;
    parsed.month = month;
    parsed.day = day;
    parsed.setYear(year.slice(text));
    parsed.date.month = static_cast<int>(parseUnsigned(month.slice(text)));
    parsed.date.day = static_cast<int>(parseUnsigned(day.slice(text)));
    return parsed.date.isValid();
}

bool setDateFieldsInOrder(std::string_view text, ParsedDate& parsed, const std::array<Part, 3>& parts,
                          DateOrder order) {
    parsed.dependsOnOrder = true;
    const auto allows = [&](DateOrder candidate) { return order == candidate || order == DateOrder::Unknown; };
    return (allows(DateOrder::DayFirst) && setDateFields(text, parsed, parts[2], parts[1], parts[0])) ||
           (allows(DateOrder::MonthFirst) && setDateFields(text, parsed, parts[2], parts[0], parts[1])) ||
           (allows(DateOrder::YearFirst) && setDateFields(text, parsed, parts[0], parts[1], parts[2]));
}

bool isLikelyYear(std::string_view digits) {
    return parseUnsigned(digits) >= 1800 && parseUnsigned(digits) < 2200;
}

/// Parses 20240131, 31012024 or 240131, which a time may follow without a separator.
bool parseCompactDate(std::string_view text, std::size_t offset, std::size_t size, DateOrder order,
                      ParsedDate& parsed) {
    parsed.padding = DayPadding::Padded;
    parsed.end = offset + std::min<std::size_t>(size, 8);
    const auto part = [&](std::size_t from, std::size_t to) { return makePart(offset + from, offset + to); };
    if (size == 6)
        return setDateFieldsInOrder(text, parsed, {part(0, 2), part(2, 4), part(4, 6)}, order);
    if (size < 8 || (size > 8 && skipTimeOfDay(text, parsed.end, true) == parsed.end))
        return false;
    const std::string_view year = text.substr(offset, 4);
    if ((isLikelyYear(year) || year == "9999") && setDateFields(text, parsed, part(0, 4), part(4, 6), part(6, 8)))
        return true;
    return isLikelyYear(text.substr(offset + 4, 4)) &&
           setDateFieldsInOrder(text, parsed, {part(0, 2), part(2, 4), part(4, 8)}, order);
}

/// Parses 2024-01-31, 31/1/24 or 31. 01. 2024.
bool parseNumericDate(std::string_view text, Part first, DateOrder order, ParsedDate& parsed) {
    const char separator = text[first.end];
    std::array<Part, 3> parts{first};
    for (std::size_t i = 1; i < parts.size(); ++i) {
        const std::size_t end = parts.at(i - 1).end;
        const std::size_t begin = end + (charAt(text, end + 1) == ' ' ? 2 : 1);
        parts.at(i) = makePart(begin, skipDigits(text, begin));
        if (charAt(text, end) != separator || parts.at(i).size() == 0)
            return false;
    }
    parsed.end = parts[2].end;
    if (first.size() == 4)
        return setDateFields(text, parsed, parts[0], parts[1], parts[2]);
    return setDateFieldsInOrder(text, parsed, parts, order);
}

std::size_t skipDateSeparator(std::string_view text, std::size_t offset) {
    offset = skipSpaces(text, skipWhile(text, skipSpaces(text, offset), [](char c) { return isOneOf(c, "-/.,"); }));
    return skipSpaces(text, skipWord(text, offset, "de del of"));
}

Part parseDigitRun(std::string_view text, std::size_t& offset) {
    const Part part = makePart(offset, skipDigits(text, offset));
    offset = part.end;
    return part;
}

void parseDay(std::string_view text, std::size_t& offset, ParsedDate& parsed) {
    parsed.day = parseDigitRun(text, offset);
    const std::string_view rest = text.substr(offset);
    offset = rest.starts_with("º") || rest.starts_with("°") ? offset + 2 : skipWord(text, offset, "st nd rd th");
    parsed.ordinal = makePart(parsed.day.end, offset);
}

/// Parses 31 Jan 2024, 31JAN24, January 31st, 2024, 31 de enero de 2024, 2024-Jan-31 or Jan 31 17:34:18 UTC 2024.
bool parseDateWithMonthName(std::string_view text, std::size_t offset, ParsedDate& parsed) {
    const bool yearFirst = skipDigits(text, offset) == offset + 4;
    if (yearFirst)
        parsed.year = parseDigitRun(text, offset);
    else if (isDigit(charAt(text, offset)))
        parseDay(text, offset, parsed);
    offset = skipDateSeparator(text, offset);
    if (!parseMonthName(text, offset, parsed))
        return false;
    offset = skipDateSeparator(text, offset);
    if (parsed.day.size() == 0) {
        parseDay(text, offset, parsed);
        if (!yearFirst) {
            const std::size_t afterTime = charAt(text, offset) == ' ' ? skipTime(text, offset) : offset;
            offset = skipDateSeparator(text, afterTime);
        }
    }
    if (!yearFirst)
        parsed.year = parseDigitRun(text, offset);
    parsed.end = offset;
    if ((parsed.year.size() != 2 && parsed.year.size() != 4) || parsed.day.size() > 2)
        return false;
    parsed.setYear(parsed.year.slice(text));
    parsed.date.day = static_cast<int>(parseUnsigned(parsed.day.slice(text)));
    return parsed.date.isValid();
}

bool parseDateAt(std::string_view text, std::size_t offset, DateOrder order, ParsedDate& parsed) {
    const Part first = makePart(offset, skipDigits(text, offset));
    if (first.size() > 4)
        return parseCompactDate(text, offset, first.size(), order, parsed);
    const char separator = charAt(text, first.end);
    const char next = charAt(text, first.end + (charAt(text, first.end + 1) == ' ' ? 2 : 1));
    if (first.size() > 0 && isOneOf(separator, "-/. ") && isDigit(next))
        return parseNumericDate(text, first, order, parsed);
    return parseDateWithMonthName(text, offset, parsed);
}

/// The fast path for the most common formats, which databases export: 2024-01-31 and 2024-01-31 17:34:18.
bool parseIsoDateFast(std::string_view text, ParsedDate& parsed) {
    const auto isInRange = [&](std::size_t offset, std::string_view lowerBounds, std::string_view upperBounds) {
        const ByteVector lanes = loadInBounds(text, offset);
        return !hasAnyLane((lanes < loadInBounds(lowerBounds)) | (lanes > loadInBounds(upperBounds)));
    };
    const bool hasTime = text.size() == 19 && isInRange(0, "0000-00-00 00:00", "9999-19-39T29:59") &&
                         isInRange(3, "0-00-00 00:00:00", "9-19-39T29:59:59") && isOneOf(text[10], " T") &&
                         (text[11] < '2' || text[12] < '4');
    if (!hasTime && (text.size() != 10 || !matchesLayout(text, 0, "9999-99-99")))
        return false;
    const auto number = [&](std::size_t offset, std::size_t size) {
        return static_cast<int>(parseUnsigned({&text[offset], size}));
    };
    const CivilDate date{number(0, 4), number(5, 2), number(8, 2)};
    if (!date.isValid())
        return false;
    parsed = {.date = date, .year = {0, 4}, .month = {5, 7}, .day = {8, 10}, .end = text.size()};
    return true;
}

} // namespace

std::optional<ParsedDate> parseLeadingDate(std::string_view text, DateOrder order) {
    text = text.substr(0, maxDateSize);
    // The result is constructed in place: copying fields that were just written causes store-forwarding stalls.
    std::optional<ParsedDate> result(std::in_place);
    ParsedDate& parsed = *result;
    if (!parseIsoDateFast(text, parsed) && !parseDateAt(text, 0, order, parsed)) {
        parsed = {};
        std::size_t offset = 0;
        if (!parseWeekday(text, offset, parsed) || !parseDateAt(text, skipDateSeparator(text, offset), order, parsed)) {
            result.reset();
            return result;
        }
    }
    parsed.detectPadding(text);
    if (parsed.end < text.size())
        parsed.end = skipTime(text, parsed.end);
    return result;
}

std::size_t skipZone(std::string_view text, std::size_t offset) {
    // Only known zone names are accepted, because any other word after a time could be a person's name.
    const std::size_t afterName = skipWord(text, offset,
                                           "z utc gmt et ct mt pt est edt cst cdt mst mdt pst pdt akst hst cet cest "
                                           "wet west eet eest bst ist jst aest aedt");
    if (!isOneOf(charAt(text, afterName), "+-"))
        return afterName;
    const std::size_t hours = afterName + 1;
    const std::size_t end = skipDigits(text, hours);
    if (end == hours || end - hours == 3 || end - hours > 4 ||
        parseUnsigned(text.substr(hours, end - hours).substr(0, 2)) > 14)
        return afterName;
    if (end - hours == 4 && !isInWordList(text.substr(hours + 2, 2), "00 30 45"))
        return afterName;
    return charAt(text, end) == ':' && skipDigits(text, end + 1) == end + 3 ? end + 3 : end;
}

std::size_t skipMeridiem(std::string_view text, std::size_t offset) {
    if (!isOneOf(charAt(text, offset), "aApP"))
        return offset;
    const bool dotted = charAt(text, offset + 1) == '.';
    const std::size_t m = dotted ? skipSpaces(text, offset + 2) : offset + 1;
    if (toLower(charAt(text, m)) != 'm' || isAlpha(charAt(text, m + 1)))
        return offset;
    return m + (dotted && charAt(text, m + 1) == '.' ? 2 : 1);
}

} // namespace mw
