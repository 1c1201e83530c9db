#pragma once

#include "core/masking/algorithms/frameworks.h"

// Helpers for the frameworks that mask character by character.
namespace mw {

Parameter createKeepFirstParameter();
Parameter createKeepLastParameter();

/// Selects the characters to mask, according to the parameters `characters`, `keepFirst` and `keepLast`.
class CharacterSelection {
public:
    explicit CharacterSelection(const Parameters& parameters)
        : digitsOnly_(parameters.getText("characters") == "digits"),
          keepFirstCount_(parameters.getCount("keepFirst")),
          keepLastCount_(parameters.getCount("keepLast")) {}

    [[nodiscard]] bool digitsOnly() const { return digitsOnly_; }
    [[nodiscard]] bool keepsAny() const { return keepFirstCount_ + keepLastCount_ > 0; }
    [[nodiscard]] bool includes(char32_t codePoint) const;
    /// Returns `text` without its kept prefix and suffix; empty if no character would be masked.
    [[nodiscard]] std::span<char> getMaskableSpan(std::span<char> text) const;

private:
    bool digitsOnly_;
    std::size_t keepFirstCount_;
    std::size_t keepLastCount_;
};

/// Whether `text` contains a letter or digit of a non-Latin script.
bool hasNonLatinScript(std::string_view text);
/// Whether `text` has an ASCII digit, and no other numeral or non-Latin letter. Otherwise, masking ASCII digits is
/// insufficient: other numerals would not change, and names could not be distinguished from codes.
bool hasOnlyAsciiDigits(std::string_view text);
/// Fails if the letters of `text`, which the caller leaves unmasked, contain a name or an e-mail address.
Status checkNoPersonalLetters(std::string_view text);

} // namespace mw
