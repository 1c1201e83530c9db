#include "core/detection/object_name.h"

#include "core/detection/leak_scanner.h"
#include "core/detection/lexicon.h"
#include "core/text/ascii.h"
#include "core/text/unicode.h"

#include <re2/re2.h>

namespace mw {
namespace {

struct NameToken {
    std::string_view text;
    std::string folded; ///< Without apostrophes.
};

/// Splits `name` into words at separators and camel-case boundaries. A digit is a token of its own.
std::vector<NameToken> tokenizeObjectName(std::string_view name) {
    const auto isLetter = [](char c) { return isAlpha(c) || isNonAscii(c); };
    std::vector<NameToken> tokens;
    for (std::size_t begin = 0, end = 0; begin < name.size(); begin = end) {
        end = begin + 1;
        if (!isLetter(name[begin]) && !isDigit(name[begin]))
            continue;
        const auto continuesWord = [&] {
            if (name[end] == '\'')
                return end == begin + 1;
            return isLetter(name[end]) && (!isUpper(name[end]) || !isLower(name[end - 1]) ||
                                           isInWordList(name.substr(begin, end - begin), "Mc Mac"));
        };
        while (isLetter(name[begin]) && end < name.size() && continuesWord())
            ++end;
        const std::string_view text = name.substr(begin, end - begin);
        std::erase(tokens.emplace_back(text, fold(text)).folded, '\'');
    }
    return tokens;
}

bool isCommonWord(std::string_view word) {
    constexpr std::uint32_t maxCommonRank = 15'000;
    const Lexicon& lexicon = Lexicon::get();
    const std::uint32_t rank = lexicon.words.find(word);
    return (rank != 0 && rank <= maxCommonRank && word != "smith") || lexicon.groups.find(word) != 0 ||
           lexicon.countries.find(word) == 1;
}

/// Scores `word` from 0, for no given name, to 3, for a frequent one that is no dictionary word.
int scoreGivenName(std::string_view word) {
    const Lexicon& lexicon = Lexicon::get();
    const std::uint32_t rank = lexicon.givenNames.find(word);
    if (rank == 0 || word.size() < 3 || isInWordList(word, "max min jan mar jun sep los las san param"))
        return 0;
    if (isInWordList(word, "april may june august abril julio"))
        return 1;
    if (isCommonWord(word))
        return lexicon.outranksWord(word, rank) ? 2 : static_cast<int>(rank <= 2500);
    if (rank <= (word.size() > 3 ? 4000U : 500U) && lexicon.words.find(word) == 0)
        return 3;
    return word.size() >= 5 || rank <= 500 ? 2 : 0;
}

/// Like `scoreGivenName`. A word in no list scores 1 if `mayBeUnlisted`.
int scoreSurname(std::string_view word, bool mayBeUnlisted) {
    const Lexicon& lexicon = Lexicon::get();
    const std::uint32_t rank = lexicon.surnames.find(word);
    const bool isWord = lexicon.words.find(word) != 0;
    if (isCommonWord(word) || (isWord && rank > 8000)) {
        if (rank == 0 || rank > 1000 || word.size() < 3 ||
            isInWordList(word, "sales branch street day page key post field house lane park church mayo marzo"))
            return 0;
        return 1 + static_cast<int>(lexicon.outranksWord(word, rank)) + static_cast<int>(rank <= 10);
    }
    if (rank != 0 && rank <= (word.size() > 3 ? 8000U : 1000U))
        return word.size() > 2 ? 3 : 1;
    if (rank != 0 && word.size() >= 5)
        return 2;
    return static_cast<int>(mayBeUnlisted && !isWord && word.size() >= (rank != 0 ? 4U : 5U));
}

bool isPlaceName(std::string_view words) {
    const Lexicon& lexicon = Lexicon::get();
    return lexicon.cities.find(words) != 0 || lexicon.regions.find(words) != 0 || lexicon.countries.find(words) != 0;
}

/// Whether `first` and the later token `second` are a title or given name and a surname, in either order.
bool isPersonNamePair(const NameToken& first, const NameToken& second) {
    const std::string_view separator(first.text.end(), second.text.begin());
    if (separator.find_first_of("/:;()[]") != std::string_view::npos || separator.contains(" - ") ||
        isPlaceName(first.folded + " " + second.folded))
        return false;
    const bool isCapitalized = !isLower(second.text.front());
    // `dr_amount` is a debit, and `Sr Analyst` a job title.
    if (isInWordList(first.text, "Mr Mrs Ms Miss Dr Dra Prof Sr Sra Srta Dear Hi Hello Estimado Estimada Hola") &&
        isCapitalized && separator.contains(' ')) {
        return scoreSurname(second.folded, !isInWordList(first.text, "Dr Sr Hi Ms")) >=
                   (isCommonWord(second.folded) ? 2 : 1) ||
               scoreGivenName(second.folded) >= 2;
    }
    const bool areBothWords = isCommonWord(first.folded) && isCommonWord(second.folded);
    const int givenScore = scoreGivenName(first.folded);
    const int surnameScore = scoreSurname(second.folded, isCapitalized || separator == ".");
    // In `Virginia Price` and `Austin Gross`, a place qualifies a word.
    const bool isQualifiedWord = isCommonWord(second.folded) && Lexicon::get().regions.find(first.folded) != 0 &&
                                 Lexicon::get().givenNames.find(first.folded) > 20;
    if (givenScore + surnameScore >= (areBothWords || isQualifiedWord ? 5 : 4))
        return !isQualifiedWord || surnameScore == 3;
    return !areBothWords && scoreSurname(first.folded, false) + scoreGivenName(second.folded) >= 5;
}

bool containsFullName(std::string_view name, const AllowList& allowList) {
    const std::vector<NameToken> tokens = tokenizeObjectName(name);
    const auto isInitialOrParticle = [](const NameToken& token) {
        return (token.text.size() == 1 && isUpper(token.text[0])) || isInWordList(token.folded, "van von der bin");
    };
    for (std::size_t first = 0; first + 1 < tokens.size(); ++first) {
        std::size_t second = first + 1;
        while (second + 1 < tokens.size() && second < first + 3 && isInitialOrParticle(tokens[second]))
            ++second;
        if (isPersonNamePair(tokens[first], tokens[second]) &&
            !allowList.allows({tokens[first].text.begin(), tokens[second].text.end()}) &&
            !allowList.allows(tokens[first].folded + " " + tokens[second].folded))
            return true;
    }
    return false;
}

/// A number without separators or a plus sign is more likely an ID or a timestamp.
bool containsPhoneNumber(std::string_view name, const AllowList& allowList) {
    static const RE2 pattern(R"((?:^|[^\d.+-]|\D[.-])(\+[1-9](?:[ .()-]{0,2}\d){8,14}|)"
                             R"((?:1[ .-])?(?:\([2-9]\d\d\) ?|[2-9]\d\d[ .-])[2-9]\d\d[ .-]\d{4}|)"
                             R"(0[1-9]\d{1,3} \d{3,4} ?\d{3,4}|[6-9]\d\d \d\d \d\d \d\d)(?:$|[^\d.-]|[.-]\D))");
    re2::StringPiece rest(name.data(), name.size());
    for (std::string number; RE2::FindAndConsume(&rest, pattern, &number);) {
        if (!allowList.allows(number))
            return true;
    }
    return false;
}

std::optional<IdentifierType> findIdentifierInName(std::string_view name, const AllowList& allowList) {
    // In a name, an underscore separates words. A run of 14 or more digits is a timestamp that may pass as a card.
    static const RE2 timestamp(R"((?:19|20)\d\d[01]\d[0-3]\d[\d -]{6,}|\b1\d{12}(?:\d{3})?\b)");
    std::string text(name);
    if (!name.contains('@'))
        std::ranges::replace(text, '_', ' ');
    RE2::GlobalReplace(&text, timestamp, " ");
    Arena arena;
    const Cell cell{arena.copy(text).data(), static_cast<std::uint32_t>(text.size()), CellKind::Text};
    return LeakScanner({}, allowList).find({&cell, 1}).transform([](const PatternMatch& match) {
        return match.identifier;
    });
}

} // namespace

std::optional<Message> findPersonInObjectName(std::string_view name, const AllowList& allowList) {
    if (allowList.allows(name))
        return std::nullopt;
    if (name.contains('@') || std::ranges::count_if(name, isDigit) >= 7) {
        if (const std::optional<IdentifierType> identifier = findIdentifierInName(name, allowList))
            return describeIdentifier(*identifier);
        if (containsPhoneNumber(name, allowList))
            return Message(MessageTemplate::tr("a phone number"));
    }
    if (containsFullName(name, allowList))
        return Message(MessageTemplate::tr("a person's name"));
    return std::nullopt;
}

std::optional<std::pair<std::size_t, Message>> findPersonInColumnNames(const Schema& schema,
                                                                       const AllowList& allowList) {
    std::vector<std::size_t> givenNameColumns;
    for (std::size_t column = 0; column < schema.size(); ++column) {
        const std::string& name = schema[column].name;
        if (std::optional<Message> type = findPersonInObjectName(name, allowList))
            return std::pair(column, std::move(*type));
        if (const std::string folded = fold(name);
            scoreGivenName(folded) == 3 && Lexicon::get().regions.find(folded) == 0 && !allowList.allows(name))
            givenNameColumns.push_back(column);
    }
    if (givenNameColumns.size() < 3 || 2 * givenNameColumns.size() < schema.size())
        return std::nullopt;
    return std::pair(givenNameColumns.front(), Message(MessageTemplate::tr("a person's name")));
}

} // namespace mw
