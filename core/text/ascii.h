#pragma once

#include <algorithm>
#include <cstdint>
#include <string_view>

namespace mw {

constexpr bool isDigit(char c) {
    return static_cast<unsigned char>(c - '0') < 10;
}
constexpr bool isUpper(char c) {
    return static_cast<unsigned char>(c - 'A') < 26;
}
constexpr bool isLower(char c) {
    return static_cast<unsigned char>(c - 'a') < 26;
}
constexpr bool isAlpha(char c) {
    return isLower(static_cast<char>(c | 0x20));
}
constexpr bool isAlnum(char c) {
    return isDigit(c) || isAlpha(c);
}
constexpr bool isHex(char c) {
    return isDigit(c) || static_cast<unsigned char>((c | 0x20) - 'a') < 6;
}
/// Whether `c` is a byte of a non-ASCII character.
constexpr bool isNonAscii(char c) {
    return static_cast<unsigned char>(c) >= 0x80;
}
constexpr bool isOneOf(char c, std::string_view set) {
    // `find` would call memchr, which is slower for a set of a few characters.
    return std::ranges::any_of(set, [c](char each) { return each == c; });
}
constexpr char toLower(char c) {
    return static_cast<char>(c | (isUpper(c) ? 0x20 : 0));
}
constexpr char toUpper(char c) {
    return static_cast<char>(c & ~(isLower(c) ? 0x20 : 0));
}

constexpr bool equalsIgnoringCase(std::string_view a, std::string_view b) {
    return std::ranges::equal(a, b, {}, toLower, toLower);
}

/// Returns `text[index]`, or NUL if `index` is out of range, as it is after subtracting 1 from 0.
constexpr char charAt(std::string_view text, std::size_t index) {
    return index < text.size() ? text[index] : '\0';
}

/// Whether `text` matches `layout` at offset `offset`. In `layout`, `9` matches a digit, `-` matches `separator`, and
/// any other character matches itself.
constexpr bool matchesLayout(std::string_view text, std::size_t offset, std::string_view layout, char separator = '-') {
    if (offset + layout.size() > text.size())
        return false;
#pragma GCC unroll 20
    for (const char c : layout) {
        const char actual = text[offset++];
        if (c == '9' ? !isDigit(actual) : actual != (c == '-' ? separator : c))
            return false;
    }
    return true;
}

/// Returns the first offset at or after `from` whose character fails `predicate`, or the end of `text`.
constexpr std::size_t skipWhile(std::string_view text, std::size_t from, auto predicate) {
    while (from < text.size() && predicate(text[from]))
        ++from;
    return from;
}

/// Parses `digits`, which are at most 19 ASCII digits. It does not validate them.
constexpr std::uint64_t parseUnsigned(std::string_view digits) {
    std::uint64_t value = 0;
    for (const char c : digits)
        value = (value * 10) + static_cast<std::uint64_t>(c - '0');
    return value;
}

/// Splits `text` at each character of `separators`, and calls `visit` with each non-empty token.
constexpr void forEachSplit(std::string_view text, std::string_view separators, auto visit) {
    for (std::size_t offset = 0; offset < text.size();) {
        const std::size_t end = skipWhile(text, offset, [&](char c) { return !isOneOf(c, separators); });
        if (end > offset)
            visit(text.substr(offset, end - offset));
        offset = end + 1;
    }
}

/// Whether `word` is one of the space-separated `words`.
constexpr bool isInWordList(std::string_view word, std::string_view words) {
    for (std::size_t offset = words.find(word); !word.empty() && offset != std::string_view::npos;
         offset = words.find(word, offset + 1)) {
        if ((offset == 0 || words[offset - 1] == ' ') &&
            (offset + word.size() == words.size() || words[offset + word.size()] == ' '))
            return true;
    }
    return false;
}

} // namespace mw
