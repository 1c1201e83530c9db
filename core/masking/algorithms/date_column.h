#pragma once

#include "core/masking/algorithms/frameworks.h"
#include "core/text/dates/date_pattern.h"

namespace mw {

/// Parses and formats the dates of one column. Immutable and thread-safe.
class DateColumn {
public:
    static Result<DateColumn> create(const std::string& format, Language language);

    /// Returns nullopt if `text` is not a date. Fails if the order of day and month is ambiguous and there is no
    /// format.
    [[nodiscard]] Result<std::optional<ParsedDate>> readUnambiguous(std::string_view text) const;
    [[nodiscard]] bool isDate(std::string_view text) const { return parse(text).has_value(); }

    /// Sets the result of `value` to its text with `date` substituted. Any text after the date is scheduled for
    /// scrambling.
    static void writeResult(ChunkValue& value, const ParsedDate& parsed, const CivilDate& date, ColumnChunk& chunk);

private:
    [[nodiscard]] std::optional<ParsedDate> parse(std::string_view text) const;

    std::optional<DatePattern> pattern_;
    bool isSpanish_ = false;
};

template <class Implementation>
Result<std::unique_ptr<Algorithm>> bindWithDates(const BindArguments& arguments) {
    DateColumn dates = MW_TRY(DateColumn::create(arguments.context.dateFormat, arguments.context.language));
    return std::make_unique<Implementation>(arguments, std::move(dates));
}

inline AlgorithmTraits getDateTraits() {
    return {.columnTypes = {ColumnType::Text, ColumnType::Date, ColumnType::Timestamp},
            .keepsLayout = true,
            .valueCategory = "DATE_TIME",
            .usesDateFormat = true};
}

} // namespace mw
