#include "core/detection/column_name.h"

#include "core/detection/header_words.h"
#include "core/detection/lexicon.h"
#include "core/text/ascii.h"
#include "core/text/unicode.h"

namespace mw {
namespace {

using Support = NameAnalysis::Support;

/// Returns the first letter and the consonants of `phrase`, without consecutive duplicates. "brthdt" and "birthdate"
/// have the same skeleton.
std::string computeSkeleton(std::string_view phrase) {
    std::string skeleton;
    for (const char c : phrase) {
        if (skeleton.empty() || (!isOneOf(c, "aeiou") && c != skeleton.back()))
            skeleton += c;
    }
    return skeleton;
}

bool isSubsequence(std::string_view part, std::string_view text) {
    for (const char c : text)
        part.remove_prefix(part.starts_with(c) ? 1 : 0);
    return part.empty();
}

} // namespace

const NameAnalysis::Mention* NameAnalysis::findMention(const Recognizer& recognizer) const {
    const Mention* best = nullptr;
    for (const Mention& mention : mentions) {
        if (mention.recognizer == &recognizer && (best == nullptr || mention.support > best->support))
            best = &mention;
    }
    return best;
}

NameAnalyzer::NameAnalyzer(std::span<const Recognizer* const> recognizers) {
    for (const Recognizer* recognizer : recognizers) {
        forEachSplit(recognizer->columnNames, " ",
                     [&](std::string_view name) { phrases_[name].emplace_back(recognizer, Support::Explicit); });
        forEachSplit(recognizer->columnNameHints, " ",
                     [&](std::string_view hint) { phrases_[hint].emplace_back(recognizer, Support::Hint); });
    }
    for (const auto& [phrase, matches] : phrases_)
        skeletons_.emplace(computeSkeleton(phrase), phrase);
}

std::vector<std::string> NameAnalyzer::splitWords(std::string_view name) {
    name = name.substr(0, 200);
    std::string spaced;
    for (std::size_t i = 0; i < name.size(); ++i) {
        const bool startsWord = isUpper(name[i]) && i > 0 &&
                                (isLower(name[i - 1]) || (isUpper(name[i - 1]) && isLower(charAt(name, i + 1))));
        spaced.append(startsWord ? " " : "").push_back(name[i]);
    }
    std::string folded = fold(spaced);
    std::ranges::replace_if(folded, [](char c) { return !isAlpha(c) && !isNonAscii(c); }, ' ');
    std::vector<std::string> words;
    forEachSplit(folded, " ", [&](std::string_view word) {
        if (!header::isStopWord(word))
            words.emplace_back(word);
    });
    return words;
}

const NameAnalyzer::PhraseMatches* NameAnalyzer::findPhrase(std::string_view phrase) const {
    auto found = phrases_.find(phrase);
    for (const std::string_view plural : {"s", "es"}) {
        if (found == phrases_.end() && phrase.size() > plural.size() + 2 && phrase.ends_with(plural))
            found = phrases_.find(phrase.substr(0, phrase.size() - plural.size()));
    }
    return found == phrases_.end() ? nullptr : &found->second;
}

NameAnalyzer::PhraseMatches NameAnalyzer::matchAbbreviation(std::string_view abbreviation) const {
    const std::string skeleton = computeSkeleton(abbreviation);
    if (skeleton.size() < 3)
        return {};
    std::string_view fullPhrase;
    const auto addCandidate = [&](std::string_view phrase) {
        fullPhrase = fullPhrase.empty() ? phrase : std::min(fullPhrase, phrase);
    };
    for (auto [entry, end] = skeletons_.equal_range(skeleton); entry != end; ++entry) {
        if (isSubsequence(abbreviation, entry->second))
            addCandidate(entry->second);
    }
    const bool isConfident = !fullPhrase.empty() && skeleton.size() >= 4;
    PhraseMatches matches = fullPhrase.empty() ? PhraseMatches() : phrases_.at(fullPhrase);
    for (auto entry = phrases_.lower_bound(abbreviation);
         fullPhrase.empty() && abbreviation.size() >= 4 && entry != phrases_.end() &&
         entry->first.starts_with(abbreviation);
         ++entry)
        matches.insert(matches.end(), entry->second.begin(), entry->second.end());
    for (auto& [recognizer, support] : matches)
        support = isConfident ? support : Support::Hint;
    return matches;
}

bool NameAnalyzer::isKnownWord(std::string_view word) const {
    return findPhrase(word) != nullptr || header::isGenericWord(word) || header::isStopWord(word) ||
           header::expandAbbreviation(word) != word || isInWordList(word, "cust emp pat bill ship") ||
           (word.size() > 2 && Lexicon::get().words.find(word) != 0);
}

/// Appends the parts of a compound `word` such as CUSTHOMEPHONE to `words`. A dictionary word such as "microphone" is
/// not split.
void NameAnalyzer::splitCompoundWord(std::string_view word, std::vector<std::string>& words) const {
    constexpr std::size_t noSplit = 1000;
    // For each offset: the minimum number of known words that form the suffix, and the end of the first of them.
    std::vector<std::pair<std::size_t, std::size_t>> best(word.size() + 1, {noSplit, word.size()});
    best.back().first = 0;
    const bool isAtomic = word.size() < 5 || word.size() > 40 || isKnownWord(word);
    for (std::size_t begin = isAtomic ? 0 : word.size(); begin-- > 0;) {
        for (std::size_t end = word.size(); end >= begin + 2; --end) {
            if (best[end].first + 1 < best[begin].first && isKnownWord(word.substr(begin, end - begin)))
                best[begin] = {best[end].first + 1, end};
        }
    }
    // If the whole word has no split, skip an unknown prefix of up to four characters.
    std::size_t begin = 0;
    while (!isAtomic && best[begin].first > 3 && begin < 4)
        ++begin;
    if (isAtomic || best[begin].first > 3 || (begin > 0 && best[begin].second - begin < 5)) {
        words.emplace_back(word);
        return;
    }
    for (; begin < word.size(); begin = best[begin].second) {
        if (const std::string_view piece = word.substr(begin, best[begin].second - begin); !header::isStopWord(piece))
            words.emplace_back(piece);
    }
}

NameAnalyzer::PhraseMatches NameAnalyzer::matchWords(std::span<const std::string> words) const {
    std::string literalPhrase;
    std::string expandedPhrase;
    for (const std::string& word : words) {
        literalPhrase += word;
        expandedPhrase += header::expandAbbreviation(word);
    }
    for (const std::string& phrase : {literalPhrase, expandedPhrase}) {
        if (const PhraseMatches* matches = findPhrase(phrase))
            return *matches;
    }
    const auto isUnknownWord = [&](const std::string& word) { return word.size() > 1 && !isKnownWord(word); };
    return std::ranges::any_of(words, isUnknownWord) ? matchAbbreviation(literalPhrase) : PhraseMatches();
}

NameAnalysis NameAnalyzer::analyze(std::string_view name) const {
    NameAnalysis analysis;
    std::vector<std::string>& words = analysis.words;
    for (const std::string& word : splitWords(name))
        splitCompoundWord(word, words);

    std::size_t coveredEnd = 0;
    for (std::size_t first = 0; first < words.size(); ++first) {
        // The longest phrase takes precedence, so that "e-mail address" does not match a street address.
        for (std::size_t end = std::min(words.size(), first + 4); end > std::max(first, coveredEnd); --end) {
            for (const auto& [recognizer, support] :
                 matchWords(std::span<const std::string>(words).subspan(first, end - first))) {
                std::string matchedPhrase = words[first];
                for (std::size_t i = first + 1; i < end; ++i)
                    matchedPhrase += " " + words[i];
                analysis.mentions.push_back({recognizer, support, std::move(matchedPhrase)});
                coveredEnd = end;
            }
        }
        const std::string_view word = header::expandAbbreviation(words[first]);
        const bool isCovered = first < coveredEnd;
        const bool isOrdinaryWord = word.size() > 2 && !header::isGenericWord(word) && isKnownWord(word);
        if (header::isPersonWord(word))
            analysis.personWord = word;
        analysis.isMeaningful |= isCovered || isOrdinaryWord;
        analysis.hasOtherWord |= !isCovered && isOrdinaryWord;
        if (!isCovered && header::isQualifierWord(word))
            analysis.qualifierWord = word;
        if (!isCovered && header::isObjectWord(word))
            analysis.objectWord = word;
    }
    analysis.isMeaningful |= !analysis.personWord.empty();
    return analysis;
}

} // namespace mw
