#include "core/text/exponent_number.h"

#include "core/text/ascii.h"

#include <format>

namespace mw {

std::optional<ExponentNumber> ExponentNumber::parse(std::string_view text, bool isTypedNumber) {
    constexpr std::size_t maxTextSize = 64;
    constexpr std::size_t maxExponentDigits = 3;
    const std::size_t begin = isOneOf(charAt(text, 0), "+-") ? 1 : 0;
    const std::size_t wholeEnd = skipWhile(text, begin, isDigit);
    const bool hasPoint = isOneOf(charAt(text, wholeEnd), ".,");
    const std::size_t marker = hasPoint ? skipWhile(text, wholeEnd + 1, isDigit) : wholeEnd;
    if (text.size() > maxTextSize || marker - begin < (hasPoint ? 2 : 1) || !isOneOf(charAt(text, marker), "eE"))
        return std::nullopt;
    const char exponentSign = isOneOf(charAt(text, marker + 1), "+-") ? text[marker + 1] : '\0';
    const std::string_view exponentDigits = text.substr(marker + (exponentSign != 0 ? 2 : 1));
    if (exponentDigits.empty() || exponentDigits.size() > maxExponentDigits ||
        !std::ranges::all_of(exponentDigits, isDigit))
        return std::nullopt;
    const bool isPadded = exponentDigits.size() > 1 && exponentDigits[0] == '0';
    const bool isNormalized = wholeEnd - begin == 1 && text[begin] != '0';
    const bool isUnambiguous = hasPoint || exponentSign == '+' ||
                               (isNormalized && (exponentSign == '-' || (text[marker] == 'e' && !isPadded)));
    if (!isTypedNumber && !isUnambiguous)
        return std::nullopt;

    ExponentNumber number;
    number.sign_ = text.substr(0, begin);
    number.assignMagnitude(text.substr(begin, marker - begin),
                           static_cast<int>(parseUnsigned(exponentDigits)) * (exponentSign == '-' ? -1 : 1));
    number.marker_ = text[marker];
    number.showsExponentPlus_ = exponentSign == '+' || (exponentSign == '-' && (isPadded || !hasPoint));
    number.minExponentDigits_ = isPadded ? exponentDigits.size() : 1;
    if (hasPoint) {
        number.point_ = text[wholeEnd];
        number.minDecimals_ = text[marker - 1] == '0' ? marker - wholeEnd - 1 : 1;
    }
    return number;
}

void ExponentNumber::assignMagnitude(std::string_view plainText, int scale) {
    digits_.clear();
    exponent_ = scale - 1;
    bool isFraction = false;
    for (const char c : plainText) {
        isFraction |= isOneOf(c, ".,");
        if (!isDigit(c))
            continue;
        exponent_ += isFraction ? 0 : 1;
        if (c == '0' && digits_.empty())
            --exponent_;
        else
            digits_ += c;
    }
    digits_.resize(digits_.find_last_not_of('0') + 1);
    if (digits_.empty())
        exponent_ = 0;
}

std::size_t ExponentNumber::countPlainDigits() const {
    return exponent_ < 0 ? digits_.size() + static_cast<std::size_t>(-exponent_)
                         : std::max(digits_.size(), static_cast<std::size_t>(exponent_) + 1);
}

std::string ExponentNumber::formatPlain(int scale) const {
    const int exponent = exponent_ - scale;
    if (exponent < 0)
        return sign_ + "0." + std::string(static_cast<std::size_t>(-exponent) - 1, '0') + digits_;
    const std::size_t wholeDigitCount = static_cast<std::size_t>(exponent) + 1;
    if (digits_.size() <= wholeDigitCount)
        return sign_ + digits_ + std::string(wholeDigitCount - digits_.size(), '0');
    return sign_ + digits_.substr(0, wholeDigitCount) + "." + digits_.substr(wholeDigitCount);
}

std::string ExponentNumber::formatInStyle(std::string_view plainText, int scale) const {
    ExponentNumber result;
    result.assignMagnitude(plainText, scale);
    std::string mantissa = result.digits_;
    mantissa.resize(std::max(mantissa.size(), minDecimals_ + 1), '0');
    if (mantissa.size() > 1)
        mantissa.insert(1, 1, point_);
    const char* const positiveSign = showsExponentPlus_ ? "+" : "";
    return std::format("{}{}{}{}{:0{}}", sign_, mantissa, marker_, result.exponent_ < 0 ? "-" : positiveSign,
                       std::abs(result.exponent_), minExponentDigits_);
}

} // namespace mw
