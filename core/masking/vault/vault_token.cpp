#include "core/masking/vault/vault_token.h"

#include "core/common/uint128.h"
#include "core/text/ascii.h"
#include "core/text/unicode.h"

#include <bit>

namespace mw {
namespace {

constexpr std::string_view tokenPrefix = "tk_";
constexpr std::string_view tokenDigits = "0123456789abcdefghjkmnpqrstvwxyz";
constexpr unsigned char invalidTokenDigit = 32;

constexpr auto tokenDigitValues = [] {
    std::array<unsigned char, 256> values{};
    values.fill(invalidTokenDigit);
    for (unsigned char value = 0; value < invalidTokenDigit; ++value) {
        values.at(static_cast<unsigned char>(tokenDigits[value])) = value;
        values.at(static_cast<unsigned char>(toUpper(tokenDigits[value]))) = value;
    }
    return values;
}();

} // namespace

std::optional<VaultToken> VaultToken::parse(std::string_view text) {
    text = trimSpaces(text);
    // The first digit holds only three bits.
    if (text.size() != length || !equalsIgnoringCase(text.substr(0, tokenPrefix.size()), tokenPrefix) ||
        text[tokenPrefix.size()] > '7')
        return std::nullopt;
    Uint128 number = 0;
    unsigned combinedBits = 0;
    for (const char c : text.substr(tokenPrefix.size())) {
        const unsigned value = tokenDigitValues[static_cast<unsigned char>(c)];
        combinedBits |= value;
        number = (number << 5) | value;
    }
    return combinedBits < invalidTokenDigit ? std::optional(std::bit_cast<VaultToken>(number)) : std::nullopt;
}

char* VaultToken::format(char* out) const {
    std::ranges::copy(tokenPrefix, out);
    auto number = std::bit_cast<Uint128>(bits);
    for (std::size_t offset = length; offset-- > tokenPrefix.size(); number >>= 5)
        out[offset] = tokenDigits[static_cast<std::size_t>(number) % tokenDigits.size()];
    return out + length;
}

} // namespace mw
