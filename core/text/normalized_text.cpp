#include "core/text/normalized_text.h"

#include "core/common/assertion.h"
#include "core/text/ascii.h"
#include "core/text/unicode.h"

namespace mw {
namespace {

constexpr char invisibleMarker = '\0';

/// Returns the ASCII equivalent of `point`, if it has one. The em dash is excluded because it separates phrases.
std::optional<char> getAsciiEquivalent(char32_t point) {
    const auto within = [point](char32_t first, char32_t last) { return point >= first && point <= last; };
    if (point == 0xA0 || within(0x2000, 0x200A) || point == 0x202F || point == 0x205F || point == 0x3000)
        return ' ';
    if (within(0x2010, 0x2013) || point == 0x2212)
        return '-';
    if (point == 0xAD || within(0x200B, 0x200F) || within(0x202A, 0x202E) || point == 0x2060 ||
        within(0x2066, 0x2069) || point == 0xFEFF)
        return invisibleMarker;
    if (within(0xFF01, 0xFF5E))
        return static_cast<char>(point - 0xFF01 + '!');
    return std::nullopt;
}

} // namespace

std::size_t getTypographicSeparatorSize(std::string_view text, std::size_t offset) {
    std::size_t end = offset;
    const std::optional<char> ascii = getAsciiEquivalent(decodeCodePoint(text, end));
    return ascii == ' ' || ascii == '-' || ascii == invisibleMarker ? end - offset : 0;
}

std::optional<NormalizedText> NormalizedText::create(std::string_view original) {
    const auto isOtherByte = [](char c) { return c != '\xC2' && c != '\xE2' && c != '\xE3' && c != '\xEF'; };
    std::optional<NormalizedText> result;
    std::size_t copied = 0;
    for (std::size_t offset = isAscii(original) ? original.size() : 0;
         (offset = skipWhile(original, offset, isOtherByte)) < original.size();) {
        const std::size_t begin = offset;
        const std::optional<char> ascii = getAsciiEquivalent(decodeCodePoint(original, offset));
        if (!ascii)
            continue;
        std::string& text = result ? result->text_ : result.emplace(NormalizedText()).text_;
        text.append(original, copied, begin - copied).append(ascii == invisibleMarker ? 0 : 1, *ascii);
        copied = offset;
        result->shifts_.push_back(
            {static_cast<std::uint32_t>(text.size()), static_cast<std::uint32_t>(offset - text.size())});
    }
    if (result)
        result->text_.append(original, copied);
    return result;
}

std::uint32_t NormalizedText::toOriginalOffset(std::uint32_t offset) const {
    MW_ASSERT(offset <= text_.size());
    return offset + std::prev(std::ranges::upper_bound(shifts_, offset, {}, &Shift::offset))->delta;
}

} // namespace mw
