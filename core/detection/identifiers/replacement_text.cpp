#include "core/detection/identifiers/replacement_text.h"

#include "core/text/ascii.h"
#include "core/text/unicode.h"

#include <functional>
#include <map>
#include <ranges>

namespace mw {
namespace {

bool isWordByte(char c) {
    return isAlnum(c) || isNonAscii(c);
}

/// Overwrites the last digits of `match` with those of `masked`. Digits that only `match` has are a country code or
/// leading zeros.
std::string replaceDigits(std::string_view match, std::string_view masked) {
    constexpr std::ptrdiff_t maxPrefixDigits = 5;
    std::string result(match);
    auto resultDigits = result | std::views::reverse | std::views::filter(isDigit);
    auto maskedDigits = masked | std::views::reverse | std::views::filter(isDigit);
    const std::ptrdiff_t maskedCount = std::ranges::distance(maskedDigits);
    if (std::ranges::count_if(masked, isAlpha) > 3 ||
        std::ranges::distance(resultDigits) - maskedCount > maxPrefixDigits)
        return std::string(masked);
    for (auto [digit, maskedDigit] : std::views::zip(resultDigits, maskedDigits))
        digit = maskedDigit;
    return result;
}

/// Joins the words of `masked` with the separators of `match`.
std::string replaceWords(std::string_view match, std::string_view masked) {
    std::vector<std::string_view> separators;
    for (std::size_t offset = 0; (offset = skipWhile(match, offset, isWordByte)) < match.size();) {
        const std::size_t end = skipWhile(match, offset, std::not_fn(isWordByte));
        // An apostrophe or a hyphen inside a spaced name belongs to one word.
        if (const std::string_view separator = match.substr(offset, end - offset);
            separator != "'" && (separator != "-" || !match.contains(' ')))
            separators.push_back(separator);
        offset = end;
    }
    std::string result;
    std::size_t wordCount = 0;
    forEachSplit(masked, " ,", [&](std::string_view word) {
        if (wordCount++ > 0 && !separators.empty())
            result += separators[std::min(wordCount - 2, separators.size() - 1)];
        // A quote would end the string that encloses the match.
        std::ranges::copy_if(word, std::back_inserter(result),
                             [&](char c) { return isWordByte(c) || (c != '\'' && match.contains(' ')); });
    });
    return result;
}

/// Removes the accents of `text` and keeps its letter case.
std::string removeAccents(std::string_view text) {
    std::string result;
    for (std::size_t offset = 0; offset < text.size();) {
        const std::size_t begin = offset;
        const bool isCapital = isUppercaseLetter(decodeCodePoint(text, offset));
        const std::string_view character = text.substr(begin, offset - begin);
        result += character.size() == 1
                      ? std::string(character)
                      : convertLetterCase(fold(character), isCapital ? LetterCase::Upper : LetterCase::Lower);
    }
    return result;
}

/// Adds to `edits` one for the length of each PHP string `s:5:"hello";` in `text` whose content they change.
void addPhpLengthEdits(std::string_view text, std::vector<TextEdit>& edits) {
    std::map<std::uint32_t, TextEdit> lengthEdits;
    std::vector<std::ptrdiff_t> growthBefore{0};
    const auto getGrowth = [](const TextEdit& edit) { return std::ssize(edit.replacement) - (edit.end - edit.begin); };
    for (const TextEdit& edit : edits)
        growthBefore.push_back(growthBefore.back() + getGrowth(edit));
    // From the end, so that a string that is nested in another is corrected first.
    for (std::size_t start = text.size();
         start > 0 && (start = text.rfind("s:", start - 1)) != std::string_view::npos;) {
        const std::size_t digitsEnd = skipWhile(text, start + 2, isDigit);
        const std::string_view digits = text.substr(start + 2, digitsEnd - start - 2);
        if (digits.empty() || digits.size() > 9 || !text.substr(digitsEnd).starts_with(":\""))
            continue;
        const std::size_t end = digitsEnd + 2 + parseUnsigned(digits);
        if (charAt(text, end) != '"' || charAt(text, end + 1) != ';')
            continue;
        const auto getGrowthBefore = [&](std::size_t offset) {
            return growthBefore[std::ranges::lower_bound(edits, offset, {}, &TextEdit::begin) - edits.begin()];
        };
        const auto firstInside = std::ranges::upper_bound(edits, start, {}, &TextEdit::end);
        if (firstInside != edits.end() && firstInside->begin < digitsEnd + 2)
            continue;
        std::ptrdiff_t growth = getGrowthBefore(end) - getGrowthBefore(digitsEnd);
        for (auto nested = lengthEdits.begin(); nested != lengthEdits.end() && nested->first < end; ++nested)
            growth += getGrowth(nested->second);
        const auto begin = static_cast<std::uint32_t>(start + 2);
        if (growth != 0)
            lengthEdits[begin] = {begin, static_cast<std::uint32_t>(digitsEnd),
                                  std::to_string(parseUnsigned(digits) + growth)};
    }
    edits.append_range(lengthEdits | std::views::values);
    std::ranges::sort(edits, {}, &TextEdit::begin);
}

} // namespace

std::string formatReplacement(std::string_view match, std::string_view masked, IdentifierKind kind) {
    if (!hasLetterOrDigit(masked))
        return {};
    if (!hasLetter(match)) {
        // A trunk prefix is not dialed after a country code.
        const bool dropsTrunkPrefix =
            kind == IdentifierKind::Phone && masked.starts_with('0') && !match.starts_with('0');
        return replaceDigits(match, masked.substr(dropsTrunkPrefix ? 1 : 0));
    }
    std::string result(masked);
    if (kind == IdentifierKind::Email && !match.contains('@')) {
        const std::size_t separator = std::min(match.find_first_of("=_+"), match.find_last_of("-."));
        std::ranges::replace(result, '@', separator == std::string_view::npos ? '.' : match[separator]);
    } else if (kind != IdentifierKind::Email && kind != IdentifierKind::UserName && kind != IdentifierKind::Code &&
               kind != IdentifierKind::ShortNumber) {
        result = replaceWords(match, masked);
    }
    if (isAscii(match) && !match.contains(' '))
        result = removeAccents(result);
    const LetterCase letterCase = detectLetterCase(match);
    if (letterCase == LetterCase::Mixed && kind <= IdentifierKind::FullName &&
        detectLetterCase(result) == LetterCase::Upper) {
        result = convertLetterCase(result, LetterCase::Lower);
        for (std::size_t offset = 0; offset < result.size(); ++offset)
            result[offset] = isWordByte(charAt(result, offset - 1)) ? result[offset] : toUpper(result[offset]);
    }
    return letterCase == LetterCase::Mixed ? result : convertLetterCase(result, letterCase);
}

std::string applyTextEdits(std::string_view text, std::vector<TextEdit> edits) {
    if (text.contains("\";"))
        addPhpLengthEdits(text, edits);
    std::string result;
    std::size_t copiedEnd = 0;
    for (const TextEdit& edit : edits) {
        result.append(text.substr(copiedEnd, edit.begin - copiedEnd)).append(edit.replacement);
        copiedEnd = edit.end;
    }
    return result.append(text.substr(copiedEnd));
}

std::string resizeText(std::string text, std::size_t size) {
    std::size_t end = std::min(size, text.size());
    while (end > 0 && (charAt(text, end) & 0xC0) == 0x80)
        --end;
    text.resize(end);
    text.resize(size, '_');
    return text;
}

} // namespace mw
