#pragma once

#include <cstdint>
#include <string_view>

namespace mw {

/// A span of personal data in a text.
struct TextFinding {
    std::uint32_t begin = 0; ///< In bytes.
    std::uint32_t end = 0;
    std::string_view category;   ///< The category code; valid for the detector's lifetime.
    float score = 0;             ///< The probability that the finding is correct.
    bool isPatternMatch = false; ///< Found by a pattern instead of the tagger.

    [[nodiscard]] std::string_view slice(std::string_view text) const { return text.substr(begin, end - begin); }
    /// Rounded up, so that it is never below the threshold that it passed.
    [[nodiscard]] int percent() const { return static_cast<int>((100 * score) + 0.999F); }
};

} // namespace mw
