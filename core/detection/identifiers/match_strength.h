#pragma once

#include "core/detection/identifiers/key_text.h"

// Models chance: whether text with the key of a known identifier refers to that identifier.
namespace mw {

enum class MatchStrength : std::uint8_t {
    None,
    Weak, ///< It is replaced, but is evidence of a copy only if much of its column matches.
    Strong
};

/// Rates the pieces `first` to `last` of `text`, whose key is that of an identifier of `kind`.
MatchStrength rateMatch(const KeyText& text, std::size_t first, std::size_t last, IdentifierKind kind);

/// Rates `word`, with the key `key`, which is part of the name of the person whom its row is about.
MatchStrength ratePersonWord(std::string_view word, std::string_view key);

/// Whether `key` is more often an ordinary word than a name.
bool isOrdinaryWord(std::string_view key);

/// Whether `words`, which must not be empty, name an organization, as a column of display names may.
bool isOrganizationName(std::span<const std::string_view> words);
bool isInNameLists(std::string_view key);
bool isPlaceName(std::string_view key);

/// Whether `matchCount` matches are very unlikely if `expectedCount` occur by chance.
bool exceedsChance(std::uint64_t matchCount, double expectedCount);

} // namespace mw
