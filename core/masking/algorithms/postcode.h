#pragma once

#include "core/masking/scrambler.h"
#include "core/text/buffer.h"

namespace mw {

/// Whether `text` has the layout of a postcode of any country.
bool isPostcode(std::string_view text);
/// Returns the ISO code of the only country that uses the layout of `text`, or an empty string.
std::string_view inferPostcodeCountry(std::string_view text);

/// Permutes postcodes in place, one-to-one, within the rules of their country. Immutable and thread-safe.
class PostcodeScrambler {
public:
    explicit PostcodeScrambler(const SecretKey& key)
        : alphanumericScrambler_(key.derive(key_label::characters)),
          numberPermutation_(key.derive(key_label::numbers)) {}

    void scramble(std::span<const std::span<char>> postcodes) const;

private:
    void scrambleNumbers(std::span<const std::span<char>> codes) const;

    Scrambler alphanumericScrambler_;
    Permutation numberPermutation_;
};

} // namespace mw
