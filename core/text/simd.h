#pragma once

#include "core/text/padded_view.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

// Inline 16-byte vector operations for single cells, which are too short to amortize run-time dispatch. Every supported
// processor has vectors of this size. A function that takes a `PaddedView` reads past its end, and one that takes a
// `destination` writes past the bytes that it copies, so `destination` must be in a `Buffer` or an `Arena`.
namespace mw {

/// The lanes are signed, so non-ASCII bytes are negative. A comparison sets all bits of each lane where it is true.
using ByteVector = signed char __attribute__((vector_size(16)));
using Uint64Vector = std::uint64_t __attribute__((vector_size(16)));
/// Used instead of `memcpy`, which GCC compiles to two 8-byte moves.
using UnalignedByteVector [[gnu::aligned(1), gnu::may_alias]] = ByteVector;

/// Loads the 16 bytes at `offset`, which must all be within `text`.
inline ByteVector loadInBounds(std::string_view text, std::size_t offset = 0) {
    MW_ASSERT(offset + sizeof(ByteVector) <= text.size());
    return *reinterpret_cast<const UnalignedByteVector*>(text.begin() + offset);
}

/// Loads the 16 bytes at `offset` of the non-empty `text`. The lanes past its end are unspecified.
MW_ACCESSES_PADDING inline ByteVector loadVector(PaddedView text, std::size_t offset = 0) {
    checkPadding(text.begin() + offset, sizeof(ByteVector));
    return *reinterpret_cast<const UnalignedByteVector*>(text.begin() + offset);
}

MW_ACCESSES_PADDING inline void storeVector(char* destination, ByteVector lanes) {
    checkPadding(destination, sizeof(ByteVector));
    *reinterpret_cast<UnalignedByteVector*>(destination) = lanes;
}

/// Returns a mask with all bits of the first `count` lanes set.
inline ByteVector makePrefixMask(std::size_t count) {
    static constexpr std::array<char, 2 * sizeof(ByteVector)> maskBytes{-1, -1, -1, -1, -1, -1, -1, -1,
                                                                        -1, -1, -1, -1, -1, -1, -1, -1};
    return loadInBounds({maskBytes.data(), maskBytes.size()}, sizeof(ByteVector) - std::min(count, sizeof(ByteVector)));
}

inline ByteVector matchDigitLanes(ByteVector lanes) {
    return (lanes >= '0') & (lanes <= '9');
}

inline bool hasAnyLane(ByteVector lanes) {
    const auto halves = reinterpret_cast<Uint64Vector>(lanes);
    return (halves[0] | halves[1]) != 0;
}

/// Returns the index of the first lane of the mask `lanes` that is set, or 16.
inline std::size_t findFirstLane(ByteVector lanes) {
    static_assert(std::endian::native == std::endian::little);
    const auto halves = reinterpret_cast<Uint64Vector>(lanes);
    const int lowCount = std::countr_zero(halves[0]);
    return static_cast<std::size_t>(lowCount + ((lowCount / 64) * std::countr_zero(halves[1]))) / 8;
}

/// Whether `predicate`, which maps a vector to a mask, is true for any byte of `text`.
[[gnu::always_inline]] inline bool hasAnyByte(PaddedView text, auto predicate) {
    if (text.empty())
        return false;
    ByteVector found{};
    for (; text.size() > sizeof(ByteVector); text.remove_prefix(sizeof(ByteVector)))
        found |= predicate(loadVector(text));
    return hasAnyLane(found | (predicate(loadVector(text)) & makePrefixMask(text.size())));
}

/// Copies `text`, overwriting up to 15 further bytes, and returns the end of the copy.
inline char* copyVectors(char* destination, PaddedView text) {
    for (std::size_t offset = 0; offset < text.size(); offset += sizeof(ByteVector))
        storeVector(destination + offset, loadVector(text, offset));
    return destination + text.size();
}

/// Copies `text` in 32-byte blocks, overwriting up to 32 further bytes, and returns the end of the copy. It copies one
/// block even if `text` is empty, so an empty `text` must also point into padded memory.
[[gnu::always_inline]] inline char* copyBlocks(char* destination, PaddedView text) {
    constexpr std::size_t blockSize = 2 * sizeof(ByteVector);
    std::size_t offset = 0;
    do {
#ifdef MW_POISONS_PADDING
        for (const std::size_t half : {offset, offset + sizeof(ByteVector)})
            storeVector(destination + half, loadVector(text, half));
#else
        std::memcpy(destination + offset, text.begin() + offset, blockSize);
#endif
        offset += blockSize;
    } while (offset < text.size());
    return destination + text.size();
}

/// Copies `text` as `copyVectors` does, and returns whether it contains any of the characters in `needles`.
[[gnu::always_inline]] inline bool copyAndFind(char* destination, PaddedView text, auto... needles) {
    return hasAnyByte(text, [&] [[gnu::always_inline]] (ByteVector lanes) {
        storeVector(destination, lanes);
        destination += sizeof lanes;
        return (... | (lanes == static_cast<signed char>(needles)));
    });
}

} // namespace mw
