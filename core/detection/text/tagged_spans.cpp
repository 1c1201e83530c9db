#include "core/detection/text/tagged_spans.h"

#include "core/detection/text/tagger.h"
#include "core/text/ascii.h"
#include "core/text/unicode.h"

#include <functional>
#include <unordered_map>

namespace mw {
namespace {

using tagger::Prediction;

/// Propagates a high-probability name to its other occurrences in `text`.
void propagateNames(std::string_view text, std::span<const Token> tokens, std::span<Prediction> predictions) {
    std::unordered_map<std::string_view, Prediction> confidentNames;
    const auto isName = [&](std::size_t i) {
        return tokens[i].end - tokens[i].begin > 2 && !isLower(text[tokens[i].begin]);
    };
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        if (predictions[i].label == tagger::Person && predictions[i].probability > 0.8F && isName(i))
            confidentNames.try_emplace(tokens[i].slice(text), predictions[i]);
    }
    for (std::size_t i = 0; i < tokens.size() && !confidentNames.empty(); ++i) {
        const auto found = predictions[i].probability > 0.005F && predictions[i].probability < 0.7F && isName(i)
                               ? confidentNames.find(tokens[i].slice(text))
                               : confidentNames.end();
        if (found != confidentNames.end())
            predictions[i] = {tagger::Person, std::max(predictions[i].probability, 0.7F * found->second.probability)};
    }
}

/// A partly redacted name still identifies a person, so a token adjacent to a finding needs only a third of
/// `threshold`.
void extendNames(std::string_view text, std::span<const Token> tokens, float threshold,
                 std::span<Prediction> predictions) {
    const auto raiseProbability = [&](std::size_t found, std::size_t adjacent) {
        if (predictions[found].probability >= threshold && predictions[found].label != tagger::Date &&
            predictions[adjacent].label == predictions[found].label &&
            predictions[adjacent].probability >= threshold / 3)
            predictions[adjacent].probability = std::max(predictions[adjacent].probability, threshold);
    };
    const auto getNextWordIndex = [&](std::size_t i) {
        return i + 2 < tokens.size() && !tokens[i + 1].followsSpace && isOneOf(charAt(text, tokens[i + 1].begin), "-/'")
                   ? i + 2
                   : i + 1;
    };
    for (std::size_t i = 0; i + 1 < tokens.size(); ++i)
        raiseProbability(i, getNextWordIndex(i));
    for (std::size_t i = tokens.size(); i-- > 1;)
        raiseProbability(getNextWordIndex(i - 1), i - 1);
}

/// Whether the tokens at `last` and `next`, which both have `label`, belong to one name, place or date.
bool canJoinTokens(std::string_view text, std::span<const Token> tokens, std::size_t last, std::size_t next,
                   tagger::Label label, bool hasNumber) {
    if (next - last > 3 || std::any_of(&tokens[last + 1], &tokens[next] + 1, std::mem_fn(&Token::followsBreak)))
        return false;
    const std::string_view gap = text.substr(tokens[last].end, tokens[next].begin - tokens[last].end);
    if (gap.size() <= 2 && gap.find_first_not_of(' ') == std::string_view::npos)
        return true;
    if (gap == "-" || gap == "'" || gap == "’" || gap == "." ||
        (gap == ". " && tokens[last].end - tokens[last].begin <= (label == tagger::Person ? 1U : 4U)))
        return true;
    // An address or a date continues across commas; a list of cities does not.
    return label != tagger::Person && (hasNumber || gap.starts_with('/')) &&
           gap.find_first_not_of(" ,./:#-") == std::string_view::npos;
}

/// Whether `finding` is part of a longer number, such as the version 10.0.19045.3803.
bool isWithinNumber(std::string_view text, const TextFinding& finding) {
    const auto continuesNumber = [&](std::size_t separator, std::size_t next) {
        return charAt(text, separator) == '.' && isDigit(charAt(text, next));
    };
    return !hasLetter(finding.slice(text)) &&
           (continuesNumber(finding.begin - 1, finding.begin - 2) || continuesNumber(finding.end, finding.end + 1));
}

/// Shortens a `finding` such as "Voss of" to "Voss".
void trimTrailingStopWords(std::string_view text, TextFinding& finding) {
    for (std::size_t space = finding.slice(text).rfind(' ');
         space != std::string_view::npos &&
         isInWordList(finding.slice(text).substr(space + 1), "of and the in at from de del en y");
         space = finding.slice(text).rfind(' '))
        finding.end = finding.begin + static_cast<std::uint32_t>(space);
}

/// Whether `finding` is a small isolated number, part of a code such as `W-9` or `DL-2040`, or a date without a digit
/// or a time word.
bool isSpuriousFinding(std::string_view text, const TextFinding& finding) {
    const std::string_view found = finding.slice(text);
    const bool isNumber = std::ranges::all_of(found, isDigit);
    if (isWithinNumber(text, finding))
        return true;
    if (finding.category != "DATE_TIME")
        return isNumber ? found.size() < 4 || finding.category != "LOCATION"
                        : found.size() == 1 && charAt(text, finding.end) == '-';
    if (isNumber) {
        const bool isYear = found.size() == 4 && parseUnsigned(found) >= 1000 && parseUnsigned(found) < 2100;
        return !isYear || (charAt(text, finding.begin - 1) == '-' && isUpper(charAt(text, finding.begin - 2)));
    }
    bool hasTimeWord = std::ranges::any_of(found, isDigit);
    forEachSplit(hasTimeWord ? "" : fold(found), " -,.'",
                 [&](std::string_view word) { hasTimeWord |= isTimeWord(word); });
    return !hasTimeWord;
}

/// The model covers only the Latin script, so words in other scripts are labeled as names. Also clears the labels of
/// clitics.
void applyTokenHeuristics(std::string_view text, std::span<const Token> tokens, std::span<Prediction> predictions) {
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        std::size_t offset = tokens[i].begin;
        const char32_t first = tokens[i].isWord && isNonAscii(text[offset]) ? decodeCodePoint(text, offset) : 0;
        if (first >= 0x370 && (first < 0x1E00 || first > 0x2BFF) && offset < tokens[i].end)
            predictions[i] = {tagger::Person, 0.4F};
        // A clitic, such as the "m" in "I'm".
        const bool isClitic =
            i > 1 && !tokens[i].followsSpace && !tokens[i - 1].followsSpace && tokens[i].end - tokens[i].begin <= 2;
        if (isClitic && isLower(charAt(text, tokens[i].begin)) && isInWordList(tokens[i - 1].slice(text), "' ’") &&
            predictions[i - 2].label != predictions[i].label)
            predictions[i] = {};
    }
}

} // namespace

