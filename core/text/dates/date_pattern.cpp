#include "core/text/dates/date_pattern.h"

#include "core/common/assertion.h"
#include "core/text/ascii.h"
#include "core/text/dates/date_parser.h"

namespace mw {
namespace {

constexpr std::size_t maxPatternSize = 100;

/// Users type `DD/MM/YYYY`. In Java, D is the day of the year and Y the week-based year, which are never intended
/// together with a month.
char normalizePatternLetter(char letter) {
    if (isOneOf(letter, "Yu"))
        return 'y';
    if (letter == 'D')
        return 'd';
    return letter == 'L' ? 'M' : letter;
}

/// Builds the pattern of a time and time zone, one token at a time.
class TimePatternBuilder {
public:
    explicit TimePatternBuilder(bool isTwelveHour) : fields_(isTwelveHour ? "hms" : "Hms") {}

    /// Returns the pattern of the token at offset `offset`, and advances `offset` past it.
    std::string consumeToken(std::string_view text, std::size_t& offset) {
        const std::size_t begin = offset;
        if (isDigit(text[offset])) {
            offset = skipWhile(text, offset, isDigit);
            if (fieldCount_ < fields_.size())
                offset = std::min(offset, begin + 2);
            return std::string(offset - begin, fieldCount_ < fields_.size() ? fields_[fieldCount_++] : 'S');
        }
        offset = skipMeridiem(text, begin);
        if (fieldCount_ > 0 && offset > begin)
            return "a";
        offset = skipZone(text, begin);
        if (fieldCount_ > 0 && offset > begin) {
            if (isAlpha(text[begin]))
                return offset == begin + 1 ? "X" : "z";
            return std::string((offset - begin) / 2, 'X');
        }
        offset = skipWhile(text, begin, isAlpha);
        if (offset > begin)
            return "'" + std::string(text.substr(begin, offset - begin)) + "'";
        return std::string(1, text[offset++]);
    }

private:
    std::string_view fields_;
    std::size_t fieldCount_ = 0;
};

} // namespace

Result<DatePattern> DatePattern::compile(std::string_view pattern) {
    DatePattern compiled;
    std::string sequence;
    bool quoted = false;
    bool isUnambiguous = false;
    for (std::size_t offset = 0; offset < std::min(pattern.size(), maxPatternSize);) {
        const char c = pattern[offset];
        if (c == '\'' && charAt(pattern, offset + 1) != '\'') {
            quoted = !quoted;
            ++offset;
        } else if (quoted || !isAlpha(c)) {
            compiled.fields_.push_back({.literal = c});
            offset += c == '\'' ? 2 : 1;
        } else {
            const Field field{normalizePatternLetter(c),
                              skipWhile(pattern, offset, [c](char next) { return next == c; }) - offset};
            if (!isOneOf(field.letter, "yMdEHhKkmsSnazZXx")) {
                return makeUsageError(
                    ErrorCode::DatePattern,
                    MessageTemplate::tr("The date format %1 has the letter %2, which is not supported. "
                                        "Put literal text in single quotes."),
                    quoteName(pattern), std::string(1, c));
            }
            isUnambiguous |=
                field.letter == 'M' ? field.count > 2 : field.letter == 'y' && field.count != 2 && sequence.empty();
            if (isOneOf(field.letter, "yMd"))
                sequence += field.letter;
            compiled.fields_.push_back(field);
            offset += field.count;
        }
    }
    if (quoted || pattern.size() > maxPatternSize || !std::ranges::is_permutation(sequence, std::string_view("yMd"))) {
        return makeUsageError(
            ErrorCode::DatePattern,
            MessageTemplate::tr("The date format %1 needs one day (d), one month (M, a capital) and one year (y), "
                                "as in dd/MM/yyyy."),
            quoteName(pattern));
    }
    if (!isUnambiguous && sequence == "dMy")
        compiled.order_ = DateOrder::DayFirst;
    else if (!isUnambiguous && sequence == "Mdy")
        compiled.order_ = DateOrder::MonthFirst;
    else if (!isUnambiguous && sequence == "yMd")
        compiled.order_ = DateOrder::YearFirst;
    return compiled;
}

std::string DatePattern::infer(std::string_view text, const ParsedDate& parsed, DayPadding padding) {
    MW_ASSERT(parsed.end <= text.size());
    text = text.substr(0, parsed.end);
    const std::size_t width = padding == DayPadding::Unpadded ? 1 : 2;
    bool isTwelveHour = false;
    for (std::size_t offset = parsed.day.end; offset < text.size(); ++offset)
        isTwelveHour |= !isAlpha(text[offset - 1]) && skipMeridiem(text, offset) > offset;
    TimePatternBuilder clock(isTwelveHour);
    std::string pattern;
    for (std::size_t offset = 0; offset < text.size();) {
        const auto appendField = [&](ParsedDate::Part part, std::size_t count, char letter) {
            if (part.size() == 0 || part.begin != offset)
                return false;
            pattern.append(count, letter);
            offset = part.end;
            return true;
        };
        const std::size_t monthWidth =
            isDigit(text[parsed.month.begin]) ? width : std::min<std::size_t>(parsed.month.size(), 4);
        if (!appendField(parsed.year, parsed.year.size(), 'y') && !appendField(parsed.month, monthWidth, 'M') &&
            !appendField(parsed.day, width, 'd') && !appendField(parsed.ordinal, 0, ' ') &&
            !appendField(parsed.weekday, parsed.weekday.size() > 4 ? 4 : 3, 'E'))
            pattern += clock.consumeToken(text, offset);
    }
    return pattern.size() <= maxPatternSize ? pattern : "";
}

bool DatePattern::parseField(std::size_t index, std::string_view text, std::size_t& offset, ParsedDate& parsed) const {
    const Field& field = fields_[index];
    const std::size_t begin = offset;
    if (field.letter == 0)
        return text.substr(offset++).starts_with(field.literal);
    if (field.letter == 'E')
        return parseWeekday(text, offset, parsed);
    if (field.letter == 'M' && field.count > 2)
        return parseMonthName(text, offset, parsed);
    if (isOneOf(field.letter, "azZXx")) {
        offset = field.letter == 'a' ? skipMeridiem(text, offset) : skipZone(text, offset);
        return offset > begin;
    }

    offset = skipWhile(text, offset, isDigit);
    if (index + 1 < fields_.size() && isOneOf(fields_[index + 1].letter, "yMdHhKkmsSn"))
        offset = std::min(offset, begin + field.count);
    const std::string_view digits = text.substr(begin, offset - begin);
    const ParsedDate::Part part{static_cast<std::uint16_t>(begin), static_cast<std::uint16_t>(offset)};
    if (field.letter == 'y') {
        parsed.year = part;
        parsed.setYear(digits.substr(0, 4));
        return digits.size() == 2 || digits.size() == 4;
    }
    if (field.letter == 'M') {
        parsed.month = part;
        parsed.date.month = static_cast<int>(parseUnsigned(digits.substr(0, 2)));
    } else if (field.letter == 'd') {
        parsed.day = part;
        parsed.date.day = static_cast<int>(parseUnsigned(digits.substr(0, 2)));
        parsed.padding = field.count == 1 ? DayPadding::Unpadded : DayPadding::Padded;
    }
    return !digits.empty() && digits.size() <= (isOneOf(field.letter, "Sn") ? 9 : 2);
}

std::optional<ParsedDate> DatePattern::parseStrictly(std::string_view text) const {
    // Truncated so that offsets fit in 16 bits.
    text = text.substr(0, UINT16_MAX);
    ParsedDate parsed;
    for (std::size_t i = 0; i < fields_.size(); ++i) {
        if (!parseField(i, text, parsed.end, parsed))
            return std::nullopt;
    }
    if (!parsed.date.isValid())
        return std::nullopt;
    parsed.detectPadding(text);
    return parsed;
}

std::optional<ParsedDate> DatePattern::parse(std::string_view text) const {
    std::optional<ParsedDate> exact = parseStrictly(text);
    if (exact && exact->end == text.size())
        return exact;
    std::optional<ParsedDate> lenient = parseLeadingDate(text, order_);
    if (!lenient || (lenient->dependsOnOrder && order_ == DateOrder::Unknown))
        return exact;
    if (exact && (exact->day.begin != lenient->day.begin || exact->end > lenient->end))
        return exact;
    if (exact)
        lenient->padding = exact->padding;
    return lenient;
}

} // namespace mw
