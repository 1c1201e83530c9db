#include "core/table/column_constraints.h"

#include "core/platform/ip_address.h"
#include "core/text/hex.h"
#include "core/text/unicode.h"

#include <nlohmann/json.hpp>
#include <re2/re2.h>

#include <chrono>

namespace mw {
namespace {

bool isValidIntegerValue(const Column& column, std::string_view text) {
    if (std::uint64_t number = 0; column.isUnsigned)
        return parseEntireNumber(text, number) && (column.bitWidth == 64 || number >> column.bitWidth == 0);
    std::int64_t number = 0;
    return parseEntireNumber(text, number) && (number < 0 ? ~number : number) >> (column.bitWidth - 1) == 0;
}

bool isValidDecimalValue(const Column& column, std::string_view text) {
    if (double number = 0; column.precision == 0)
        return parseEntireNumber(text, number);
    const std::size_t first = text.starts_with('-') ? 1 : 0;
    const std::size_t pointOffset = skipWhile(text, first, isDigit);
    std::string_view fraction = text.substr(std::min(pointOffset + 1, text.size()));
    fraction = fraction.substr(0, fraction.find_last_not_of('0') + 1);
    const std::size_t integerDigits = pointOffset - skipWhile(text, first, [](char c) { return c == '0'; });
    return pointOffset > first && (pointOffset == text.size() || text[pointOffset] == '.') &&
           std::ranges::all_of(fraction, isDigit) && fraction.size() <= column.scale &&
           integerDigits + column.scale <= column.precision;
}

/// In `pattern`, 9 matches any digit.
bool startsWithPattern(std::string_view text, std::string_view pattern) {
    return text.size() >= pattern.size() &&
           std::ranges::equal(text.substr(0, pattern.size()), pattern,
                              [](char c, char expected) { return expected == '9' ? isDigit(c) : c == expected; });
}

/// Whether `text` is ISO 8601 and has no component that `column` would discard.
bool isValidDateTimeValue(const Column& column, std::string_view text) {
    if (!startsWithPattern(text, "9999-99-99"))
        return false;
    const auto parseComponent = [&](std::size_t offset, std::size_t size) {
        return static_cast<int>(parseUnsigned(text.substr(offset, size)));
    };
    if (!(std::chrono::year(parseComponent(0, 4)) / parseComponent(5, 2) / parseComponent(8, 2)).ok())
        return false;
    if (text.size() == 10)
        return true;
    const std::string_view time = text.substr(11);
    if (!isOneOf(text[10], " T") || !startsWithPattern(time, "99:99"))
        return false;
    const std::size_t end = skipWhile(time, 0, [](char c) { return isDigit(c) || isOneOf(c, ":."); });
    if (column.type == ColumnType::Date)
        return time.find_first_not_of("0:.") == std::string_view::npos;
    return end == time.size() || (column.hasTimeZone && isOneOf(time[end], "+-Z "));
}

bool isValidTextValue(const Column& column, std::string_view text) {
    switch (column.syntax) {
    case TextSyntax::Uuid:
        return std::ranges::count_if(text, isHex) == 32 &&
               std::ranges::all_of(text, [](char c) { return isHex(c) || isOneOf(c, "-{}"); });
    case TextSyntax::JsonDocument:
        return nlohmann::json::accept(text);
    case TextSyntax::IpAddress:
        return platform::isIpAddress(std::string(text.substr(0, text.find('/'))));
    default:
        return column.enumValues.empty() || std::ranges::find(column.enumValues, text) != column.enumValues.end();
    }
}

bool matchesColumnType(const Column& column, std::string_view text) {
    double number = 0;
    switch (column.type) {
    case ColumnType::Integer:
        return isValidIntegerValue(column, text);
    case ColumnType::Decimal:
        return isValidDecimalValue(column, text);
    case ColumnType::Real:
        return parseEntireNumber(text, number);
    case ColumnType::Boolean:
        return isInWordList(foldCase(text), "t f true false 0 1");
    case ColumnType::Date:
    case ColumnType::Timestamp:
        return isValidDateTimeValue(column, text);
    default:
        return isValidTextValue(column, text);
    }
}

std::size_t computeStoredLength(const Column& column, std::string_view text) {
    if (column.type != ColumnType::Binary)
        return countCodePoints(text.substr(0, text.find_last_not_of(' ') + 1));
    return isHexText(text) ? (text.size() / 2) - 1 : text.size();
}

} // namespace

ConstraintViolation findConstraintViolation(const Column& column, const Cell& cell) {
    if (cell.kind == CellKind::Null)
        return column.nullable ? ConstraintViolation::None : ConstraintViolation::Null;
    if (column.maxLength > 0 && cell.size > column.maxLength &&
        computeStoredLength(column, cell.text()) > column.maxLength)
        return ConstraintViolation::Length;
    return matchesColumnType(column, cell.text()) ? ConstraintViolation::None : ConstraintViolation::Type;
}

bool isSpecialValue(std::string_view text) {
    static const RE2 zeroDate(R"(0000-00-00(?:[ T]00:00(?::00(?:\.0+)?)?)?(?: ?(?:Z|[-+]00(?::?00)?))?)");
    if (text.starts_with("0000-00-00"))
        return RE2::FullMatch({text.data(), text.size()}, zeroDate);
    return isInWordList(text, "infinity -infinity Infinity -Infinity NaN");
}

Message describeConstraintViolation(ConstraintViolation violation, const Column& column, const Cell& cell) {
    if (violation == ConstraintViolation::Null)
        return {ErrorCode::ConstraintNull, MessageTemplate::tr("a null, though the column is NOT NULL")};
    if (violation == ConstraintViolation::Length)
        return {ErrorCode::ConstraintLength,
                MessageTemplate::tr("a value of length %1, though the column holds at most %2"),
                computeStoredLength(column, cell.text()), column.maxLength};
    return {ErrorCode::ConstraintType,
            MessageTemplate::tr("a value with the pattern %1, which is not valid for the type %2"),
            quoteName(toCharacterPattern(cell.text())), column.declaredType};
}

} // namespace mw
