#include "core/plan/preflight.h"

#include "core/detection/value_features.h"
#include "core/text/ascii.h"
#include "core/text/dates/date_format_detector.h"
#include "core/text/dates/date_pattern.h"
#include "core/text/unicode.h"

namespace mw {

std::optional<Message> validateAlgorithm(const AlgorithmTraits& traits, const Finding& finding,
                                         std::span<const Cell> sample) {
    if (traits.usesCodes && finding.isPersonal() && finding.category &&
        !isInWordList(finding.category->code, "SENSITIVE_ATTRIBUTE NRP") &&
        !isInWordList(finding.kind, "country region city") && findBuiltInCategory(finding.category->code) != nullptr)
        return Message(ErrorCode::MaskNoCodes,
                       MessageTemplate::tr(
                           "The column's values are personal data (%1), and this algorithm leaves them in the output."),
                       finding.label);
    if (!traits.keepsLetters || !finding.isPersonal() || !finding.category ||
        !isInWordList(
            finding.category->code,
            "PERSON EMAIL_ADDRESS LOCATION CREDENTIAL FREE_TEXT CRYPTO IP_ADDRESS DOMAIN_NAME NRP SENSITIVE_ATTRIBUTE"))
        return std::nullopt;
    // A value without a digit is non-conforming, so its letters are scrambled anyway.
    const auto keepsLetters = [](const Cell& cell) {
        const ValueFeatures value(trimSpaces(cell.text()), Language::English);
        return cell.hasValue() && value.digitCount > 0 && value.letterCount > 1 && !value.isUuid();
    };
    const auto kept = std::ranges::count_if(sample, keepsLetters);
    if (kept == 0 || 3 * kept <= std::ranges::count_if(sample, &Cell::hasValue))
        return std::nullopt;
    return Message(
        ErrorCode::MaskPersonalLetters,
        MessageTemplate::tr("The column's letters are personal data (%1), and this algorithm does not mask letters."),
        finding.label);
}

std::optional<Message> validateDateFormat(const std::string& format, std::span<const Cell> sample) {
    const auto pattern = DatePattern::compile(format);
    DateFormatDetector detector;
    std::uint64_t mismatchCount = 0;
    for (const Cell& cell : pattern ? sample : std::span<const Cell>()) {
        const std::string_view text = trimSpaces(cell.text());
        const std::uint64_t previousDateCount = detector.dateCount();
        detector.add(text);
        mismatchCount += detector.dateCount() > previousDateCount && !pattern->parse(text) ? 1 : 0;
    }
    if (mismatchCount < 2 || 5 * mismatchCount < detector.dateCount() || !detector.needsOrder() ||
        detector.pattern().empty())
        return std::nullopt;
    return Message(ErrorCode::DateFormat,
                   MessageTemplate::tr("The date format is set to %1, but %2 of %3 sampled dates can only be %4."),
                   format, formatInteger(mismatchCount), formatInteger(detector.dateCount()), detector.pattern());
}

} // namespace mw
