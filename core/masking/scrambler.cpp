#include "core/masking/scrambler.h"

#include "core/masking/alphabets.h"
#include "core/text/ascii.h"
#include "core/text/buffer.h"
#include "core/text/unicode.h"

namespace mw {
namespace {

using Number = Permutation::Number;

/// Characters as the digits of a mixed-radix number below 2^63, least significant first. Two limbs form a block.
struct Limb {
    std::uint64_t value = 0;
    std::uint64_t range = 1;

    [[nodiscard]] bool canAppendDigit(std::uint64_t radix) const { return (Uint128{range} * radix) >> 63 == 0; }
};

/// Calls `visit(radix, index)` for each character in `characterSet`. If `Writes`, stores the index that it returns.
template <bool Writes>
void forEachSymbol(std::span<char> text, Scrambler::CharacterSet characterSet, auto visit) {
    const auto substitute = [&](char& c, char first, auto radix) {
        const std::uint32_t index = visit(radix, static_cast<std::uint32_t>(c - first));
        if constexpr (Writes)
            c = static_cast<char>(first + static_cast<int>(index));
    };
    for (std::size_t offset = 0; offset < text.size();) {
        char& c = text[offset];
        if (isDigit(c)) {
            // Constant radixes let the compiler replace division with multiplication.
            substitute(c, '0', std::integral_constant<std::uint64_t, 10>());
        } else if (characterSet == Scrambler::CharacterSet::LettersAndDigits && isAlpha(c)) {
            substitute(c, isUpper(c) ? 'A' : 'a', std::integral_constant<std::uint64_t, 26>());
        } else if (characterSet == Scrambler::CharacterSet::PreserveHex && isHex(c)) {
            substitute(c, isUpper(c) ? 'A' : 'a', std::integral_constant<std::uint64_t, 6>());
        } else if (characterSet == Scrambler::CharacterSet::PreserveHex && isAlpha(c)) {
            substitute(c, isUpper(c) ? 'G' : 'g', std::integral_constant<std::uint64_t, 20>());
        } else if (characterSet != Scrambler::CharacterSet::AsciiDigits && isNonAscii(c)) {
            const Alphabets::AlphabetPosition position =
                Alphabets::get().findPosition(decodeCodePoint(asStringView(text), offset));
            if (position.size > 0) {
                const std::uint32_t index = visit(std::uint64_t{position.size}, position.index);
                if constexpr (Writes)
                    encodeCodePoint(&c, Alphabets::get().getCodePoint(position.alphabet, index));
            }
            continue;
        }
        ++offset;
    }
}

void appendLimbs(std::span<char> text, Scrambler::CharacterSet characterSet, std::vector<Limb>& limbs) {
    Limb limb;
    forEachSymbol<false>(text, characterSet, [&](auto radix, std::uint32_t index) {
        if (!limb.canAppendDigit(radix))
            limbs.push_back(std::exchange(limb, {}));
        limb.value += index * limb.range;
        limb.range *= radix;
        return index;
    });
    limbs.push_back(limb);
    if (limbs.size() % 2 != 0)
        limbs.emplace_back();
}

void writeLimbs(std::span<char> text, Scrambler::CharacterSet characterSet, const Limb* next) {
    Limb rest{next->value};
    forEachSymbol<true>(text, characterSet, [&](auto radix, std::uint32_t /*index*/) {
        if (!rest.canAppendDigit(radix))
            rest = {(++next)->value};
        const auto index = static_cast<std::uint32_t>(rest.value % radix);
        rest.value /= radix;
        rest.range *= radix;
        return index;
    });
}

std::uint64_t computeTweak(const SecretKey& key, std::span<const Uint128> values) {
    return key.hash({reinterpret_cast<const char*>(values.data()), values.size_bytes()}) >> 8;
}

} // namespace

void Scrambler::permuteBlocks(std::vector<Number>& blocks, const std::vector<std::size_t>& starts) const {
    const std::size_t texts = starts.size() - 1;
    if (blocks.size() == texts) {
        permutation_.apply(blocks);
        return;
    }
    std::vector<Number> firstBlocks;
    std::vector<Uint128> remainingBlocks;
    for (std::size_t text = 0; text < texts; ++text) {
        remainingBlocks.clear();
        for (std::size_t i = starts[text] + 1; i < starts[text + 1]; ++i)
            remainingBlocks.push_back(blocks[i].value);
        firstBlocks.push_back(blocks[starts[text]]);
        firstBlocks.back().tweak = remainingBlocks.empty() ? 0 : computeTweak(chainKey_, remainingBlocks);
    }
    permutation_.apply(firstBlocks);
    for (std::size_t text = 0; text < texts; ++text) {
        // A single-value range makes the second `apply` skip this block.
        blocks[starts[text]] = {};
        for (std::size_t i = starts[text] + 1; i < starts[text + 1]; ++i)
            blocks[i].tweak =
                computeTweak(chainKey_, std::array<Uint128, 2>{firstBlocks[text].value, i - starts[text]});
    }
    permutation_.apply(blocks);
    for (std::size_t text = 0; text < texts; ++text)
        blocks[starts[text]].value = firstBlocks[text].value;
}

void Scrambler::scramble(std::span<const std::span<char>> texts, CharacterSet characterSet) const {
    std::vector<Limb> limbs;
    std::vector<std::size_t> starts{0};
    limbs.reserve(2 * texts.size());
    starts.reserve(texts.size() + 1);
    for (const std::span<char> text : texts) {
        appendLimbs(text, characterSet, limbs);
        starts.push_back(limbs.size() / 2);
    }

    std::vector<Number> blocks(limbs.size() / 2);
    for (std::size_t i = 0; i < blocks.size(); ++i) {
        const Limb low = limbs[2 * i];
        const Limb high = limbs[(2 * i) + 1];
        blocks[i] = {low.value + (Uint128{low.range} * high.value), (Uint128{low.range} * high.range) - 1};
    }
    permuteBlocks(blocks, starts);
    for (std::size_t i = 0; i < blocks.size(); ++i) {
        Limb& low = limbs[2 * i];
        Limb& high = limbs[(2 * i) + 1];
        high.value = high.range == 1 ? 0 : static_cast<std::uint64_t>(blocks[i].value / low.range);
        low.value = static_cast<std::uint64_t>(blocks[i].value) - (high.value * low.range);
    }

    for (std::size_t i = 0; i < texts.size(); ++i)
        writeLimbs(texts[i], characterSet, &limbs[2 * starts[i]]);
}

} // namespace mw
