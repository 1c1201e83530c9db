#pragma once

#include <optional>
#include <string>
#include <vector>

namespace mw {

/// An RE2 pattern with two additional capturing groups around each repetition that contains a capturing group.
/// RE2 reports only the last iteration of a repeated group; the additional groups show what the others matched.
struct CapturePattern {
    /// Submatch indexes in `pattern`.
    struct Repetition {
        std::size_t runIndex = 0; ///< All iterations.
        std::size_t lastIterationIndex = 0;
    };
    /// A capturing group of the original pattern.
    struct Capture {
        std::size_t index = 0; ///< Its submatch in `pattern`. For a directly repeated group, that of all iterations.
        std::vector<Repetition> enclosingRepetitions;
    };

    std::string pattern;
    std::vector<Capture> captures;
    std::size_t groupCount = 0; ///< Of `pattern`.

    /// Returns nullopt if `original` is invalid, or if RE2 disagrees about the group count of either pattern.
    static std::optional<CapturePattern> rewrite(const std::string& original);
};

} // namespace mw
