#pragma once

#include <cstdint>
#include <string>
#include <string_view>

// All text must be valid UTF-8, except for the argument of `isValidUtf8`. Every function is thread-safe.
namespace mw {

bool isAscii(std::string_view text);
bool isValidUtf8(std::string_view bytes);

/// Decodes the code point at offset `offset`, and advances `offset` past it.
char32_t decodeCodePoint(std::string_view text, std::size_t& offset);
/// Writes `point` to `out` as UTF-8, and returns the end of the output.
char* encodeCodePoint(char* out, char32_t point);

/// Returns the number of code points in `text`.
std::size_t countCodePoints(std::string_view text);

bool isLetter(char32_t point);
bool isSpace(char32_t point);
bool isNumeral(char32_t point);
bool isUppercaseLetter(char32_t point);
bool isLowercaseLetter(char32_t point);
bool hasLetter(std::string_view text);
bool hasLetterOrDigit(std::string_view text);

/// Removes leading and trailing Unicode white space.
std::string_view trimSpaces(std::string_view text);

/// Returns `text` in Unicode normalization form C, as a view of `text` or of `storage`.
std::string_view normalizeNfc(std::string_view text, std::string& storage);

/// Folds case, removes accents and compatibility forms, and trims and collapses white space. Masked values depend on
/// this.
std::string_view fold(std::string_view text, std::string& storage);
std::string fold(std::string_view text);

/// Folds case and keeps accents.
std::string foldCase(std::string_view text);

enum class LetterCase : std::uint8_t { Mixed, Upper, Lower };
/// Returns `Mixed` also if `text` has no cased letter.
LetterCase detectLetterCase(std::string_view text);
std::string convertLetterCase(std::string_view text, LetterCase letterCase);

/// Returns the character pattern that messages show instead of a value: `Aa-999` for `Mira-417`.
std::string toCharacterPattern(std::string_view text);

} // namespace mw
