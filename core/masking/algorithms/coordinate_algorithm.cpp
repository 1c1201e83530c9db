#include "core/masking/algorithms/coordinate_algorithm.h"

#include "core/text/ascii.h"

namespace mw {
namespace {

/// Whether every word of `text` is part of a coordinate notation.
bool hasOnlyCoordinateWords(std::string_view text) {
    for (std::size_t offset = 0; offset < text.size(); ++offset) {
        const std::size_t end = skipWhile(text, offset, [](char c) { return isAlpha(c) || isNonAscii(c); });
        const std::string_view word = text.substr(offset, end - offset);
        if (!word.empty() && !isInWordList(word, "POINT Point point N S E e W O ° º ′ ″ °N °S °E °W ″N ″S ″E ″W"))
            return false;
        offset = end;
    }
    return true;
}

/// Returns the end of the exponent at `offset`, or `offset` if there is none that ends a number.
std::size_t findExponentEnd(std::string_view text, std::size_t offset) {
    if (!isOneOf(charAt(text, offset), "eE"))
        return offset;
    const std::size_t end = skipWhile(text, offset + (isOneOf(charAt(text, offset + 1), "+-") ? 2 : 1), isDigit);
    return isDigit(text[end - 1]) &&
                   (end == text.size() || isOneOf(text[end], " ,;)]}") || text.substr(end).starts_with("°"))
               ? end
               : offset;
}

} // namespace

char findCoordinateDecimalPoint(std::string_view text) {
    return text.contains(',') && !text.contains('.') && !text.contains(", ") ? ',' : '.';
}

Status CoordinateAlgorithm::mask(ColumnChunk& chunk) const {
    for (ChunkValue& value : chunk.values) {
        if (value.text.size() <= 100 && hasOnlyCoordinateWords(value.text)) {
            char* const out = chunk.arena.reserveBytes(value.text.size() + 200);
            // In N40.5E73 the E means east, which shows when the number is out of range.
            const char* end = writeCoordinates(value, true, out);
            if (end == nullptr)
                end = writeCoordinates(value, false, out);
            if (end != nullptr)
                value.setResult(asStringView(chunk.arena.commitBytes(end)));
        }
    }
    return {};
}

char* CoordinateAlgorithm::writeExponentNumber(const ExponentNumber& number, char decimalPoint, char* out) const {
    if (number.exponent() > 2)
        return nullptr;
    std::string plainText = number.formatPlain();
    if (const std::size_t pointOffset = plainText.find('.'); pointOffset != std::string::npos) {
        plainText.resize(std::min(plainText.size(), pointOffset + 1 + maxDecimals));
        plainText[pointOffset] = decimalPoint;
    }
    const auto plain = ParsedNumber::parse(plainText, decimalPoint);
    if (!plain || plain->scaled > 180 * powersOfTen[plain->decimals])
        return nullptr;
    const std::string result = number.formatInStyle({out, plain->write(maskAngle(*plain), out)});
    return std::ranges::copy(result, out).out;
}

char* CoordinateAlgorithm::writeCoordinates(const ChunkValue& value, bool readsExponents, char* out) const {
    const std::string_view text = value.text;
    const char decimalPoint = findCoordinateDecimalPoint(text);
    const bool hasMinutes = text.contains('\'') || text.contains("′");
    std::uint64_t minutesHash = hasMinutes ? key_.hash(text) : 0;
    std::size_t angleCount = 0;
    for (std::size_t offset = 0; offset < text.size() && out != nullptr && angleCount <= 2;) {
        if (text[offset] == 'e')
            return nullptr;
        if (!isDigit(text[offset])) {
            *out++ = text[offset++];
            continue;
        }
        std::size_t end = skipWhile(text, offset, isDigit);
        if (charAt(text, end) == decimalPoint && isDigit(charAt(text, end + 1)))
            end = skipWhile(text, end + 1, isDigit);
        const std::size_t exponentEnd = readsExponents && !hasMinutes ? findExponentEnd(text, end) : end;
        if (const auto scientific = ExponentNumber::parse(text.substr(offset, exponentEnd - offset), value.isReal)) {
            ++angleCount;
            out = writeExponentNumber(*scientific, decimalPoint, out);
            offset = exponentEnd;
            continue;
        }
        const auto number = ParsedNumber::parse(text.substr(offset, end - offset), decimalPoint);
        const bool isAngle = !hasMinutes || text.substr(end).starts_with("°") || text.substr(end).starts_with("º");
        if (!number || number->decimals > maxDecimals || number->scaled > 180 * powersOfTen[number->decimals] ||
            (isAngle && ++angleCount > 2))
            return nullptr;
        if (!hasMinutes)
            out = number->write(maskAngle(*number), out);
        else // With minutes and seconds, the degrees stay and the point lands anywhere within them.
            out = number->write(isAngle ? number->scaled : maskMinutes(*number, minutesHash), out);
        offset = end;
    }
    return angleCount > 0 && angleCount <= 2 ? out : nullptr;
}

} // namespace mw
