#include "core/detection/identifiers/identifier_key.h"

#include "core/text/ascii.h"
#include "core/text/unicode.h"

#include <QRandomGenerator>

namespace mw {
namespace {

std::array<std::uint64_t, 4> generateSeeds() noexcept {
    std::array<std::uint64_t, 4> seeds{};
    QRandomGenerator::system()->fillRange(seeds.data(), seeds.size());
    return seeds;
}

std::optional<std::string> computeCharacterKey(std::string_view character) {
    std::size_t offset = 0;
    const char32_t point = decodeCodePoint(character, offset);
    std::string key = fold(character);
    if (isLetter(point) || isNumeral(point)) {
        std::erase_if(key, [](char c) { return !isAlnum(c) && !isNonAscii(c); });
        // `appendKey` reserves twice the size of its input.
        return key.size() <= 2 * character.size() ? key : std::string(character);
    }
    return key.empty() && !isSpace(point) ? std::optional(key) : std::nullopt;
}

/// The forms that the run of ASCII letters and digits from `begin` to `end` indicates.
KeyForms detectRunForms(std::string_view text, std::size_t begin, std::size_t end) {
    constexpr std::size_t minEncodedBytes = 12;
    const std::string_view run = text.substr(begin, end - begin);
    KeyForms forms = 0;
    const bool isJoined = isOneOf(charAt(text, begin - 1), "._-") && isAlnum(charAt(text, begin - 2));
    const auto isTopLevelDomain = [&] {
        return run.size() <= 3 && isInWordList(fold(run), "org net edu gov es uk de fr mx ar br ca au nl io co");
    };
    if (isAlpha(run[0]) && ((isJoined && (text[begin - 1] == '.' || isTopLevelDomain())) || run.ends_with("com")))
        forms |= key_form::email;
    if (run.size() >= minEncodedBytes &&
        (std::ranges::all_of(run, isHex) || text.starts_with("\\x") || mayBeBase64(run)))
        forms |= key_form::text | key_form::email | key_form::longNumber | key_form::shortNumber;
    if (run.size() >= 32 && std::ranges::all_of(run, isHex))
        forms |= key_form::digest;
    return forms;
}

} // namespace

const std::array<std::uint64_t, 4> keyHashSeeds = generateSeeds();

std::optional<std::string_view> foldCharacter(std::string_view character, std::string& storage) {
    constexpr char32_t firstTwoByte = 0x80;
    constexpr char32_t endOfCached = 0x500; // Latin, Greek and Cyrillic.
    static const std::vector<std::optional<std::string>> cachedKeys = [] {
        std::vector<std::optional<std::string>> keys;
        std::array<char, 4> bytes{};
        for (char32_t point = firstTwoByte; point < endOfCached; ++point)
            keys.push_back(computeCharacterKey({bytes.data(), encodeCodePoint(bytes.data(), point)}));
        return keys;
    }();
    std::size_t offset = 0;
    if (const char32_t point = decodeCodePoint(character, offset); point < endOfCached)
        return cachedKeys[point - firstTwoByte];
    std::optional<std::string> key = computeCharacterKey(character);
    if (!key)
        return std::nullopt;
    return storage = std::move(*key);
}

char* writeCharacterKey(std::string_view text, std::size_t& offset, char* out) {
    const std::size_t begin = offset;
    decodeCodePoint(text, offset);
    std::string storage;
    return std::ranges::copy(foldCharacter(text.substr(begin, offset - begin), storage).value_or(""), out).out;
}

PaddedView appendKey(PaddedView text, Buffer& key) {
    char* const begin = key.reserveBytes(2 * text.size());
    char* const end = writeKey(text, begin);
    key.resize(key.size() + (end - begin));
    return PaddedView::assumePadded({begin, end});
}

PaddedView findDigitCore(PaddedView key) {
    constexpr std::size_t minDigitCount = 6;
    constexpr std::size_t maxLetterCount = 3;
    const std::size_t begin = skipWhile(key, 0, isAlpha);
    const std::size_t end = skipWhile(key, begin, isDigit);
    const bool isCore = end - begin >= minDigitCount && key.size() - (end - begin) <= maxLetterCount &&
                        skipWhile(key, end, isAlpha) == key.size();
    return isCore ? key.slice(begin, end - begin) : PaddedView();
}

PaddedView stripLeadingZeros(PaddedView digits) {
    digits.remove_prefix(skipWhile(digits, 0, [](char c) { return c == '0'; }));
    return digits;
}

PaddedView stripCountryCode(PaddedView digits, bool hasPlusSign) {
    constexpr std::size_t maxNationalDigits = 10;
    const bool hasPrefix = hasPlusSign || digits.starts_with("00");
    digits = stripLeadingZeros(digits);
    if (digits.size() <= minLongNumberDigits || (!hasPrefix && digits.size() <= maxNationalDigits))
        return {};
    // From the list of ITU-T E.164 codes. The other codes have three digits.
    constexpr std::string_view twoDigitCodes =
        "20 27 30 31 32 33 34 36 39 40 41 43 44 45 46 47 48 49 51 52 53 54 55 56 "
        "57 58 60 61 62 63 64 65 66 81 82 84 86 90 91 92 93 94 95 98";
    if (isOneOf(digits[0], "17"))
        digits.remove_prefix(1);
    else
        digits.remove_prefix(isInWordList(digits.substr(0, 2), twoDigitCodes) ? 2 : 3);
    return stripLeadingZeros(digits);
}

bool mayBeBase64(std::string_view run) {
    constexpr std::size_t minRunBytes = 12;
    return run.size() >= minRunBytes && 6 * std::ranges::count_if(run, isUpper) >= std::ssize(run) &&
           std::ranges::any_of(run, isLower);
}

KeyForms detectKeyForms(std::string_view text) {
    KeyForms forms = 0;
    std::size_t digitCount = 0;
    for (std::size_t offset = 0; offset < text.size();) {
        const char c = text[offset];
        if (!isAlnum(c)) {
            forms |= isNonAscii(c) ? key_form::text : 0;
            if (c == '@' || c == '%' || c == '\\' || (c == '&' && charAt(text, offset + 1) != ' '))
                forms |= key_form::text | key_form::email;
            ++offset;
            continue;
        }
        const std::size_t begin = offset;
        const std::size_t previousDigitCount = digitCount;
        for (; offset < text.size() && isAlnum(text[offset]); ++offset)
            digitCount += isDigit(text[offset]) ? 1 : 0;
        if (digitCount - previousDigitCount < offset - begin)
            forms |= key_form::text | detectRunForms(text, begin, offset);
    }
    if (digitCount >= minLongNumberDigits)
        forms |= key_form::longNumber;
    return digitCount >= minNumberDigits ? forms | key_form::shortNumber : forms;
}

} // namespace mw
