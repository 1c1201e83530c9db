#pragma once

#include "core/common/result.h"
#include "core/crypto/key_labels.h"

#include <array>
#include <optional>

namespace mw {

using KeyBytes = std::array<unsigned char, 32>;

/// The user's 256-bit secret key, or a subkey of it. Immutable and thread-safe; the destructor zeroes it.
class SecretKey {
public:
    explicit SecretKey(const KeyBytes& bytes);
    SecretKey(const SecretKey&) = default;
    SecretKey& operator=(const SecretKey&) = default;
    ~SecretKey();

    static Result<SecretKey> generateRandom();
    /// Parses the output of `serialize`. Returns `std::nullopt` for any other `text`.
    static std::optional<SecretKey> parse(std::string_view text);
    /// Returns the line that a key file contains, without a line terminator. It reveals the key.
    [[nodiscard]] std::string serialize() const;

    /// Derives an independent subkey for `purpose`, which is one of the labels in key_labels.h.
    [[nodiscard]] SecretKey derive(std::string_view purpose) const;
    /// Returns 16 hex digits that identify the key without revealing it.
    [[nodiscard]] std::string fingerprint() const;
    [[nodiscard]] const KeyBytes& bytes() const { return bytes_; }

    /// Returns the SipHash-2-4 of `text` under this key.
    [[nodiscard]] std::uint64_t hash(std::string_view text) const;
    [[nodiscard]] std::array<std::uint64_t, 2> hash128(std::string_view text) const;

private:
    KeyBytes bytes_;
};

} // namespace mw
