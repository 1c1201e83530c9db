#include "core/detection/identifiers/match_strength.h"

#include "core/detection/lexicon.h"
#include "core/text/ascii.h"
#include "core/text/unicode.h"

#include <boost/math/special_functions/gamma.hpp>

#include <ranges>

namespace mw {
namespace {

bool isPlaceholderWord(std::string_view key) {
    return isInWordList(
        key,
        "test tester testing user username login admin administrator root guest anonymous anon unknown system demo "
        "sample example default deleted removed customer client contact first last name firstname "
        "lastname no not none null na available applicable walk in dummy super superuser owner "
        "support api bot usuario prueba administrador cliente desconocido anonimo sin nombre apellido");
}

bool isOrganizationWord(std::string_view key) {
    return isInWordList(key, "inc llc ltd plc gmbh corp corporation company co sa sl srl group organization "
                             "organisation foundation association "
                             "institute university school college academy center centre society club team services "
                             "systems solutions partners fund trust network alliance department bank hospital");
}

/// Many rows have 0000000000, 1234567890 or 5000000 in place of a real number.
MatchStrength rateNumber(std::string_view digits, bool isGrouped) {
    // A short number has one differing digit by chance, as 446444 does.
    const std::ptrdiff_t maxOtherDigitCount = digits.size() >= minLongNumberDigits ? 1 : 0;
    if (std::ranges::count(digits, digits[digits.size() / 2]) + maxOtherDigitCount >= std::ssize(digits))
        return MatchStrength::None;
    const bool isSequence =
        std::string_view("01234567890").contains(digits) || std::string_view("9876543210").contains(digits);
    return isSequence || (!isGrouped && digits.ends_with("0000")) ? MatchStrength::Weak : MatchStrength::Strong;
}

bool startsWithCapital(std::string_view word) {
    std::size_t offset = 0;
    return !isLowercaseLetter(decodeCodePoint(word, offset));
}

/// The pieces of a match.
struct MatchedRange {
    const KeyText& text;
    std::size_t first;
    std::size_t last;

