#include "core/detection/wallet.h"

#include "core/text/ascii.h"

#include <sodium.h>

namespace mw {
namespace {

constexpr std::string_view base58Digits = "123456789ABCDEFGHJKLMNPQRSTUVWXYZabcdefghijkmnopqrstuvwxyz";
constexpr std::string_view bech32Digits = "qpzry9x8gf2tvdw0s3jn54khce6mua7l";
constexpr std::uint32_t bech32mChecksum = 0x2bc830a3;

/// A version, a hash of 20 bytes and a checksum.
using Base58Bytes = std::array<unsigned char, 25>;

Base58Bytes withChecksum(Base58Bytes bytes) {
    std::array<unsigned char, crypto_hash_sha256_BYTES> hash{};
    crypto_hash_sha256(hash.data(), bytes.data(), 21);
    crypto_hash_sha256(hash.data(), hash.data(), hash.size());
    std::copy_n(hash.begin(), 4, bytes.begin() + 21);
    return bytes;
}

std::optional<Base58Bytes> decodeBase58Check(std::string_view text) {
    Base58Bytes bytes{};
    for (const char c : text) {
        std::size_t carry = base58Digits.find(c);
        if (carry == std::string_view::npos)
            return std::nullopt;
        for (auto byte = bytes.rbegin(); byte != bytes.rend(); ++byte, carry >>= 8) {
            carry += base58Digits.size() * *byte;
            *byte = static_cast<unsigned char>(carry);
        }
        if (carry != 0)
            return std::nullopt;
    }
    return withChecksum(bytes) == bytes ? std::optional(bytes) : std::nullopt;
}

std::string encodeBase58(Base58Bytes bytes) {
    const auto isSet = [](unsigned char byte) { return byte != 0; };
    const auto leadingZeroCount = static_cast<std::size_t>(std::ranges::find_if(bytes, isSet) - bytes.begin());
    std::string text;
    while (std::ranges::any_of(bytes, isSet)) {
        std::size_t remainder = 0;
        for (unsigned char& byte : bytes) {
            remainder = (remainder << 8) + byte;
            byte = static_cast<unsigned char>(remainder / base58Digits.size());
            remainder %= base58Digits.size();
        }
        text += base58Digits[remainder];
    }
    text.append(leadingZeroCount, '1');
    return {text.rbegin(), text.rend()};
}

/// Returns the checksum of the two-letter prefix and the data after the `1` separator, or 0 if `text` has an invalid
/// character.
std::uint32_t computeBech32Checksum(std::string_view text) {
    constexpr std::array<std::uint32_t, 5> generator{0x3b6a57b2, 0x26508e6d, 0x1ea119fa, 0x3d4233dd, 0x2a1462b3};
    std::uint32_t sum = 1;
    const auto add = [&](std::size_t value) {
        const std::uint32_t top = sum >> 25;
        sum = ((sum & 0x1ffffff) << 5) ^ static_cast<std::uint32_t>(value);
        for (std::size_t i = 0; i < generator.size(); ++i)
            sum ^= ((top >> i) & 1) * generator.at(i);
    };
    const std::string_view prefix = text.substr(0, 2);
    for (const char c : prefix)
        add(toLower(c) >> 5);
    add(0);
    for (const char c : prefix)
        add(toLower(c) & 31);
    for (const char c : text.substr(3)) {
        if (!isOneOf(toLower(c), bech32Digits))
            return 0;
        add(bech32Digits.find(toLower(c)));
    }
    return sum;
}

bool isBech32(std::string_view text) {
    return equalsIgnoringCase(text.substr(0, 3), "bc1") || equalsIgnoringCase(text.substr(0, 3), "tb1");
}

std::string makeBech32Address(std::string_view text, const std::array<unsigned char, 32>& bytes) {
    std::string replacement(text.substr(0, 4));
    const std::size_t groupCount = text.size() - 10;
    // The bits that do not fill a last byte must be zero.
    const std::size_t usedBits = std::min(groupCount * 5 / 8, bytes.size()) * 8;
    for (std::size_t group = 0; group < groupCount; ++group) {
        std::size_t value = 0;
        for (std::size_t bit = 5 * group; bit < 5 * (group + 1); ++bit)
            value = (2 * value) + (bit < usedBits ? (bytes.at(bit / 8) >> (7 - (bit % 8))) & 1U : 0);
        replacement += bech32Digits[value];
    }
    const std::uint32_t sum = computeBech32Checksum(replacement + "qqqqqq") ^ computeBech32Checksum(text);
    for (int shift = 25; shift >= 0; shift -= 5)
        replacement += bech32Digits[(sum >> shift) & 31];
    if (isUpper(text[0]))
        std::ranges::transform(replacement, replacement.begin(), toUpper);
    return replacement;
}

} // namespace

bool isWalletAddress(std::string_view text) {
    if (text.size() < 26 || text.size() > 90)
        return false;
    if (text.starts_with("0x"))
        return text.size() == 42 && std::ranges::all_of(text.substr(2), isHex);
    if (isBech32(text))
        return computeBech32Checksum(text) == 1 || computeBech32Checksum(text) == bech32mChecksum;
    return text.size() <= 35 && decodeBase58Check(text);
}

std::optional<std::string> makeWalletAddress(std::string_view text, const std::array<unsigned char, 32>& bytes) {
    if (!isWalletAddress(text))
        return std::nullopt;
    if (isBech32(text))
        return makeBech32Address(text, bytes);
    if (text.starts_with("0x")) {
        // An all-lowercase Ethereum address has no checksum.
        std::array<char, 41> hex{};
        return "0x" + std::string(sodium_bin2hex(hex.data(), hex.size(), bytes.data(), 20));
    }
    Base58Bytes replacement = decodeBase58Check(text).value_or(Base58Bytes());
    std::copy_n(bytes.begin(), 20, replacement.begin() + 1);
    return encodeBase58(withChecksum(replacement));
}

} // namespace mw
