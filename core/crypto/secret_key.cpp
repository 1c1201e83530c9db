#include "core/crypto/secret_key.h"

#include <sodium.h>

#include <bit>

static_assert(std::endian::native == std::endian::little, "hashes are read as little-endian numbers");

namespace mw {
namespace {

constexpr std::string_view keyPrefix = "maskwright-key-1:";

const unsigned char* asUnsignedBytes(std::string_view text) {
    return reinterpret_cast<const unsigned char*>(text.data());
}

std::string encodeKeyHex(std::span<const unsigned char> bytes) {
    std::string hex(2 * bytes.size(), '\0');
    sodium_bin2hex(hex.data(), hex.size() + 1, bytes.data(), bytes.size());
    return hex;
}

} // namespace

SecretKey::SecretKey(const KeyBytes& bytes) : bytes_(bytes) {}

SecretKey::~SecretKey() {
    sodium_memzero(bytes_.data(), bytes_.size());
}

Result<SecretKey> SecretKey::generateRandom() {
    if (sodium_init() < 0)
        return makeError(ErrorCode::KeyRandom,
                         MessageTemplate::tr("The system's random number generator is not available."));
    SecretKey key(KeyBytes{});
    randombytes_buf(key.bytes_.data(), key.bytes_.size());
    return key;
}

std::optional<SecretKey> SecretKey::parse(std::string_view text) {
    KeyBytes bytes{};
    if (!text.starts_with(keyPrefix) || text.size() != keyPrefix.size() + (2 * bytes.size()) ||
        sodium_hex2bin(bytes.data(), bytes.size(), &text[keyPrefix.size()], 2 * bytes.size(), nullptr, nullptr,
                       nullptr) != 0)
        return std::nullopt;
    return SecretKey(bytes);
}

std::string SecretKey::serialize() const {
    return std::string(keyPrefix) + encodeKeyHex(bytes_);
}

SecretKey SecretKey::derive(std::string_view purpose) const {
    SecretKey subkey(KeyBytes{});
    crypto_generichash(subkey.bytes_.data(), subkey.bytes_.size(), asUnsignedBytes(purpose), purpose.size(),
                       bytes_.data(), bytes_.size());
    return subkey;
}

std::string SecretKey::fingerprint() const {
    return encodeKeyHex(derive(key_label::fingerprint).bytes_).substr(0, 16);
}

std::uint64_t SecretKey::hash(std::string_view text) const {
    std::uint64_t result = 0;
    crypto_shorthash_siphash24(reinterpret_cast<unsigned char*>(&result), asUnsignedBytes(text), text.size(),
                               bytes_.data());
    return result;
}

std::array<std::uint64_t, 2> SecretKey::hash128(std::string_view text) const {
    std::array<std::uint64_t, 2> result{};
    crypto_shorthash_siphashx24(reinterpret_cast<unsigned char*>(result.data()), asUnsignedBytes(text), text.size(),
                                bytes_.data());
    return result;
}

} // namespace mw
