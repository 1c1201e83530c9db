#include "core/masking/algorithms/characters.h"

#include "core/detection/email.h"
#include "core/detection/lexicon.h"
#include "core/masking/alphabets.h"
#include "core/text/ascii.h"
#include "core/text/unicode.h"

namespace mw {
namespace {

/// Whether `predicate` is true for any non-ASCII code point of `text`.
bool hasNonAsciiMatch(std::string_view text, auto predicate) {
    for (std::size_t offset = 0;
         (offset = skipWhile(text, offset, [](char c) { return !isNonAscii(c); })) < text.size();) {
        if (predicate(decodeCodePoint(text, offset)))
            return true;
    }
    return false;
}

/// Whether `text` contains an e-mail address or a name. Short upper-case runs, as in `INV-0042`, are codes.
bool hasPersonalLetters(std::string_view text) {
    for (std::size_t offset = 0; offset < text.size();) {
        // An upper-case letter after a lower-case one starts a word, as in JohnSmith42.
        std::size_t end = offset;
        while (end < text.size() && (isAlpha(text[end]) || isNonAscii(text[end])) &&
               (end == offset || !isUpper(text[end]) || !isLower(text[end - 1])))
            ++end;
        const std::string_view word = text.substr(offset, end - offset);
        offset = std::max(end, offset + 1);
        if (word.size() < 3 || word.size() > 40 || (word.size() == 3 && !std::ranges::any_of(word, isLower)))
            continue;
        const std::string folded = fold(word);
        if (Lexicon::get().isUnambiguousName(folded) &&
            !isInWordList(folded, "jan mar april may june august abril mayo julio tel max"))
            return true;
    }
    return !findEmailAddress(text).empty();
}

} // namespace

Parameter createKeepFirstParameter() {
    return Parameter::createCount("keepFirst", MessageTemplate::tr("Keep the first"),
                                  MessageTemplate::tr("How many of those characters stay at the start."), 0, 0, 100);
}

Parameter createKeepLastParameter() {
    return Parameter::createCount("keepLast", MessageTemplate::tr("Keep the last"),
                                  MessageTemplate::tr("How many stay at the end."), 0, 0, 100);
}

bool CharacterSelection::includes(char32_t codePoint) const {
    if (codePoint < 0x80)
        return digitsOnly_ ? isDigit(static_cast<char>(codePoint)) : isAlnum(static_cast<char>(codePoint));
    return !digitsOnly_ && Alphabets::get().findPosition(codePoint).size > 0;
}

std::span<char> CharacterSelection::getMaskableSpan(std::span<char> text) const {
    if (!keepsAny())
        return text;
    thread_local std::vector<std::size_t> starts;
    starts.clear();
    for (std::size_t offset = 0; offset < text.size();) {
        const std::size_t begin = offset;
        if (includes(isNonAscii(text[offset]) ? decodeCodePoint(asStringView(text), offset) : text[offset++]))
            starts.push_back(begin);
    }
    if (starts.size() <= keepFirstCount_ + keepLastCount_)
        return {};
    return text.first(keepLastCount_ == 0 ? text.size() : starts[starts.size() - keepLastCount_])
        .subspan(starts[keepFirstCount_]);
}

bool hasNonLatinScript(std::string_view text) {
    return !isAscii(text) &&
           hasNonAsciiMatch(text, [](char32_t codePoint) { return !Alphabets::get().findPosition(codePoint).isLatin; });
}

bool hasOnlyAsciiDigits(std::string_view text) {
    return std::ranges::any_of(text, isDigit) &&
           (isAscii(text) || (!hasNonLatinScript(text) && !hasNonAsciiMatch(text, isNumeral)));
}

Status checkNoPersonalLetters(std::string_view text) {
    if (std::ranges::none_of(text, [](char c) { return isAlpha(c) || isNonAscii(c); }) || !hasPersonalLetters(text))
        return {};
    return makeDecisionError(ErrorCode::MaskPersonalLetters,
                             MessageTemplate::tr("A value with the pattern %1 has a name or an e-mail address in its "
                                                 "letters, which this algorithm does not mask."),
                             quoteName(toCharacterPattern(text)));
}

} // namespace mw