    [[nodiscard]] auto getKeys() const {
        return std::views::iota(first, last + 1) | std::views::transform([this](std::size_t piece) -> std::string_view {
                   return text.getKey(piece, piece);
               });
    }
    [[nodiscard]] bool hasGap(KeyText::Gap gap) const {
        return std::ranges::contains(std::span(text.pieces()).subspan(first + 1, last - first), gap,
                                     &KeyText::Piece::gap);
    }
    /// Whether letters or digits adjoin it.
    [[nodiscard]] bool isPartOfWord() const {
        const auto& pieces = text.pieces();
        return pieces[first].gap == KeyText::Gap::None ||
               (last + 1 < pieces.size() && pieces[last + 1].gap == KeyText::Gap::None);
    }
};

MatchStrength rateName(const MatchedRange& range) {
    if (std::ranges::all_of(range.getKeys(), isPlaceholderWord) ||
        std::ranges::any_of(range.getKeys(), isOrganizationWord))
        return MatchStrength::None;
    if (const std::string_view key = range.text.getKey(range.first, range.last); range.first == range.last)
        return isOrdinaryWord(key) || isInNameLists(key) ? MatchStrength::None : MatchStrength::Strong;
    // Dictionary words in a longer title, such as Rose Wood Sofa, more often name a thing.
    const auto isDictionaryWord = [](std::string_view key) { return Lexicon::get().words.find(key) != 0; };
    if (const std::size_t next = range.last + 1;
        next < range.text.pieces().size() &&
        range.text.pieces()[next].begin == range.text.pieces()[range.last].end + 1 &&
        range.text.pieces()[next].gap == KeyText::Gap::Space &&
        startsWithCapital(range.text.getText(range.first, range.first)) && isUpper(range.text.getText(next, next)[0]) &&
        std::ranges::all_of(range.getKeys(), isDictionaryWord))
        return MatchStrength::Weak;
    if (!std::ranges::all_of(range.getKeys(), isOrdinaryWord))
        return MatchStrength::Strong;
    // Ordinary words are a name only if they are written as one.
    const bool isWrittenAsName = (startsWithCapital(range.text.getText(range.first, range.first)) &&
                                  startsWithCapital(range.text.getText(range.last, range.last))) ||
                                 !range.hasGap(KeyText::Gap::Space);
    if (!isWrittenAsName || range.text.getText(range.first, range.last).contains(". "))
        return MatchStrength::None;
    return std::ranges::all_of(range.getKeys(), isInNameLists) ? MatchStrength::Strong : MatchStrength::Weak;
}

MatchStrength rateUserName(const MatchedRange& range) {
    constexpr std::size_t minStrongBytes = 5;
    const std::string_view key = range.text.getKey(range.first, range.last);
    const auto isGeneric = [](std::string_view piece) { return isDigit(piece[0]) || isPlaceholderWord(piece); };
    if (range.hasGap(KeyText::Gap::Space) || range.isPartOfWord() || std::ranges::all_of(range.getKeys(), isGeneric) ||
        isOrdinaryWord(key))
        return MatchStrength::None;
    const bool isOrdinaryPhrase = range.last > range.first && std::ranges::all_of(range.getKeys(), isOrdinaryWord);
    return key.size() < minStrongBytes || isInNameLists(key) || isPlaceName(key) || isOrdinaryPhrase ||
                   Lexicon::get().words.find(key) != 0
               ? MatchStrength::Weak
               : MatchStrength::Strong;
}

} // namespace

bool isOrganizationName(std::span<const std::string_view> words) {
    const std::string lastWord = fold(words.back());
    return isOrganizationWord(lastWord) ||
           (words.size() > 2 && isOrdinaryWord(lastWord) && Lexicon::get().surnames.find(lastWord) == 0);
}

bool isInNameLists(std::string_view key) {
    return Lexicon::get().givenNames.find(key) != 0 || Lexicon::get().surnames.find(key) != 0;
}

bool isPlaceName(std::string_view key) {
    const Lexicon& lexicon = Lexicon::get();
    return lexicon.cities.find(key) != 0 || lexicon.regions.find(key) != 0 || lexicon.countries.find(key) != 0;
}

bool isOrdinaryWord(std::string_view key) {
    const Lexicon& lexicon = Lexicon::get();
    constexpr std::uint32_t maxCommonWordRank = 1500;
    const std::uint32_t wordRank = lexicon.words.find(key);
    // A common word, such as "price" or "young", stays one even if it is also a frequent surname.
    return wordRank != 0 && !lexicon.outranksWord(key, lexicon.givenNames.find(key)) &&
           (wordRank <= maxCommonWordRank || !lexicon.outranksWord(key, lexicon.surnames.find(key)));
}

MatchStrength rateMatch(const KeyText& text, std::size_t first, std::size_t last, IdentifierKind kind) {
    const MatchedRange range{text, first, last};
    if (const std::string_view key = text.getKey(first, last); std::ranges::all_of(key, isDigit))
        return rateNumber(key, last > first);
    switch (kind) {
    case IdentifierKind::Surname:
    case IdentifierKind::FullName:
        return rateName(range);
    case IdentifierKind::UserName:
        return rateUserName(range);
    case IdentifierKind::Email:
        return range.hasGap(KeyText::Gap::Space) && !text.getText(first, last).contains('@') ? MatchStrength::Weak
                                                                                             : MatchStrength::Strong;
    default:
        return range.isPartOfWord() && kind != IdentifierKind::Street ? MatchStrength::Weak : MatchStrength::Strong;
    }
}

MatchStrength ratePersonWord(std::string_view word, std::string_view key) {
    if (isPlaceholderWord(key) || isOrganizationWord(key))
        return MatchStrength::None;
    if (isOrdinaryWord(key))
        return startsWithCapital(word) && isInNameLists(key) ? MatchStrength::Weak : MatchStrength::None;
    return key.size() < minTextKeyBytes || (!isInNameLists(key) && isPlaceName(key)) ? MatchStrength::Weak
                                                                                     : MatchStrength::Strong;
}

bool exceedsChance(std::uint64_t matchCount, double expectedCount) {
    constexpr double maxProbability = 1e-3;
    // The regularized lower incomplete gamma function is the upper tail of the Poisson distribution.
    return static_cast<double>(matchCount) > expectedCount &&
           boost::math::gamma_p(static_cast<double>(matchCount), expectedCount) < maxProbability;
}

} // namespace mw
