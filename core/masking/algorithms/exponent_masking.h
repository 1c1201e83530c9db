#pragma once

#include "core/masking/algorithm.h"
#include "core/text/exponent_number.h"

namespace mw {

/// What a numeric algorithm masks in place of a number in scientific notation.
struct PlainSpelling {
    std::string text;
    int scale = 0; ///< The number is `text` times 10^`scale`.

    /// Spells `number` unscaled if that takes at most `maxDigits` digits, and else scales it to `scaledWholeDigits`.
    static PlainSpelling create(const ExponentNumber& number, std::size_t maxDigits, int scaledWholeDigits) {
        const int scale = number.countPlainDigits() <= maxDigits ? 0 : number.exponent() + 1 - scaledWholeDigits;
        return {number.formatPlain(scale), scale};
    }
};

/// Masks the values of `chunk` that are still non-conforming and are in scientific notation. `getSpelling` returns the
/// `PlainSpelling` of an `ExponentNumber`, and `maskPlainValues` masks a span of values whose decimal point is `.`.
void maskExponentValues(ColumnChunk& chunk, const auto& getSpelling, const auto& maskPlainValues) {
    struct Original {
        ChunkValue* value = nullptr;
        ExponentNumber number;
        int scale = 0;
    };
    std::vector<Original> originals;
    std::vector<ChunkValue> plainValues;
    for (ChunkValue& value : chunk.values) {
        if (value.outcome != MaskOutcome::NonConforming)
            continue;
        if (const auto number = ExponentNumber::parse(value.text, value.isReal)) {
            const PlainSpelling spelling = getSpelling(*number);
            plainValues.push_back({.text = chunk.arena.copyPadded(spelling.text), .row = value.row});
            originals.push_back({&value, *number, spelling.scale});
        }
    }
    if (plainValues.empty())
        return;
    maskPlainValues(std::span(plainValues));
    for (std::size_t index = 0; index < originals.size(); ++index) {
        const Original& original = originals[index];
        if (plainValues[index].outcome == MaskOutcome::Masked)
            original.value->setResult(asStringView(
                chunk.arena.copy(original.number.formatInStyle(plainValues[index].masked, original.scale))));
    }
}

} // namespace mw
