#pragma once

#include "core/detection/identifiers/identifier_matcher.h"
#include "core/masking/algorithm.h"
#include "core/masking/scrambler.h"

namespace mw {

/// Finds the source's known identifiers in the values of one chunk, with their replacements. Not thread-safe.
class KnownMatches {
public:
    /// The arguments must outlive the result. `scrambler` masks a match whose identifier has no masked value.
    static Result<KnownMatches> create(const Batch& batch, const AllowList& allowList, const Scrambler& scrambler);

    /// Returns the matches in `text`, which is in `row`, sorted and without overlaps.
    std::vector<IdentifierMatch> find(std::string_view text, std::size_t row, bool isBinary = false);
    /// Returns the code of the category of `match`.
    [[nodiscard]] std::string_view getCategory(const IdentifierMatch& match) const;

private:
    const Batch* batch_ = nullptr;
    std::shared_ptr<const IdentifierIndex> index_;
    std::unique_ptr<IdentifierMatcher> matcher_; ///< Null if no identifier is known.
    std::string scope_;
};

/// Returns a function that scrambles the letters and digits of a match. `scrambler` must outlive it.
IdentifierMatcher::Scramble createMatchScrambler(const Scrambler& scrambler);

} // namespace mw
