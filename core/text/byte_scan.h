#pragma once

#include "core/text/padded_view.h"

#include <array>
#include <cstddef>
#include <cstdint>

// Vector kernels that are dispatched at run time. Each reads up to 63 bytes past the end of its `PaddedView`.
namespace mw {

/// Bit i of element k is set if byte i of a 64-byte block equals `needles[k]`.
using ByteMasks = std::array<std::uint64_t, 4>;

/// Writes one element of `masks` for each of the first `blocks` blocks, each of which must start within `text`. The
/// bits for bytes past the end of `text` are unspecified.
void matchBytes(PaddedView text, std::size_t blocks, std::array<char, 4> needles, ByteMasks* masks);

/// Returns the number of ASCII digits in `text`, plus `atSignWeight` for each `@` and each `%` (as in `%40`).
std::size_t scoreDigitsAndAtSigns(PaddedView text, std::size_t atSignWeight);

/// Returns the number of set bits in `count` words that are `stride` words apart.
std::size_t countBits(const std::uint64_t* words, std::size_t count, std::size_t stride);

} // namespace mw
