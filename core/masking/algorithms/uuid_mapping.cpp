#include "core/masking/algorithms/uuid_mapping.h"

#include "core/common/target_clones.h"
#include "core/text/hex.h"
#include "core/text/simd.h"

#include <bit>
#include <cstring>

namespace mw {
namespace {

constexpr std::size_t hexDigits = 32;
constexpr std::size_t hyphenatedSize = 36;

/// The offsets of the runs of 8, 4, 4, 4, 4 and 8 digits, without and with hyphens.
constexpr std::array<std::array<std::size_t, 6>, 2> runOffsets{{{0, 8, 12, 16, 20, 24}, {0, 9, 14, 19, 24, 28}}};

using Pairs = std::uint16_t __attribute__((vector_size(16)));
using Octets = std::uint8_t __attribute__((vector_size(8)));

template <class Word>
std::uint64_t loadWord(const char* text) {
    Word word = 0;
    std::memcpy(&word, text, sizeof word);
    return word;
}

std::array<ByteVector, 2> loadDigits(const char* text, bool hyphenated) {
    const auto& offsets = runOffsets[hyphenated ? 1 : 0];
    const auto twoRuns = [&](std::size_t run) {
        return loadWord<std::uint32_t>(text + offsets[run]) | (loadWord<std::uint32_t>(text + offsets[run + 1]) << 32);
    };
    return {std::bit_cast<ByteVector>(Uint64Vector{loadWord<std::uint64_t>(text), twoRuns(1)}),
            std::bit_cast<ByteVector>(Uint64Vector{twoRuns(3), loadWord<std::uint64_t>(text + offsets[5])})};
}

void storeDigits(const std::array<ByteVector, 2>& digits, char* text, bool hyphenated) {
    constexpr std::array<std::size_t, 6> sizes{8, 4, 4, 4, 4, 8};
    const auto bytes = std::bit_cast<std::array<char, hexDigits>>(digits);
    for (std::size_t run = 0; run < sizes.size(); ++run)
        std::memcpy(text + runOffsets[hyphenated ? 1 : 0][run], &bytes[runOffsets[0][run]], sizes[run]);
}

bool hasHexLetter(Uint128 value) {
    const auto inHalf = [](std::uint64_t half) {
        return (half & ((half << 1) | (half << 2)) & 0x8888888888888888) != 0;
    };
    return inHalf(static_cast<std::uint64_t>(value)) || inHalf(static_cast<std::uint64_t>(value >> 64));
}

// The bytes are loaded little-endian: the version is the high nibble of byte 6, and the variant the top of byte 8.
constexpr Uint128 versionBits = (Uint128{0xF} << 52) | (Uint128{3} << 70);

/// Swaps the six version and variant bits with the highest six, so that the other bits are contiguous.
Uint128 swapVersionBitsWithTop(Uint128 value) {
    const Uint128 version = ((value >> 52) ^ (value >> 122)) & 0xF;
    const Uint128 variant = ((value >> 70) ^ (value >> 126)) & 3;
    return value ^ (version << 52) ^ (version << 122) ^ (variant << 70) ^ (variant << 126);
}

} // namespace

MW_HOT bool UuidMapping::addIfUuid(std::span<char> text) {
    const bool hyphenated = hasUuidHyphens({text.data(), text.size()});
    if (!hyphenated && text.size() != hexDigits)
        return false;
    ByteVector notHex{};
    ByteVector lowerCaseLanes{};
    std::array<Octets, 2> bytes{};
    for (std::size_t half = 0; const ByteVector digits : loadDigits(text.data(), hyphenated)) {
        const ByteVector letters = ((digits | 0x20) >= 'a') & ((digits | 0x20) <= 'f');
        notHex |= ~(letters | matchDigitLanes(digits));
        lowerCaseLanes |= digits >= 'a';
        const auto pairs = std::bit_cast<Pairs>((digits & 0xF) + (letters & 9));
        bytes[half++] = __builtin_convertvector((pairs << 4) | (pairs >> 8), Octets);
    }
    const auto value = std::bit_cast<Uint128>(bytes);
    if (hasAnyLane(notHex) || (bits_ == Bits::All && !hasHexLetter(value)))
        return false;
    const bool upperCase = !hasAnyLane(lowerCaseLanes) && hasHexLetter(value);
    if (bits_ == Bits::All) {
        locations_.push_back({text.data(), hyphenated, upperCase, 0});
        numbers_.push_back({value, ~Uint128{0}});
    } else {
        locations_.push_back({text.data(), hyphenated, upperCase, value & versionBits});
        numbers_.push_back({swapVersionBitsWithTop(value & ~versionBits), ~Uint128{0} >> 6});
    }
    return true;
}

void UuidMapping::addEmbeddedUuids(std::span<char> text) {
    for (std::size_t offset = 0; offset + hyphenatedSize <= text.size(); ++offset) {
        const std::span<char> part = text.subspan(offset, hyphenatedSize);
        if (part[8] == '-' && addIfUuid(part))
            std::ranges::replace_if(part, isHex, '-');
    }
}

MW_HOT void UuidMapping::apply(const Permutation& permutation) {
    permutation.apply(numbers_);
    for (std::size_t n = 0; n < numbers_.size(); ++n) {
        while (bits_ == Bits::All && !hasHexLetter(numbers_[n].value))
            permutation.apply({&numbers_[n], 1});
        if (bits_ == Bits::ExceptVersion)
            numbers_[n].value = swapVersionBitsWithTop(numbers_[n].value) | locations_[n].preservedBits;
        const auto bytes = std::bit_cast<ByteVector>(numbers_[n].value);
        const ByteVector high = std::bit_cast<ByteVector>(std::bit_cast<Pairs>(bytes) >> 4) & 0xF;
        const ByteVector low = bytes & 0xF;
        const OutputLocation& location = locations_[n];
        const ByteVector toLetter =
            location.upperCase ? ByteVector{} + ('A' - '9' - 1) : ByteVector{} + ('a' - '9' - 1);
        const auto toHexDigits = [&](ByteVector nibbles) -> ByteVector {
            return nibbles + '0' + ((nibbles > 9) & toLetter);
        };
        storeDigits(
            {toHexDigits(__builtin_shufflevector(high, low, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23)),
             toHexDigits(
                 __builtin_shufflevector(high, low, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31))},
            location.text, location.hyphenated);
    }
}

} // namespace mw
