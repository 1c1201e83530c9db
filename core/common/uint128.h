#pragma once

#include <array>
#include <cstdint>

namespace mw {

__extension__ using Uint128 = unsigned __int128;

constexpr auto powersOfTen = [] {
    std::array<Uint128, 39> powers{1};
    for (std::size_t i = 1; i < powers.size(); ++i)
        powers.at(i) = 10 * powers.at(i - 1);
    return powers;
}();

/// Divides `number` by 10 and returns the remainder as an ASCII digit.
constexpr char popDigit(Uint128& number) {
    // 128-bit division is a library call, so 64-bit division is used where possible.
    const Uint128 rest = number >> 64 == 0 ? static_cast<std::uint64_t>(number) / 10 : number / 10;
    const auto digit = static_cast<char>('0' + static_cast<int>(number - (10 * rest)));
    number = rest;
    return digit;
}

} // namespace mw
