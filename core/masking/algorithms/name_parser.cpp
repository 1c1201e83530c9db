#include "core/masking/algorithms/name_parser.h"

#include "core/text/ascii.h"
#include "core/text/unicode.h"

#include <span>
#include <unordered_set>

namespace mw {
namespace {

using Role = NameWord::Role;

bool isWordListed(std::string_view word, std::string_view list) {
    std::string storage;
    return word.size() <= 5 &&
           isInWordList(fold(word.substr(0, word.size() - (word.ends_with('.') ? 1 : 0)), storage), list);
}

void mergeWithNextWord(std::vector<NameWord>& words, std::size_t first) {
    words[first].text = {words[first].text.begin(), words[first + 1].text.end()};
    words.erase(words.begin() + static_cast<std::ptrdiff_t>(first) + 1);
}

void splitIntoWords(std::string_view text, std::vector<NameWord>& words) {
    words.clear();
    const std::size_t comma = text.find(',');
    const auto isSeparator = [](char c) { return c <= ' ' ? !isNonAscii(c) : !isAlnum(c) && !isOneOf(c, "-'."); };
    for (std::size_t offset = skipWhile(text, 0, isSeparator); offset < text.size();
         offset = skipWhile(text, offset, isSeparator)) {
        const std::size_t begin = std::exchange(offset, skipWhile(text, offset, std::not_fn(isSeparator)));
        if (const std::string_view word = text.substr(begin, offset - begin); word.size() > 1 || isAlnum(word[0]))
            words.push_back({word, Role::Given, begin > comma});
    }
}

bool isSuffixWord(std::string_view word) {
    return isWordListed(word, "jr sr ii iii iv phd md esq");
}

bool isTitleWord(std::string_view word, Language language) {
    return isWordListed(word, "mr mrs ms miss mx dr dra prof sr sra srta dna sir rev") ||
           (language == Language::Spanish && isWordListed(word, "don dona"));
}

/// Whether the trailing word at `index` is a suffix. Ii and Iv are also surnames, and Md abbreviates Muhammad: they are
/// suffixes only if they are not capitalised like a name, and the words before them are a complete name.
bool isSuffixAt(std::span<const NameWord> words, std::size_t index, Language language) {
    const std::string_view word = words[index].text;
    if (!isWordListed(word, "ii iv md"))
        return isSuffixWord(word);
    if (isWordListed(words[index - 1].text, "jr sr iii phd esq") && index > 1)
        return true;
    if (isUpper(word[0]) && isLower(word[1]))
        return false;
    const bool hasTitle = isTitleWord(words[0].text, language);
    return index > (hasTitle ? 2 : 1) ||
           (index == 2 && isWordListed(words[0].text, "dr dra") && isWordListed(word, "md"));
}

/// The frozen Spanish name lists, folded.
struct FoldedSpanishNames {
    std::unordered_set<std::string> givenNames;
    std::unordered_set<std::string> surnames;

