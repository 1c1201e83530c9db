#pragma once

#include "core/detection/text/tokens.h"

// The tagger's features, computed from a token's own text. Any change requires retraining the models and incrementing
// `ModelHeader::currentVersion`.
namespace mw {

using FeatureKey = std::uint64_t;

/// Returns the key of the word vector for `folded`.
FeatureKey computeVectorKey(std::string_view folded);

/// Replaces `keys` with the features of `token`. The first is the word vector's key, and the next
/// `identityFeatureCount` identify the word. The rest (shape, affixes and lexicon ranks) also generalize to unseen
/// words.
void extractTokenFeatures(std::string_view token, std::vector<FeatureKey>& keys);
constexpr std::size_t identityFeatureCount = 2;

/// Returns a key that differs for tokens whose features differ.
FeatureKey computeIdentityKey(std::string_view token);

/// Encodes the line's casing and the preceding space of `token` as an index below `tokenLayoutCount`.
inline std::size_t getLayoutIndex(const Token& token) {
    return (2 * static_cast<std::size_t>(token.casing)) + (token.followsSpace ? 1 : 0);
}
constexpr std::size_t tokenLayoutCount = 6;

} // namespace mw
