#pragma once

#include <array>
#include <cstdint>
#include <vector>

namespace mw {

/// The frozen sets of letters and digits, of all scripts, within which characters are substituted. The members of a set
/// have the same case and UTF-8 length. Immutable and thread-safe.
class Alphabets {
public:
    struct AlphabetPosition {
        std::uint32_t alphabet = 0;
        std::uint32_t index = 0;
        std::uint32_t size = 0; ///< The alphabet's size; 0 for a character in no alphabet, such as punctuation.
        bool isLatin = true;
    };

    static const Alphabets& get();

    [[nodiscard]] AlphabetPosition findPosition(char32_t codePoint) const;
    [[nodiscard]] char32_t getCodePoint(std::uint32_t alphabet, std::uint32_t index) const;

private:
    Alphabets();

    struct Run {
        char32_t first;
        char32_t last;
        AlphabetPosition position; ///< The position of `first`.
    };
    static AlphabetPosition getPositionInRun(char32_t codePoint, const Run& run);

    // Latin, Greek, Cyrillic, Hebrew and Arabic use direct lookup; other scripts use binary search.
    std::array<AlphabetPosition, 0x800> twoBytePositions_;
    std::vector<std::vector<char32_t>> members_;
    std::vector<Run> runsByCodePoint_;
    std::vector<std::vector<Run>> runsByAlphabet_;
};

} // namespace mw
