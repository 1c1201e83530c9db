#pragma once

#include "core/text/ascii.h"

#include <string>

// The text representation of a binary cell: `\x` followed by two hex digits for each byte.
namespace mw {

constexpr std::size_t getHexTextSize(std::size_t bytes) {
    return 2 + (2 * bytes);
}

inline char* encodeHexText(char* out, std::string_view bytes) {
    constexpr std::string_view digits = "0123456789abcdef";
    *out++ = '\\';
    *out++ = 'x';
    for (const char byte : bytes) {
        *out++ = digits[static_cast<unsigned char>(byte) >> 4];
        *out++ = digits[byte & 15];
    }
    return out;
}

/// Whether `text` has the length and the hyphen positions of a UUID.
constexpr bool hasUuidHyphens(std::string_view text) {
    return text.size() == 36 && text[8] == '-' && text[13] == '-' && text[18] == '-' && text[23] == '-';
}

inline bool isHexText(std::string_view text) {
    return text.starts_with("\\x") && text.size() % 2 == 0 && std::ranges::all_of(text.substr(2), isHex);
}

/// Writes the bytes that `text` encodes to `out`, and returns their end. Text that is not hex-encoded, such as a masked
/// value, is copied unchanged.
inline char* decodeHexText(char* out, std::string_view text) {
    if (!isHexText(text))
        return std::ranges::copy(text, out).out;
    const auto decodeDigit = [](char digit) { return (digit & 15) + (9 * (digit >> 6)); };
    for (std::size_t offset = 2; offset < text.size(); offset += 2)
        *out++ = static_cast<char>((decodeDigit(text[offset]) << 4) | decodeDigit(text[offset + 1]));
    return out;
}

} // namespace mw
