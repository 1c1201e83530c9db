#pragma once

#include <optional>
#include <string>

namespace mw {

/// A number in scientific notation, such as `1.25e+06`, `1.0E-5` or `1,25E+06`, with its formatting style.
class ExponentNumber {
public:
    /// Unless `isTypedNumber`, text that is more likely a code is rejected: without a decimal point or a `+`, only
    /// `1e300` and `1E-7` are numbers, and `5E10`, `12e45` and `12E-4` are not.
    static std::optional<ExponentNumber> parse(std::string_view text, bool isTypedNumber);

    [[nodiscard]] bool isNegative() const { return sign_ == "-"; }
    /// The power of ten of the first significant digit; 0 for zero.
    [[nodiscard]] int exponent() const { return exponent_; }
    /// The number of digits in `formatPlain()`.
    [[nodiscard]] std::size_t countPlainDigits() const;
    /// Formats the number divided by 10^`scale` in the shortest form without an exponent, with `.` as its decimal
    /// point.
    [[nodiscard]] std::string formatPlain(int scale = 0) const;
    /// Formats `plainText` times 10^`scale` in this number's style, with its sign and without rounding.
    [[nodiscard]] std::string formatInStyle(std::string_view plainText, int scale = 0) const;

private:
    /// Sets `digits_` and `exponent_` to the magnitude of `plainText` times 10^`scale`.
    void assignMagnitude(std::string_view plainText, int scale);

    std::string sign_;
    std::string digits_; ///< Without leading or trailing zeros; empty for zero.
    int exponent_ = 0;

    char point_ = '.';
    char marker_ = 'e';
    bool showsExponentPlus_ = false;
    std::size_t minDecimals_ = 0;
    std::size_t minExponentDigits_ = 1;
};

} // namespace mw
