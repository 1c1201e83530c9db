#pragma once

#include "core/text/dates/parsed_date.h"

#include <array>
#include <string>

namespace mw {

/// Infers a column's date format from its values. It stores counts and patterns, never a value.
class DateFormatDetector {
public:
    void add(std::string_view value);
    /// Merges `later`, which has seen the rows that follow this detector's.
    void append(const DateFormatDetector& later);

    [[nodiscard]] std::uint64_t dateCount() const { return dateCount_; }
    /// Whether any value, such as 01/02/2024, is ambiguous without a field order.
    [[nodiscard]] bool needsOrder() const { return ambiguousCount_ > 0; }
    /// Returns the inferred pattern. It is empty if the values are inconclusive, or are ISO dates and need none.
    [[nodiscard]] std::string pattern() const;
    /// Like `pattern`, but also returns one for ISO dates, because Delphix requires a pattern for every date column.
    [[nodiscard]] std::string patternIncludingIso() const;

private:
    struct FormatCandidate {
        std::uint64_t failureCount = 0;
        std::string padded; ///< The zero-padded pattern of the first value that parses in this way.
        std::string unpadded;
    };

    static void recordPattern(FormatCandidate& candidate, std::string_view value, const ParsedDate& parsed);
    [[nodiscard]] const FormatCandidate* findBestOrder() const;

    std::uint64_t dateCount_ = 0;
    std::uint64_t ambiguousCount_ = 0;
    std::int64_t unpaddedBalance_ = 0; ///< Values with an unpadded day, minus those with a zero-padded one.
    bool yearFirstIsLikely_ = false;
    std::array<FormatCandidate, 3> orders_; ///< Day first, month first and year first.
    FormatCandidate unambiguous_;
    FormatCandidate iso_;
};

} // namespace mw
