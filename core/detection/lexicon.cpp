#include "core/detection/lexicon.h"

#include "core/common/resource.h"

namespace mw {

const Lexicon& Lexicon::get() {
    static const Lexicon lexicon{
        WordTable(getResource("lexicons/given-names")), WordTable(getResource("lexicons/surnames")),
        WordTable(getResource("lexicons/words")),       WordTable(getResource("lexicons/cities")),
        WordTable(getResource("lexicons/regions")),     WordTable(getResource("lexicons/countries")),
        WordTable(getResource("lexicons/groups")),      WordTable(getResource("lexicons/roles")),
        WordTable(getResource("lexicons/conditions"))};
    return lexicon;
}

bool Lexicon::outranksWord(std::string_view word, std::uint32_t nameRank) const {
    // Running text has far more ordinary words than names, so the name must rank well ahead.
    constexpr std::uint32_t minRankRatio = 12;
    const std::uint32_t wordRank = words.find(word);
    return nameRank != 0 && (wordRank == 0 || wordRank > minRankRatio * nameRank);
}

bool Lexicon::isUnambiguousName(std::string_view word) const {
    constexpr std::uint32_t maxCommonRank = 5000;
    const auto isCommon = [&](std::uint32_t rank) { return rank <= maxCommonRank && outranksWord(word, rank); };
    return word.size() > 2 && (isCommon(givenNames.find(word)) || isCommon(surnames.find(word)));
}

} // namespace mw
