#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace mw {

/// A run of letters and digits, any other visible character, or a line break.
struct Token {
    /// The letter case of the token's line. Capitalization is informative only in `Mixed`.
    enum class Casing : std::uint8_t { Mixed, Lower, Upper };

    std::uint32_t begin = 0;
    std::uint32_t end = 0;
    bool isWord = false;
    bool followsSpace = false;
    bool followsBreak = false; ///< Preceded by markup or a line break, which a finding must not span.
    Casing casing = Casing::Mixed;

    [[nodiscard]] std::string_view slice(std::string_view text) const { return text.substr(begin, end - begin); }
};

/// Replaces `tokens` with those of `text`. Simple HTML tags and JSON escapes are treated as spaces or line breaks.
void tokenize(std::string_view text, std::vector<Token>& tokens);

} // namespace mw
