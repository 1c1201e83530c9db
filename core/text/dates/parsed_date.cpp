#include "core/text/dates/parsed_date.h"

#include "core/text/ascii.h"
#include "core/text/unicode.h"

#include <array>
#include <chrono>
#include <span>

namespace mw {
namespace {

/// English, then Spanish.
constexpr std::array<std::string_view, 24> monthNames{
    "january",   "february", "march",    "april",    "may",        "june",    "july",      "august",
    "september", "october",  "november", "december", "enero",      "febrero", "marzo",     "abril",
    "mayo",      "junio",    "julio",    "agosto",   "septiembre", "octubre", "noviembre", "diciembre"};
constexpr std::array<std::string_view, 14> weekdayNames{"sunday",    "monday",   "tuesday", "wednesday", "thursday",
                                                        "friday",    "saturday", "domingo", "lunes",     "martes",
                                                        "miércoles", "jueves",   "viernes", "sábado"};

std::string_view truncateName(std::string_view name, std::size_t count) {
    std::size_t end = 0;
    while (count-- > 0 && end < name.size())
        decodeCodePoint(name, end);
    return name.substr(0, end);
}

/// Returns the index in `names` of the word at `offset`, which may be abbreviated to three or four letters, or -1.
int parseCalendarName(std::string_view text, std::size_t& offset, std::span<const std::string_view> names,
                      ParsedDate::Part& part) {
    const std::size_t end = skipWhile(text, offset, [](char c) { return isAlpha(c) || isNonAscii(c); });
    if (end - offset < 3 || end - offset > 10)
        return -1;
    std::string storage;
    std::string nameStorage;
    std::string_view word = fold(text.substr(offset, end - offset), storage);
    if (word == "setiembre" || word == "set")
        word = "septiembre";
    for (std::size_t i = 0; i < names.size() && word.size() >= 3; ++i) {
        if (names[i][0] != word[0])
            continue;
        const std::string_view name = fold(names[i], nameStorage);
        if (name == word || (word.size() <= 4 && name.starts_with(word))) {
            part = {static_cast<std::uint16_t>(offset), static_cast<std::uint16_t>(end)};
            offset = end;
            return static_cast<int>(i);
        }
    }
    return -1;
}

/// Returns `name` in the letter case of `original`, abbreviated if `isShort` is true.
std::string formatNameLike(std::string_view original, std::string_view name, bool isShort) {
    std::string formatted = convertLetterCase(isShort ? truncateName(name, 3) : name, detectLetterCase(original));
    if (isUpper(original[0]))
        formatted[0] = toUpper(formatted[0]);
    return formatted;
}

std::chrono::sys_days toSysDays(const CivilDate& date) {
    return std::chrono::year(date.year) / date.month / date.day;
}

std::string formatWeekday(std::string_view original, const CivilDate& date, bool spanish) {
    const std::string_view name =
        weekdayNames.at(std::chrono::weekday(toSysDays(date)).c_encoding() + (spanish ? 7 : 0));
    return formatNameLike(original, name, truncateName(original, 4) == original);
}

std::string formatMonthName(std::string_view text, const ParsedDate& parsed, int month) {
    const std::string_view original = parsed.month.slice(text);
    const std::size_t first = parsed.isSpanish ? 12 : 0;
    // "May" is both an abbreviation and a full name. It is an abbreviation unless a space follows, as in 05-MAY-24.
    const bool isFullName = equalsIgnoringCase(original, monthNames.at(first + parsed.date.month - 1)) &&
                            (original.size() > 3 || charAt(text, parsed.month.end) == ' ');
    return formatNameLike(original, monthNames.at(first + month - 1), !isFullName && original.size() <= 4);
}

std::string formatOrdinal(std::string_view original, int day) {
    if (!isAlpha(original[0]))
        return std::string(original);
    constexpr std::array<std::string_view, 4> endings{"th", "st", "nd", "rd"};
    return convertLetterCase(endings.at(day % 10 > 3 || day / 10 == 1 ? 0 : day % 10), detectLetterCase(original));
}

char* writeDateDigits(char* out, int number, std::size_t width) {
    for (std::size_t offset = width; offset-- > 0; number /= 10)
        out[offset] = static_cast<char>('0' + (number % 10));
    return out + width;
}

/// Returns the digit count of a day or a month: 2, unless `number` is below 10 and unpadded.
std::size_t getFieldWidth(int number, bool isUnpadded) {
    return number < 10 && isUnpadded ? 1 : 2;
}

/// Returns the non-empty element of `parts` that starts first at or after `from`, or null.
const ParsedDate::Part* findNextPart(std::size_t from, std::span<const ParsedDate::Part* const> parts) {
    const ParsedDate::Part* next = nullptr;
    for (const ParsedDate::Part* part : parts) {
        if (part != nullptr && part->size() > 0 && part->begin >= from &&
            (next == nullptr || part->begin < next->begin))
            next = part;
    }
    return next;
}

} // namespace

void ParsedDate::setYear(std::string_view digits) {
    date.year = static_cast<int>(parseUnsigned(digits));
    if (digits.size() == 2)
        date.year += date.year < 50 ? 2000 : 1900;
}

void ParsedDate::detectPadding(std::string_view text) {
    if (date.day < 10)
        padding = day.size() == 2 ? DayPadding::Padded : DayPadding::Unpadded;
    else if (padding == DayPadding::Unknown && date.month < 10 && isDigit(text[month.begin]))
        padding = month.size() == 2 ? DayPadding::Padded : DayPadding::Unpadded;
}

CivilDate CivilDate::plusDays(int count) const {
    const std::chrono::year_month_day moved = toSysDays(*this) + std::chrono::days(count);
    return {static_cast<int>(moved.year()), static_cast<int>(static_cast<unsigned>(moved.month())),
            static_cast<int>(static_cast<unsigned>(moved.day()))};
}

char* ParsedDate::writeWithDate(std::string_view text, const CivilDate& other, char* out) const {
    // In prose (March 25th, 25 de marzo) a day is unpadded by default; elsewhere it is zero-padded.
    const bool inWords = ordinal.size() > 0 || (!isDigit(text[month.begin]) && isOneOf(charAt(text, day.end), " ,"));
    const bool unpadded = padding == DayPadding::Unknown ? inWords : padding == DayPadding::Unpadded;
    if (!unpadded && day.size() == 2 && month.size() == 2 && ordinal.size() + weekday.size() == 0) {
        // Every field keeps its offset.
        std::ranges::copy(text, out);
        writeDateDigits(out + day.begin, other.day, 2);
        writeDateDigits(out + month.begin, other.month, 2);
        if (other.year != date.year)
            writeDateDigits(out + year.begin, other.year, year.size());
        return out + text.size();
    }
    const auto appendNumber = [&](int number, std::size_t width) { out = writeDateDigits(out, number, width); };
    const auto append = [&](std::string_view part) { out = std::ranges::copy(part, out).out; };

    const std::array<const Part*, 5> parts{&day, &weekday, &ordinal, other.year == date.year ? nullptr : &year,
                                           other.month == date.month ? nullptr : &month};
    std::size_t copied = 0;
    while (const Part* part = findNextPart(copied, parts)) {
        append(text.substr(copied, part->begin - copied));
        copied = part->end;
        if (part == &day) {
            // A day that is padded with a space, as in "Mar  5", overwrites that space if it grows to two digits.
            const bool spaced = day.size() == 1 && text.substr(0, day.begin).ends_with("  ");
            out -= spaced && other.day >= 10 ? 1 : 0;
            appendNumber(other.day, getFieldWidth(other.day, unpadded || spaced));
        } else if (part == &year) {
            appendNumber(other.year, year.size());
        } else if (part == &month && isDigit(text[month.begin])) {
            appendNumber(other.month, getFieldWidth(other.month, month.size() == 1 || (unpadded && date.month >= 10)));
        } else if (part == &month) {
            append(formatMonthName(text, *this, other.month));
        } else {
            append(part == &ordinal ? formatOrdinal(ordinal.slice(text), other.day)
                                    : formatWeekday(weekday.slice(text), other, isSpanish));
        }
    }
    append(text.substr(copied));
    return out;
}

bool parseMonthName(std::string_view text, std::size_t& offset, ParsedDate& parsed) {
    const int index = parseCalendarName(text, offset, monthNames, parsed.month);
    parsed.date.month = (index % 12) + 1;
    parsed.isSpanish |= index >= 12;
    return index >= 0;
}

bool parseWeekday(std::string_view text, std::size_t& offset, ParsedDate& parsed) {
    const int index = parseCalendarName(text, offset, weekdayNames, parsed.weekday);
    parsed.isSpanish |= index >= 7;
    return index >= 0;
}

} // namespace mw
