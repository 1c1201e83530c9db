// The functions of unicode.h that transform text: normalization, folding and case conversion.
#include "core/text/ascii.h"
#include "core/text/unicode.h"

#include <unicode/bytestream.h>
#include <unicode/casemap.h>
#include <unicode/normalizer2.h>
#include <unicode/utf8.h>

#include <array>
#include <atomic>
#include <bit>
#include <cstring>

namespace mw {
namespace {

icu::StringPiece toStringPiece(std::string_view text) {
    return {text.data(), static_cast<std::int32_t>(text.size())};
}

/// Returns the ASCII replacement of a character that Unicode does not decompose, or an empty view.
std::string_view getAsciiReplacement(char32_t point) {
    static constexpr std::array<std::pair<char32_t, std::string_view>, 7> replacements{
        {{U'ø', "o"}, {U'ł', "l"}, {U'đ', "d"}, {U'ı', "i"}, {U'æ', "ae"}, {U'œ', "oe"}, {U'’', "'"}}};
    const auto* found = std::ranges::find(replacements, point, [](const auto& pair) { return pair.first; });
    return found == replacements.end() ? "" : found->second;
}

/// Normalizing a run of combining marks takes quadratic time, so `text` is processed in chunks. A chunk ends at a
/// normalization boundary, unless the run is far longer than in any natural language.
std::string normalizeInChunks(const icu::Normalizer2& form, std::string_view text) {
    constexpr std::size_t chunkSize = 512;
    UErrorCode status = U_ZERO_ERROR;
    std::string out;
    icu::StringByteSink<std::string> sink(&out);
    while (!text.empty()) {
        std::size_t end = std::min(text.size(), chunkSize);
        for (std::size_t next = end; end < text.size(); end = next) {
            const bool startsCharacter = !U8_IS_TRAIL(text[end]);
            if (startsCharacter &&
                (form.hasBoundaryBefore(static_cast<UChar32>(decodeCodePoint(text, next))) != 0 || end > 2 * chunkSize))
                break;
            next = std::max(next, end + 1);
        }
        form.normalizeUTF8(0, toStringPiece(text.substr(0, end)), sink, nullptr, status);
        text.remove_prefix(end);
    }
    return out;
}

void foldWithIcu(std::string_view text, std::string& out) {
    UErrorCode status = U_ZERO_ERROR;
    const std::string lower = foldCase(normalizeInChunks(*icu::Normalizer2::getNFKDInstance(status), text));
    out.clear();
    for (std::size_t offset = 0; offset < lower.size();) {
        const std::size_t begin = offset;
        const char32_t point = decodeCodePoint(lower, offset);
        if (isSpace(point)) {
            if (!out.empty() && out.back() != ' ')
                out += ' ';
        } else if (const std::string_view plain = getAsciiReplacement(point); !plain.empty()) {
            out += plain;
        } else if (point < 0x300 || point > 0x36F) {
            out.append(lower, begin, offset - begin);
        }
    }
    if (out.ends_with(' '))
        out.pop_back();
}

/// The cached result of folding one code point.
struct FoldedCodePoint {
    static constexpr std::uint8_t uncacheable = 0xFF;

    std::array<char, 7> bytes;
    std::uint8_t sizePlusOne; ///< 0 if not yet computed; `uncacheable` if too long or dependent on the context.
};

FoldedCodePoint foldCodePoint(char32_t point) {
    // Surrounding the code point with letters prevents a space from being trimmed.
    std::array<char, 6> surrounded{'x'};
    char* const end = encodeCodePoint(&surrounded[1], point);
    *end = 'x';
    std::string folded;
    foldWithIcu({surrounded.data(), end + 1}, folded);
    const std::string_view inner = std::string_view(folded).substr(1, folded.size() - 2);
    UErrorCode status = U_ZERO_ERROR;
    FoldedCodePoint result{.sizePlusOne = FoldedCodePoint::uncacheable};
    if (inner.size() <= result.bytes.size() && (inner == " " || !inner.contains(' ')) &&
        icu::Normalizer2::getNFKDInstance(status)->hasBoundaryBefore(static_cast<UChar32>(point)) != 0)
        result.sizePlusOne = static_cast<std::uint8_t>(inner.copy(result.bytes.data(), inner.size()) + 1);
    return result;
}

/// Computes the result of `foldWithIcu` from a per-code-point cache. Returns false if a code point of `text` cannot
/// be cached.
bool foldWithCache(std::string_view text, std::string& storage, std::string_view& folded) {
    // Races are benign, because every thread computes the same entry.
    static std::array<std::atomic<std::uint64_t>, 0x10000> cache;
    std::size_t size = 0;
    for (std::size_t offset = 0; offset < text.size();) {
        const char32_t point = decodeCodePoint(text, offset);
        if (point >= cache.size())
            return false;
        if (cache[point].load(std::memory_order_relaxed) == 0)
            cache[point].store(std::bit_cast<std::uint64_t>(foldCodePoint(point)), std::memory_order_relaxed);
        const auto entry = std::bit_cast<FoldedCodePoint>(cache[point].load(std::memory_order_relaxed));
        if (entry.sizePlusOne == FoldedCodePoint::uncacheable)
            return false;
        if (entry.bytes[0] == ' ' && (size == 0 || storage[size - 1] == ' '))
            continue;
        if (storage.size() < size + sizeof entry)
            storage.resize(size + sizeof entry + text.size() - offset);
        std::memcpy(&storage[size], &entry, sizeof entry);
        size += entry.sizePlusOne - 1;
    }
    folded = {storage.data(), size - (size > 0 && storage[size - 1] == ' ' ? 1 : 0)};
    return true;
}

} // namespace

std::string_view normalizeNfc(std::string_view text, std::string& storage) {
    UErrorCode status = U_ZERO_ERROR;
    const icu::Normalizer2* nfc = icu::Normalizer2::getNFCInstance(status);
    if (text.size() < 1024 && nfc->isNormalizedUTF8(toStringPiece(text), status) != 0)
        return text;
    storage = normalizeInChunks(*nfc, text);
    return storage;
}

std::string_view fold(std::string_view text, std::string& storage) {
    if (storage.size() < text.size())
        storage.resize(text.size());
    char* out = storage.data();
    char previous = ' ';
    for (const char c : text) {
        if (static_cast<signed char>(c) <= ' ' && (c != ' ' || previous == ' '))
            break;
        *out++ = toLower(c);
        previous = c;
    }
    std::string_view folded(storage.data(), out);
    if ((folded.size() == text.size() && previous != ' ') || foldWithCache(text, storage, folded))
        return folded;
    foldWithIcu(text, storage);
    return storage;
}

std::string fold(std::string_view text) {
    std::string storage;
    return std::string(fold(text, storage));
}

std::string foldCase(std::string_view text) {
    UErrorCode status = U_ZERO_ERROR;
    std::string out;
    icu::StringByteSink<std::string> sink(&out);
    icu::CaseMap::utf8Fold(0, toStringPiece(text), sink, nullptr, status);
    return out;
}

std::string convertLetterCase(std::string_view text, LetterCase letterCase) {
    if (letterCase == LetterCase::Mixed)
        return std::string(text);
    UErrorCode status = U_ZERO_ERROR;
    std::string out;
    icu::StringByteSink<std::string> sink(&out);
    if (letterCase == LetterCase::Upper)
        icu::CaseMap::utf8ToUpper("", 0, toStringPiece(text), sink, nullptr, status);
    else
        icu::CaseMap::utf8ToLower("", 0, toStringPiece(text), sink, nullptr, status);
    return out;
}

} // namespace mw