bool isTimeWord(std::string_view folded) {
    constexpr std::string_view words = "january february march april may june july august september october november "
                                       "december jan feb mar apr jun jul aug sep sept oct nov dec "
                                       "monday tuesday wednesday thursday friday saturday sunday mon tue wed thu thur "
                                       "fri sat sun today tomorrow yesterday tonight "
                                       "second minute hour day night morning afternoon evening noon midnight week "
                                       "weekend weekday fortnight month quarter year decade century centuries "
                                       "spring summer autumn fall winter season christmas easter "
                                       "enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre "
                                       "diciembre lunes martes miercoles jueves viernes sabado domingo "
                                       "hoy ayer anteayer anoche manana tarde noche madrugada mediodia medianoche hora "
                                       "dia semana mes meses ano siglo verano otono invierno primavera navidad";
    return isInWordList(folded, words) ||
           (folded.ends_with('s') && isInWordList(folded.substr(0, folded.size() - 1), words));
}

void findTaggedSpans(std::string_view text, std::span<const Token> tokens, Language language, float threshold,
                     std::vector<TextFinding>& findings) {
    constexpr std::array<std::string_view, tagger::Organization> categories{"", "PERSON", "LOCATION", "DATE_TIME",
                                                                            "NRP"};
    thread_local std::vector<Prediction> predictions;
    tagger::tagTokens(text, tokens, language, predictions);
    applyTokenHeuristics(text, tokens, predictions);
    if (tokens.size() > 8)
        propagateNames(text, tokens, predictions);

    extendNames(text, tokens, threshold, predictions);

    const std::size_t previousCount = findings.size();
    std::size_t last = tokens.size();
    bool hasNumber = false;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        const auto [label, probability] = predictions[i];
        if (probability < threshold || label == tagger::Outside)
            continue;
        const bool isNumber = isDigit(text[tokens[i].begin]);
        if (last < i && predictions[last].label == label &&
            canJoinTokens(text, tokens, last, i, label, hasNumber || isNumber)) {
            findings.back().end = tokens[i].end;
            findings.back().score = std::max(findings.back().score, std::min(probability, 0.99F));
            hasNumber |= isNumber;
        } else {
            findings.push_back({tokens[i].begin, tokens[i].end, categories.at(label), std::min(probability, 0.99F)});
            hasNumber = isNumber;
        }
        last = i;
    }
    for (TextFinding& finding : std::span(findings).subspan(previousCount))
        trimTrailingStopWords(text, finding);
    const auto removed =
        std::ranges::remove_if(findings.begin() + static_cast<std::ptrdiff_t>(previousCount), findings.end(),
                               [&](const TextFinding& finding) { return isSpuriousFinding(text, finding); });
    findings.erase(removed.begin(), removed.end());
}

} // namespace mw
