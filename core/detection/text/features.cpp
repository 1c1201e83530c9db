#include "core/detection/text/features.h"

#include "core/detection/lexicon.h"
#include "core/text/ascii.h"
#include "core/text/unicode.h"

#include <bit>

namespace mw {
namespace {

constexpr std::size_t maxTokenLength = 40;

FeatureKey hashFeature(std::uint64_t family, std::string_view text) {
    std::uint64_t hash = (family + 1) * 0x9E3779B97F4A7C15;
    for (const char c : text)
        hash = (hash ^ static_cast<unsigned char>(c)) * 0x100000001B3;
    hash = (hash ^ (hash >> 32)) * 0xBF58476D1CE4E5B9;
    return hash ^ (hash >> 29);
}

/// Maps a numeric `token` to a representative of its class: a day, a year, or a code of that length. Truncates any
/// other token.
std::string_view canonicalizeToken(std::string_view token) {
    if (token.empty() || !std::ranges::all_of(token, isDigit))
        return token.substr(0, maxTokenLength);
    const std::uint64_t number = parseUnsigned(token.substr(0, 4));
    if (token.size() == 2)
        return number <= 31 ? "10" : "99";
    if (token.size() == 4 && number >= 1000 && number <= 2099)
        return number >= 1900 ? "1990" : "1500";
    return std::string_view("999999999999").substr(0, token.size());
}

/// Returns the character classes of `token`, such as `Aa`, `AAA` or `a9`.
std::string computeWordShape(std::string_view token) {
    std::string shape;
    for (std::size_t offset = 0; offset < token.size() && shape.size() < 5;) {
        const char32_t codePoint = decodeCodePoint(token, offset);
        char characterClass = isLetter(codePoint) ? 'x' : '.';
        if (isUppercaseLetter(codePoint) || isLowercaseLetter(codePoint))
            characterClass = isUppercaseLetter(codePoint) ? 'A' : 'a';
        else if (codePoint < 0x80 && isDigit(static_cast<char>(codePoint)))
            characterClass = '9';
        if (!shape.ends_with(characterClass) || (characterClass == 'A' && shape.size() < 4))
            shape += characterClass;
    }
    return shape;
}

} // namespace

FeatureKey computeVectorKey(std::string_view folded) {
    return hashFeature(0, folded);
}

FeatureKey computeIdentityKey(std::string_view token) {
    return hashFeature(1, canonicalizeToken(token));
}

void extractTokenFeatures(std::string_view token, std::vector<FeatureKey>& keys) {
    token = canonicalizeToken(token);
    const std::string folded = fold(token);
    const std::string shape = computeWordShape(token);
    keys = {computeVectorKey(folded), hashFeature(1, token), hashFeature(2, folded), hashFeature(3, shape)};
    if (!hasLetter(token))
        return;
    const Lexicon& lexicon = Lexicon::get();
    for (const WordTable* table : {&lexicon.givenNames, &lexicon.surnames, &lexicon.words, &lexicon.cities})
        table->prefetch(folded);
    for (const std::size_t size : {2, 3, 4}) {
        if (folded.size() > size)
            keys.push_back(hashFeature(4, std::string_view(folded).substr(folded.size() - size)));
    }
    if (folded.size() > 3)
        keys.push_back(hashFeature(5, std::string_view(folded).substr(0, 3)));
    keys.push_back(hashFeature(6 + (64 * std::min<std::size_t>(folded.size(), 12)), shape.substr(0, 2)));

    std::uint64_t family = 7;
    for (const WordTable* list :
         {&lexicon.givenNames, &lexicon.surnames, &lexicon.words, &lexicon.cities, &lexicon.regions, &lexicon.countries,
          &lexicon.groups, &lexicon.roles, &lexicon.conditions}) {
        std::uint32_t rank = list->find(folded);
        if (rank == 0 && list == &lexicon.groups && folded.ends_with('s'))
            rank = list->find(std::string_view(folded).substr(0, folded.size() - 1));
        if (rank != 0 || list == &lexicon.words)
            keys.push_back(hashFeature(family + (64 * std::bit_width(rank)), std::string_view(shape).substr(0, 2)));
        ++family;
    }
}

} // namespace mw
