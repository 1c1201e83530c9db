#pragma once

#include <span>
#include <string_view>

namespace mw {

/// A regular expression for one format of a category.
struct TextPattern {
    std::string_view category;
    std::string_view expression; ///< RE2 syntax, matched as Latin-1 bytes.
    float baseScore = 0;         ///< The score if none of `contextWords` precedes the match.
    float contextScore = 0;
    std::string_view contextWords; ///< Folded and space-separated.
    /// Optional. `text` is the match, and `code` is its uppercased letters and digits.
    bool (*validate)(std::string_view text, std::string_view code) = nullptr;
    /// Optional. Returns the part of `match` to report, or an empty view to reject it.
    std::string_view (*extractValue)(std::string_view match) = nullptr;
};

std::span<const TextPattern> getTextPatterns();

/// A fast prefilter: whether a pattern could start with the run of letters from `begin` to `end` in `text`.
bool mayStartPattern(std::string_view text, std::size_t begin, std::size_t end);

} // namespace mw
