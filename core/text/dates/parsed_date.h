#pragma once

#include <compare>
#include <cstdint>
#include <string_view>

namespace mw {

struct CivilDate {
    int year = 0;
    int month = 0;
    int day = 0;

    auto operator<=>(const CivilDate&) const = default;
    [[nodiscard]] int daysInMonth() const {
        if (month == 2)
            return year % 4 == 0 && (year % 100 != 0 || year % 400 == 0) ? 29 : 28;
        return 30 + ((month + (month / 8)) % 2);
    }
    [[nodiscard]] bool isValid() const { return month >= 1 && month <= 12 && day >= 1 && day <= daysInMonth(); }
    [[nodiscard]] CivilDate plusDays(int count) const;
};

/// The field order of an ambiguous date, such as 01/02/2024.
enum class DateOrder : std::uint8_t { Unknown, DayFirst, MonthFirst, YearFirst };

enum class DayPadding : std::uint8_t { Unknown, Padded, Unpadded };

/// A date at the start of a text, with the offsets of its fields.
struct ParsedDate {
    struct Part {
        std::uint16_t begin = 0;
        std::uint16_t end = 0;

        [[nodiscard]] std::size_t size() const { return end - begin; }
        [[nodiscard]] std::string_view slice(std::string_view text) const { return text.substr(begin, size()); }
    };

    CivilDate date;
    Part year, month, day, ordinal, weekday;
    std::size_t end = 0;                      ///< The offset after the date and any time and time zone.
    DayPadding padding = DayPadding::Unknown; ///< Inferred from the value, or else from its pattern.
    bool dependsOnOrder = false;
    bool isSpanish = false; ///< Whether its names are Spanish. Some month abbreviations are ambiguous.

    /// Two-digit years map to 1950 to 2049. Masked values depend on this.
    void setYear(std::string_view digits);
    /// Sets `padding` from the digits of the day and the month, if they determine it.
    void detectPadding(std::string_view text);
    /// Writes `text` to `out` with its date replaced by `other`, and returns the end of the output, which is at most
    /// `maxGrowthBytes` bytes longer than `text`.
    char* writeWithDate(std::string_view text, const CivilDate& other, char* out) const;
    static constexpr std::size_t maxGrowthBytes = 32;
};

/// Parses an English or Spanish month name or abbreviation at offset `offset` into `parsed`, and advances `offset`.
bool parseMonthName(std::string_view text, std::size_t& offset, ParsedDate& parsed);
/// Like `parseMonthName`, for a weekday.
bool parseWeekday(std::string_view text, std::size_t& offset, ParsedDate& parsed);

} // namespace mw
