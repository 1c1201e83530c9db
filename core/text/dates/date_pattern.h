#pragma once

#include "core/common/result.h"
#include "core/text/dates/parsed_date.h"

#include <optional>

namespace mw {

/// A Java date pattern such as `dd/MM/yyyy HH:mm`. Immutable and thread-safe.
class DatePattern {
public:
    static Result<DatePattern> compile(std::string_view pattern);
    /// Returns the pattern of `text`, from which `parsed` was parsed. Only punctuation and fixed words are copied from
    /// `text`. The result is empty if it would be too long.
    static std::string infer(std::string_view text, const ParsedDate& parsed, DayPadding padding);

    /// Parses `text` with this pattern, or in any other format that is unambiguous or has this pattern's field order.
    [[nodiscard]] std::optional<ParsedDate> parse(std::string_view text) const;

private:
    struct Field {
        char letter = 0; ///< 0 for a literal character.
        std::size_t count = 1;
        char literal = 0;
    };

    [[nodiscard]] std::optional<ParsedDate> parseStrictly(std::string_view text) const;
    bool parseField(std::size_t index, std::string_view text, std::size_t& offset, ParsedDate& parsed) const;

    std::vector<Field> fields_;
    DateOrder order_ = DateOrder::Unknown;
};

} // namespace mw
