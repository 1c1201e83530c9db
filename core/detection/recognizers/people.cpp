#include <utility>

#include "core/detection/lexicon.h"
#include "core/detection/recognizers/recognizers.h"
#include "core/text/ascii.h"
#include "core/text/unicode.h"

namespace mw {
namespace {

constexpr std::string_view titlesAndParticles =
    "mr mrs ms miss mx dr dra prof sr sra srta don dona dna lic ing sir dame rev jr ii iii iv md phd esq "
    "de del la las los y da das do dos di van von der den ter ten le du bin binti ibn al el st";
constexpr std::string_view companyWords =
    "inc llc llp ltd limited plc corp corporation company co gmbh ag sa sl slu srl bv pty group holdings partners "
    "associates sons brothers bank university college school hospital clinic institute foundation hotel band "
    "fc cf industries enterprises services solutions systems technologies foods motors store shop market restaurant";

bool hasNameShape(const ValueFeatures& value) {
    return value.letterCount > 0 && value.digitCount == 0 && value.layout.size() <= 80 && value.hasOnly(" .,-'()/\"") &&
           !value.isBoolean();
}

/// Returns the words of `value` without titles, particles and initials.
std::vector<std::string_view> getNameWords(const ValueFeatures& value) {
    std::vector<std::string_view> words = value.splitWords();
    if (words.size() > 1)
        std::erase_if(words,
                      [](std::string_view word) { return word.size() == 1 || isInWordList(word, titlesAndParticles); });
    return words;
}

std::uint32_t findNameRank(const WordTable& names, std::string_view word) {
    const std::uint32_t rank = names.find(word);
    if (rank != 0 || !word.contains('\''))
        return rank;
    std::string joined(word);
    std::erase(joined, '\'');
    return names.find(joined);
}

/// Whether `word` has a suffix that only surnames have, in Slavic, Nordic, Greek and other languages.
bool endsLikeSurname(std::string_view word) {
    bool found = false;
    forEachSplit("ova eva ski ska sky cki wicz vic vich enko chuk sson ssen dottir poulos akis idis escu yan shvili "
                 "dze oglu nen",
                 " ",
                 [&](std::string_view ending) { found |= word.size() > ending.size() + 2 && word.ends_with(ending); });
    return found;
}

MatchLevel matchNameWord(std::string_view word, const WordTable& names) {
    const Lexicon& lexicon = Lexicon::get();
    const std::uint32_t rank = findNameRank(names, word);
    if (lexicon.outranksWord(word, rank))
        return (word.size() > 2 || rank < 5000) && lexicon.groups.find(word) == 0 ? MatchLevel::Valid
                                                                                  : MatchLevel::Possible;
    constexpr std::uint32_t maxWellKnownRank = 4000;
    if (lexicon.words.find(word) != 0)
        return rank != 0 && rank < maxWellKnownRank ? MatchLevel::Possible : MatchLevel::Unlikely;
    return &names == &lexicon.surnames && endsLikeSurname(word) ? MatchLevel::Valid : MatchLevel::Possible;
}

/// Matches a given name or a surname of one or more words against `primaryNames`. A word that is far more frequent in
/// `otherNames` is at most `MatchLevel::Possible`.
MatchLevel matchNamePart(const ValueFeatures& value, const WordTable& primaryNames, const WordTable& otherNames) {
    // Test data generators append numbers to names, as in Yelena805.
    const std::size_t numberOffset = value.text.size() - std::min(value.digitCount, value.text.size());
    if (value.digitCount > 0 && value.digitCount <= 3 && numberOffset > 2 && isUpper(value.text[0]) &&
        isLower(value.text[1]) && skipWhile(value.text, numberOffset, isDigit) == value.text.size() &&
        value.text[numberOffset - 1] != ' ')
        return matchNamePart(ValueFeatures(value.text.substr(0, numberOffset), value.language), primaryNames,
                             otherNames);
    if (!hasNameShape(value))
        return value.letterCount > 1 && value.digitCount < 6 && value.hasOnly(" _-") && !value.isBoolean()
                   ? MatchLevel::Unlikely
                   : MatchLevel::No;
    const std::vector<std::string_view> words = getNameWords(value);
    MatchLevel lowestLevel = words.empty() || words.size() > 3 ? MatchLevel::Unlikely : MatchLevel::Valid;
    for (const std::string_view word : words) {
        const std::uint32_t otherRank = otherNames.find(word);
        const bool belongsToOther = otherRank != 0 && findNameRank(primaryNames, word) > (6 * otherRank) + 300;
        lowestLevel = std::min({lowestLevel, matchNameWord(word, primaryNames),
                                belongsToOther ? MatchLevel::Possible : MatchLevel::Valid});
    }
    return lowestLevel;
}

/// Chinese, Japanese and Korean names: a surname of one or two characters, then the given name, without a space.
bool isEastAsianName(std::string_view word) {
    constexpr std::size_t characterBytes = 3;
    if (word.size() < 2 * characterBytes || word.size() > 8 * characterBytes ||
        static_cast<unsigned char>(word[0]) < 0xE1)
        return false;
    const Lexicon& lexicon = Lexicon::get();
    for (std::size_t size = characterBytes; size <= 3 * characterBytes && size < word.size(); size += characterBytes) {
        if (lexicon.surnames.find(word.substr(0, size)) != 0 &&
            (word.size() - size <= 2 * characterBytes || lexicon.givenNames.find(word.substr(size)) != 0))
            return true;
    }
    return false;
}

MatchLevel matchFullName(const ValueFeatures& value) {
    const Lexicon& lexicon = Lexicon::get();
    if (!hasNameShape(value))
        return std::min(MatchLevel::Unlikely, matchNamePart(value, lexicon.givenNames, lexicon.surnames));
    const std::vector<std::string_view> allWords = value.splitWords();
    const std::vector<std::string_view> words = getNameWords(value);
    if (words.empty() || words.size() > 5 ||
        std::ranges::any_of(allWords, [](std::string_view word) { return isInWordList(word, companyWords); }))
        return MatchLevel::Unlikely;
    const auto matchAnyName = [&](std::string_view word) {
        return std::max(matchNameWord(word, lexicon.givenNames), matchNameWord(word, lexicon.surnames));
    };
    if (words.size() == 1) {
        // Mr Voss, M. Voss
        const bool hasTitleOrInitial =
            allWords.size() > 1 && (allWords[0].size() == 1 || allWords.back().size() == 1 ||
                                    isInWordList(allWords[0], "mr mrs ms miss dr dra sr sra"));
        return isEastAsianName(words[0])
                   ? MatchLevel::Valid
                   : std::min(matchAnyName(words[0]), hasTitleOrInitial ? MatchLevel::Valid : MatchLevel::Possible);
    }
    if (lexicon.cities.find(value.folded) != 0 || lexicon.regions.find(value.folded) != 0 ||
        lexicon.countries.find(value.folded) != 0)
        return MatchLevel::Unlikely;
    const auto matchNamePair = [&](std::string_view given, std::string_view surname) {
        const MatchLevel first = matchNameWord(given, lexicon.givenNames);
        const MatchLevel last = matchNameWord(surname, lexicon.surnames);
        const bool bothListed = lexicon.givenNames.find(given) != 0 && findNameRank(lexicon.surnames, surname) != 0;
        if (std::min(first, last) == MatchLevel::Unlikely)
            return std::max(first, last) == MatchLevel::Valid && bothListed ? MatchLevel::Possible
                                                                            : MatchLevel::Unlikely;
        // Rare given names are brands too, so they need a known surname.
        constexpr std::uint32_t maxCommonRank = 8000;
        const bool isConfident =
            bothListed || last == MatchLevel::Valid || lexicon.givenNames.find(given) <= maxCommonRank;
        return (first == MatchLevel::Valid && isConfident) || (last == MatchLevel::Valid && bothListed)
                   ? MatchLevel::Valid
                   : MatchLevel::Possible;
    };
    const bool hasOrdinaryMiddleWord = std::any_of(words.begin() + 1, words.end() - 1, [&](std::string_view word) {
        return matchAnyName(word) == MatchLevel::Unlikely;
    });
    if (hasOrdinaryMiddleWord)
        return MatchLevel::Unlikely;
    // In surname-first order, as in lists and much of Asia, the surname must be in the lexicon.
    const std::size_t comma = value.folded.find(',');
    const auto afterComma = std::ranges::find_if(
        words, [&](std::string_view word) { return std::cmp_greater(word.data() - value.folded.data(), comma); });
    const MatchLevel reversed = matchNamePair(afterComma == words.end() ? words.back() : *afterComma, words.front());
    const bool canStartWithSurname = afterComma != words.end() || findNameRank(lexicon.surnames, words.front()) != 0;
    return std::max(matchNamePair(words.front(), words.back()),
                    canStartWithSurname ? reversed : std::min(reversed, MatchLevel::Possible));
}

MatchLevel matchInitial(const ValueFeatures& value) {
    const bool isSingle = value.layout == "A" || value.layout == "A.";
    const bool isDotted = value.layout == "A." || value.layout == "A.A." || value.layout == "A. A.";
    return toMatchLevel(value.digitCount == 0 && value.letterCount > 0 && value.letterCount <= 4, isSingle || isDotted);
}

} // namespace

bool containsPersonName(std::string_view text) {
    const Lexicon& lexicon = Lexicon::get();
    bool afterGivenName = false;
    bool found = false;
    forEachSplit(text, " \t\r\n", [&](std::string_view piece) {
        const std::string_view word =
            piece.substr(0, skipWhile(piece, 0, [](char c) { return isAlpha(c) || isNonAscii(c); }));
        const bool isCapitalized = word.size() > 2 && detectLetterCase(word) == LetterCase::Mixed && !isLower(word[0]);
        const std::string folded = isCapitalized ? fold(word) : "";
        found |= afterGivenName && isCapitalized && matchNameWord(folded, lexicon.surnames) == MatchLevel::Valid;
        afterGivenName = word == piece && lexicon.givenNames.find(folded) != 0 && lexicon.isUnambiguousName(folded);
    });
    return found;
}

std::vector<Recognizer> createPersonRecognizers() {
    const std::string generalHints = "name nombre nom nome";
    const std::string roles = " createdby modifiedby updatedby approvedby signedby receivedby assignedto nextofkin";
    return {
        {.id = "given-name",
         .category = "PERSON",
         .label = MessageTemplate::tr("Given name"),
         .validValuesLabel = MessageTemplate::tr("known given names"),
         .columnNames =
             "firstname fname firstnm givenname forename christianname middlename mname midname middlenm nickname "
             "preferredname namefirst namemiddle namegiven nombrepila primernombre segundonombre prenom vorname vorna",
         .columnNameHints = generalHints + roles + " first given middle fn",
         .test =
             [](const ValueFeatures& value) {
                 return matchNamePart(value, Lexicon::get().givenNames, Lexicon::get().surnames);
             },
         .weights = weight_presets::listed,
         .contextGroup = ContextGroup::People,
         .headerCheck = HeaderCheck::UnknownName,
         .suggestions = {"FirstName", "FirstName", "Spanish FirstName"}},
        {.id = "surname",
         .category = "PERSON",
         .label = MessageTemplate::tr("Surname"),
         .validValuesLabel = MessageTemplate::tr("known surnames"),
         .columnNames =
             "lastname lname lastnm surname familyname maidenname maiden birthname namelast namefamily apellido "
             "apell nachname nachn cognome sobrenome",
         .columnNameHints = generalHints + roles + " last family ln ape",
         .test =
             [](const ValueFeatures& value) {
                 return matchNamePart(value, Lexicon::get().surnames, Lexicon::get().givenNames);
             },
         .weights = weight_presets::listed,
         .contextGroup = ContextGroup::People,
         .headerCheck = HeaderCheck::UnknownName,
         .suggestions = {"LastName", "LastName", "Spanish LastName"}},
        {.id = "full-name",
         .category = "PERSON",
         .label = MessageTemplate::tr("Full name"),
         .validValuesLabel = MessageTemplate::tr("people's names"),
         .columnNames =
             "fullname personname legalname contactname patientname employeename studentname cardholder "
             "cardholdername nameoncard nombrecompleto nombreapellido apellidosnombre nombrecontacto nombrepaciente "
             "nombreempleado",
         .columnNameHints = generalHints + roles,
         .test = matchFullName,
         .weights = weight_presets::listed,
         .contextGroup = ContextGroup::People,
         .headerCheck = HeaderCheck::UnknownName,
         .checksMemberNames = true,
         .suggestions = {"FullName", "FullName", "Spanish FullName"}},
        {.id = "title",
         .category = "SENSITIVE_ATTRIBUTE",
         .label = MessageTemplate::tr("Title"),
         .validValuesLabel = MessageTemplate::tr("titles such as Mr and Ms"),
         .test =
             [](const ValueFeatures& value) {
                 const std::vector<std::string_view> words = value.splitWords();
                 return toMatchLevel(
                     words.size() == 1 && (isInWordList(words[0], titlesAndParticles) || words[0] == "d"),
                     !words.empty() && isInWordList(words[0], "mr mrs ms miss sr sra srta don dona dna"));
             },
         .suggestions = {"Title", "Null Secure Lookup"}},
        {.id = "initial",
         .category = "PERSON",
         .label = MessageTemplate::tr("Initial"),
         .validValuesLabel = MessageTemplate::tr("initials"),
         .columnNames = "middleinitial firstinitial initials middlename midinit minit iniciales",
         .columnNameHints = "initial mi inicial",
         .test = matchInitial,
         .weights = {0.5, 0.9, 0.45, 5.2},
         .contextGroup = ContextGroup::People,
         .suggestions = {"FirstName", "FirstName", "Spanish FirstName"}},
    };
}

} // namespace mw
