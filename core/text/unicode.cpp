#include "core/text/unicode.h"

#include "core/text/ascii.h"

#include <simdjson.h>
#include <unicode/uchar.h>
#include <unicode/utf8.h>

namespace mw {
namespace {

bool hasAnyCodePoint(std::string_view text, auto predicate) {
    for (std::size_t offset = 0; offset < text.size();) {
        if (predicate(decodeCodePoint(text, offset)))
            return true;
    }
    return false;
}

} // namespace

bool isAscii(std::string_view text) {
    unsigned char all = 0;
    for (const char c : text)
        all |= static_cast<unsigned char>(c);
    return all < 0x80;
}

bool isValidUtf8(std::string_view bytes) {
    return simdjson::validate_utf8(bytes);
}

char32_t decodeCodePoint(std::string_view text, std::size_t& offset) {
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(text.data());
    UChar32 point = 0;
    U8_NEXT_OR_FFFD(bytes, offset, text.size(), point); // NOLINT(bugprone-inc-dec-in-conditions)
    return static_cast<char32_t>(point);
}

char* encodeCodePoint(char* out, char32_t point) {
    auto* bytes = reinterpret_cast<std::uint8_t*>(out);
    std::size_t size = 0;
    U8_APPEND_UNSAFE(bytes, size, point);
    return out + size;
}

std::size_t countCodePoints(std::string_view text) {
    return static_cast<std::size_t>(std::ranges::count_if(text, [](char c) { return !U8_IS_TRAIL(c); }));
}

// Here and below, the general category is much faster to look up than the property, and decides most characters.
bool isLetter(char32_t point) {
    const auto character = static_cast<UChar32>(point);
    return point < 0x80 ? isAlpha(static_cast<char>(point))
                        : u_isalpha(character) != 0 || u_isUAlphabetic(character) != 0;
}

bool isSpace(char32_t point) {
    const auto character = static_cast<UChar32>(point);
    return (u_isspace(character) != 0 && u_isUWhiteSpace(character) != 0) || point == 0xFEFF || point == 0x200B;
}

bool isNumeral(char32_t point) {
    return (U_GET_GC_MASK(static_cast<UChar32>(point)) & U_GC_N_MASK) != 0;
}

bool isUppercaseLetter(char32_t point) {
    return point < 0x80 ? isUpper(static_cast<char>(point)) : u_isupper(static_cast<UChar32>(point)) != 0;
}

bool isLowercaseLetter(char32_t point) {
    // ß also occurs in words that are otherwise upper case.
    return point < 0x80 ? isLower(static_cast<char>(point))
                        : point != U'ß' && u_islower(static_cast<UChar32>(point)) != 0;
}

bool hasLetter(std::string_view text) {
    return hasAnyCodePoint(text, isLetter);
}

bool hasLetterOrDigit(std::string_view text) {
    return hasAnyCodePoint(text, [](char32_t point) { return isLetter(point) || isNumeral(point); });
}

std::string_view trimSpaces(std::string_view text) {
    const auto isPlain = [](char c) { return c > ' ' && !isNonAscii(c); };
    while (!text.empty() && !isPlain(text.front())) {
        std::size_t end = 0;
        if (!isSpace(decodeCodePoint(text, end)))
            break;
        text.remove_prefix(end);
    }
    while (!text.empty() && !isPlain(text.back())) {
        std::size_t begin = text.size() - 1;
        while (begin > 0 && U8_IS_TRAIL(text[begin]))
            --begin;
        if (std::size_t offset = begin; !isSpace(decodeCodePoint(text, offset)))
            break;
        text = text.substr(0, begin);
    }
    return text;
}

LetterCase detectLetterCase(std::string_view text) {
    bool hasUpper = false;
    bool hasLower = false;
    for (std::size_t offset = 0; offset < text.size() && !(hasUpper && hasLower);) {
        const char32_t point = decodeCodePoint(text, offset);
        hasUpper |= isUppercaseLetter(point);
        hasLower |= isLowercaseLetter(point);
    }
    if (hasUpper == hasLower)
        return LetterCase::Mixed;
    return hasUpper ? LetterCase::Upper : LetterCase::Lower;
}

std::string toCharacterPattern(std::string_view text) {
    constexpr std::size_t maxSize = 32;
    std::string shape;
    for (std::size_t offset = 0; offset < text.size();) {
        if (shape.size() == maxSize)
            return shape + "…";
        const char32_t point = decodeCodePoint(text, offset);
        if (isLetter(point)) {
            const char letter = isUppercaseLetter(point) ? 'A' : 'a';
            if (!shape.ends_with(letter))
                shape += letter;
        } else if (u_isdigit(static_cast<UChar32>(point)) != 0) {
            shape += '9';
        } else if (isSpace(point)) {
            shape += ' ';
        } else {
            shape += point > ' ' && point < 0x7F ? static_cast<char>(point) : '?';
        }
    }
    return shape;
}

} // namespace mw