    explicit FoldedSpanishNames(const NameLists& lists) {
        for (const WordTable* list : {&lists.spanishFemale, &lists.spanishMale, &lists.spanishSurnames}) {
            for (std::uint32_t index = 0; index < list->size(); ++index)
                (list == &lists.spanishSurnames ? surnames : givenNames).insert(fold((*list)[index]));
        }
    }
};

/// Whether Don or Dona before the non-empty `followingWords` is the honorific, which precedes a Spanish given name,
/// and not the English given name.
bool isSpanishHonorific(std::span<const NameWord> followingWords, const NameLists& lists) {
    static const FoldedSpanishNames spanish(lists);
    const auto isListedIn = [](const WordTable& list, const NameWord& word) {
        std::string capitalized = foldCase(word.text);
        capitalized[0] = toUpper(capitalized[0]);
        return list.find(capitalized) != 0;
    };
    while (followingWords.back().role == Role::Suffix && followingWords.size() > 1)
        followingWords = followingWords.first(followingWords.size() - 1);
    const NameWord& first = followingWords.front();
    const NameWord& last = followingWords.back();
    const bool hasSpanishGivenName = spanish.givenNames.contains(fold(first.text));
    if (followingWords.size() == 1)
        return hasSpanishGivenName && !isListedIn(lists.surnames, first);
    if (std::ranges::any_of(followingWords.subspan(1),
                            [](const NameWord& word) { return spanish.surnames.contains(fold(word.text)); }))
        return true;
    return !isListedIn(lists.surnames, last) &&
           (hasSpanishGivenName || (!isListedIn(lists.male, first) && !isListedIn(lists.female, first)));
}

/// Whether the leading word at `index`, which is not the last, is a title. Some titles are also names.
bool isTitleAt(std::span<const NameWord> words, std::size_t index, Language language, const NameLists& lists) {
    const NameWord& word = words[index];
    if (!isTitleWord(word.text, language))
        return false;
    if (word.text.ends_with('.') || !isAscii(word.text) || !isWordListed(word.text, "sra dra sir miss rev don dona"))
        return true;
    const bool precedesComma = word.isAfterComma != words[index + 1].isAfterComma;
    const bool followsInitial = index > 0 && word.isAfterComma == words[index - 1].isAfterComma &&
                                words[index - 1].text.size() == 2 && !isWordListed(words[index - 1].text, "d");
    if (precedesComma || followsInitial)
        return false;
    if (!isWordListed(word.text, "don dona"))
        return true;
    // In "Pérez, Don Juan" the surname is before the comma.
    if (word.isAfterComma) {
        std::vector<NameWord> reordered(std::from_range, words.subspan(index + 1));
        reordered.push_back(words[0]);
        return isSpanishHonorific(reordered, lists);
    }
    return isSpanishHonorific(words.subspan(index + 1), lists);
}

/// Assigns the title and suffix roles, and merges each particle with its surname.
void classifyAffixes(std::vector<NameWord>& words, Language language, const NameLists& lists) {
    for (std::size_t i = words.size(); i-- > 0 && words.size() > 1;) {
        NameWord& word = words[i];
        const bool isLast = i + 1 == words.size() || words[i + 1].role == Role::Suffix;
        const bool isFirst =
            i == 0 || word.isAfterComma != words[i - 1].isAfterComma || words[i - 1].text.ends_with('.');
        if (word.text.size() > 6)
            continue;
        if (isLast && i > 0 && isSuffixAt(words, i, language)) {
            word.role = Role::Suffix;
        } else if (!isLast && isFirst && isTitleAt(words, i, language, lists)) {
            word.role = Role::Title;
        } else if (!isLast && word.isAfterComma == words[i + 1].isAfterComma && (i > 0 || words.back().isAfterComma) &&
                   isWordListed(word.text,
                                "de del la las los da das do dos di van von der den ter le du bin al el st")) {
            mergeWithNextWord(words, i);
        }
    }
}

} // namespace

void parseName(std::string_view text, Language language, const NameLists& lists, std::vector<NameWord>& words) {
    splitIntoWords(text, words);
    classifyAffixes(words, language, lists);
    std::string storage;
    const auto inferWordSex = [&](const NameWord& word) { return lists.inferSex(fold(word.text, storage)); };
    const auto isUnclassified = [](const NameWord& word) { return word.role == Role::Given; };
    const auto count = static_cast<std::size_t>(std::ranges::count_if(words, isUnclassified));
    const auto first = static_cast<std::size_t>(std::ranges::find_if(words, isUnclassified) - words.begin());
    if (count == 0)
        return;

    const bool isSurnameFirst = !words[first].isAfterComma && std::ranges::any_of(words, [&](const NameWord& word) {
        return isUnclassified(word) && word.isAfterComma;
    });
    std::size_t surnames = 1;
    if (count == 1) {
        surnames = first > 0 || inferWordSex(words[0]) == Sex::Unknown ? 1 : 0;
    } else if (count > 2 && !isSurnameFirst) {
        const NameWord& penultimate = words[first + count - 2];
        const bool isInitial = penultimate.text.size() <= 2;
        surnames = !isInitial && (language == Language::Spanish || inferWordSex(penultimate) == Sex::Unknown) ? 2 : 1;
    }
    std::size_t seen = 0;
    for (NameWord& word : words) {
        if (isUnclassified(word) && (isSurnameFirst ? !word.isAfterComma : ++seen > count - surnames))
            word.role = Role::Surname;
    }

    // Two given names are merged in Spanish, and if their sexes differ: José María is male.
    for (std::size_t i = 0; i + 1 < words.size() && count > 2; ++i) {
        if (isUnclassified(words[i]) && isUnclassified(words[i + 1]) && words[i + 1].text.size() > 2 &&
            words[i].text.end() + 1 == words[i + 1].text.begin()) {
            const Sex second = inferWordSex(words[i + 1]);
            if (language == Language::Spanish ||
                (second != Sex::Unknown && inferWordSex(words[i]) != Sex::Unknown && inferWordSex(words[i]) != second))
                mergeWithNextWord(words, i);
        }
    }
}

} // namespace mw
