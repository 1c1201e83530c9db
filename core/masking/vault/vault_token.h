#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <string_view>

namespace mw {

/// 128 bits, formatted as `tk_` and 26 digits of Crockford's base 32, which spreadsheets do not parse as a number or
/// date.
struct VaultToken {
    static constexpr std::size_t length = 29;

    std::array<unsigned char, 16> bits{};

    /// Ignores letter case and outer whitespace in `text`, because other systems change them.
    static std::optional<VaultToken> parse(std::string_view text);
    /// Writes `length` characters at `out`, and returns the end.
    char* format(char* out) const;
    [[nodiscard]] std::string_view bytes() const { return {reinterpret_cast<const char*>(bits.data()), bits.size()}; }
    /// Returns the first 64 bits, in the sort order of the vault's index.
    [[nodiscard]] std::uint64_t sortKey() const {
        return __builtin_bswap64(std::bit_cast<std::array<std::uint64_t, 2>>(bits)[0]);
    }
};

} // namespace mw
