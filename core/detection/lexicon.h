#pragma once

#include "core/text/word_table.h"

namespace mw {

/// Tables from folded words to frequency ranks: 1 is the most frequent, and 0 means absent. Immutable and thread-safe.
struct Lexicon {
    WordTable givenNames;
    WordTable surnames;
    WordTable words; ///< Ordinary English and Spanish.
    WordTable cities;
    WordTable regions;
    WordTable countries;  ///< 1 for a name, 2 for an ISO code.
    WordTable groups;     ///< Nationalities, ethnic groups, religions and political leanings.
    WordTable roles;      ///< Words for a person, such as "reviewer".
    WordTable conditions; ///< Illnesses, injuries and disabilities.

    static const Lexicon& get();

    /// Whether `word`, which has `nameRank` in a name list, is more frequent as a name than as a dictionary word.
    [[nodiscard]] bool outranksWord(std::string_view word, std::uint32_t nameRank) const;
    /// Whether `word` is a frequent given name or surname, and not mainly a dictionary word.
    [[nodiscard]] bool isUnambiguousName(std::string_view word) const;
};

} // namespace mw
