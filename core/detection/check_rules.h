#pragma once

#include <optional>
#include <string_view>

// Check digit algorithms. Each takes the identifier in uppercase without punctuation, and also validates its length.
namespace mw::check {

/// The position and the expected value of an identifier's check characters.
struct CheckField {
    std::size_t offset = 0;
    std::size_t size = 1;
    int expected = -1; ///< An index into `alphabet`, or a two-digit number; -1 if no value is valid.
    std::string_view alphabet = "0123456789";
    int alternative = -1; ///< A second valid value, or -1.

    [[nodiscard]] int valueCount() const { return size == 2 ? 100 : static_cast<int>(alphabet.size()); }
    /// Returns the field's value in `text`, or -1 for a character outside `alphabet`.
    [[nodiscard]] int readValue(std::string_view text) const;
    [[nodiscard]] bool passes(std::string_view text) const;
};

/// A check digit algorithm. Detection validates values with it, and masking recomputes their check digits.
struct CheckRule {
    /// Returns nullopt if `text` does not have the identifier's format.
    std::optional<CheckField> (*computeField)(std::string_view text);

    bool operator()(std::string_view text) const {
        const std::optional<CheckField> field = computeField(text);
        return field && field->passes(text);
    }
};

extern const CheckRule luhn; ///< For 12 to 19 digits.
extern const CheckRule iban;
extern const CheckRule usDea;
extern const CheckRule usNpi;
extern const CheckRule usRouting;
extern const CheckRule ukNhs;
extern const CheckRule esNif;
extern const CheckRule sgNric;
extern const CheckRule auAbn;
extern const CheckRule auAcn;
extern const CheckRule auTfn;
extern const CheckRule auMedicare;
extern const CheckRule brCpf;
extern const CheckRule brCnpj;

/// Whether a card scheme issues numbers with the prefix and length of `digits`.
bool hasCardIssuer(std::string_view digits);
bool isCardNumber(std::string_view digits);

/// Returns the IBAN length for the ISO code `country`, or 0 if the country has no IBANs.
std::size_t getIbanLength(std::string_view country);

/// Accepts area numbers 900 to 999, which are ITINs and are frequent in test data.
bool isUsSsn(std::string_view digits);
bool isUsItin(std::string_view digits);

} // namespace mw::check
