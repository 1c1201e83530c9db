#pragma once

#include "core/detection/category.h"

#include <memory>

namespace mw {

/// The features of one distinct sample value, computed once for all recognizers. It may view the constructor's `value`,
/// which must outlive it.
class ValueFeatures {
public:
    /// Longer values are truncated to this many bytes.
    static constexpr std::size_t maxLength = 1024;

    ValueFeatures(std::string_view value, Language dataLanguage);

    std::string_view text; ///< Trimmed, with typographic characters normalized.
    Language language;
    std::string folded;
    std::string compact; ///< Uppercased ASCII letters and digits, without a spreadsheet's `.0` suffix.
    std::string layout;  ///< `9` for each digit and `A` for each ASCII letter; other bytes are unchanged.
    std::size_t digitCount = 0;
    std::size_t letterCount = 0;     ///< In bytes; every non-ASCII byte counts.
    std::size_t occurrenceCount = 1; ///< In the sample.

    /// The runs of letters and digits in `folded`.
    [[nodiscard]] std::vector<std::string_view> splitWords() const;
    /// Whether the value has only letters, digits and characters of `punctuation`.
    [[nodiscard]] bool hasOnly(std::string_view punctuation) const;
    /// Whether the value has `minDigits` to `maxDigits` digits, optionally grouped by spaces, hyphens, slashes or
    /// several dots. False for an amount or a date.
    [[nodiscard]] bool isDigitCode(std::size_t minDigits, std::size_t maxDigits) const;
    [[nodiscard]] bool isNumber() const;
    [[nodiscard]] bool isBoolean() const;
    [[nodiscard]] bool isDate() const { return isDate_; }
    [[nodiscard]] bool isUuid() const;

private:
    std::shared_ptr<const std::string> normalizedText_; ///< Owns `text` if normalization changed the value.
    bool isDate_ = false;
};

} // namespace mw
