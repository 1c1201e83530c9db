#pragma once

#include "core/crypto/permutation.h"

#include <numeric>

namespace mw {

/// Substitutes letters and digits within their own alphabets, in place and one-to-one. Immutable and thread-safe.
///
/// A text's characters are permuted as one number, so punctuation has no effect and every character affects all others.
/// Above 126 bits the number is split into blocks: the first is permuted with a hash of the others as its tweak, and
/// each other block with a hash of the first block's result.
class Scrambler {
public:
    enum class CharacterSet : std::uint8_t {
        AsciiDigits,
        LettersAndDigits,
        PreserveHex ///< Letters and digits, with A to F as a separate alphabet.
    };

    explicit Scrambler(const SecretKey& key)
        : permutation_(key.derive(key_label::permutation)), chainKey_(key.derive(key_label::chain)) {}

    void scramble(std::span<const std::span<char>> texts, CharacterSet characterSet) const;

    /// Scrambles each of `allTexts` repeatedly until `isDone(index)` is true. If `isDone` tests that the text is in its
    /// original class, this permutes each class within itself. The expected round count is the inverse of the class's
    /// density.
    void cycleWalk(std::span<const std::span<char>> allTexts, CharacterSet characterSet, auto isDone) const {
        std::vector<std::span<char>> texts(allTexts.begin(), allTexts.end());
        std::vector<std::size_t> indexes(allTexts.size());
        std::ranges::iota(indexes, 0);
        while (!texts.empty()) {
            scramble(texts, characterSet);
            std::erase_if(indexes, isDone);
            texts.clear();
            for (const std::size_t index : indexes)
                texts.push_back(allTexts[index]);
        }
    }

private:
    void permuteBlocks(std::vector<Permutation::Number>& blocks, const std::vector<std::size_t>& starts) const;

    Permutation permutation_;
    SecretKey chainKey_;
};

} // namespace mw
