#pragma once

#include "core/common/uint128.h"
#include "core/crypto/secret_key.h"

#include <span>

namespace mw {

/// FF1 with AES-256 (NIST SP 800-38G), for numeral strings whose halves each fit in 64 bits. Immutable and thread-safe.
///
/// It processes a batch of strings, and runs each of the ten rounds as one AES call over all of them.
class Ff1 {
public:
    struct Block {
        std::uint64_t first;
        std::uint64_t second;
    };

    /// Precomputed state that depends only on the radix, the length and the tweak. With it, a round costs one AES
    /// block.
    struct Context {
        std::array<std::uint64_t, 2> maxValue; ///< The maximum values of the left and right halves.
        bool isBinary;
        bool isWide;                       ///< Rounds use 12 bytes of the AES output instead of 8.
        std::array<Block, 10> roundInputs; ///< Each round's input block, before the half is XORed in.
    };

    struct NumeralString {
        std::array<std::uint64_t, 2> halves;
        /// Up to 56 bits, big-endian, XORed into the tweak of `context`, which must then be `tweakBytes` long.
        std::uint64_t tweak;
        const Context* context;
    };
    static constexpr std::size_t tweakBytes = 7;

    explicit Ff1(const SecretKey& key) : key_(key) {}

    struct Domain {
        std::uint32_t radix;
        std::uint32_t length;
    };
    [[nodiscard]] std::vector<Context> createContexts(std::span<const Domain> domains,
                                                      std::span<const unsigned char> tweak) const;
    void encrypt(std::span<NumeralString> texts) const;
    void decrypt(std::span<NumeralString> texts) const;

private:
    SecretKey key_;
};

} // namespace mw
