#include "core/text/dates/date_format_detector.h"

#include "core/text/ascii.h"
#include "core/text/dates/date_parser.h"
#include "core/text/dates/date_pattern.h"

namespace mw {

void DateFormatDetector::recordPattern(FormatCandidate& candidate, std::string_view value, const ParsedDate& parsed) {
    if (candidate.padded.empty()) {
        candidate.padded = DatePattern::infer(value, parsed, DayPadding::Padded);
        candidate.unpadded = DatePattern::infer(value, parsed, DayPadding::Unpadded);
    }
}

void DateFormatDetector::add(std::string_view value) {
    const auto parsed = parseLeadingDate(value, DateOrder::Unknown);
    if (!parsed)
        return;
    ++dateCount_;
    const bool iso =
        parsed->year.size() == 4 && parsed->year.begin == 0 && parsed->month.size() == 2 && parsed->day.size() == 2;
    if (iso) {
        recordPattern(iso_, value, *parsed);
        return;
    }
    if (parsed->padding != DayPadding::Unknown)
        unpaddedBalance_ += parsed->padding == DayPadding::Unpadded ? 1 : -1;
    if (!parsed->dependsOnOrder) {
        recordPattern(unambiguous_, value, *parsed);
        return;
    }
    ++ambiguousCount_;
    // 24/01/31 is rarely year first, unless no other order parses it; 24-01-31 and 240131 often are.
    yearFirstIsLikely_ |= parsed->year.begin < parsed->month.begin || !isOneOf(charAt(value, parsed->month.end), "/.");
    for (const DateOrder order : {DateOrder::DayFirst, DateOrder::MonthFirst, DateOrder::YearFirst}) {
        FormatCandidate& candidate = orders_.at(static_cast<std::size_t>(order) - 1);
        if (const auto reparsed = parseLeadingDate(value, order))
            recordPattern(candidate, value, *reparsed);
        else
            ++candidate.failureCount;
    }
}

void DateFormatDetector::append(const DateFormatDetector& later) {
    const auto merge = [](FormatCandidate& candidate, const FormatCandidate& next) {
        candidate.failureCount += next.failureCount;
        if (candidate.padded.empty())
            candidate = {candidate.failureCount, next.padded, next.unpadded};
    };
    dateCount_ += later.dateCount_;
    ambiguousCount_ += later.ambiguousCount_;
    unpaddedBalance_ += later.unpaddedBalance_;
    yearFirstIsLikely_ |= later.yearFirstIsLikely_;
    merge(iso_, later.iso_);
    merge(unambiguous_, later.unambiguous_);
    for (std::size_t i = 0; i < orders_.size(); ++i)
        merge(orders_.at(i), later.orders_.at(i));
}

const DateFormatDetector::FormatCandidate* DateFormatDetector::findBestOrder() const {
    // An order is selected if every other one fails on far more values, which tolerates a few typing errors.
    constexpr std::uint64_t minFailureRatio = 20;
    const auto* const end = orders_.end() - (yearFirstIsLikely_ ? 0 : 1);
    const auto* best = std::ranges::min_element(orders_.begin(), end, {}, &FormatCandidate::failureCount);
    const bool isConclusive = std::all_of(orders_.begin(), end, [&](const FormatCandidate& other) {
        return &other == best || other.failureCount > minFailureRatio * best->failureCount;
    });
    return isConclusive ? best : nullptr;
}

std::string DateFormatDetector::pattern() const {
    const FormatCandidate* candidate = needsOrder() ? findBestOrder() : &unambiguous_;
    if (candidate == nullptr || (!needsOrder() && unpaddedBalance_ == 0))
        return {};
    return unpaddedBalance_ > 0 ? candidate->unpadded : candidate->padded;
}

std::string DateFormatDetector::patternIncludingIso() const {
    if (needsOrder() || unpaddedBalance_ != 0)
        return pattern();
    return iso_.padded.empty() ? unambiguous_.padded : iso_.padded;
}

} // namespace mw
