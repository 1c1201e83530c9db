#pragma once

#include "core/crypto/permutation.h"

namespace mw {

/// Permutes the UUIDs of one batch, each as a single 128-bit number, because the positions of its letters could also
/// identify a row. With `Bits::All`, input and output must contain a hex letter; 32 decimal digits are treated as an
/// ordinary number.
class UuidMapping {
public:
    enum class Bits : std::uint8_t { All, ExceptVersion };
    explicit UuidMapping(Bits bits) : bits_(bits) {}

    /// Queues `text` and returns true if it is a UUID, with or without hyphens.
    bool addIfUuid(std::span<char> text);
    /// Queues each hyphenated UUID in `text`, and overwrites its digits with hyphens until `apply`.
    void addEmbeddedUuids(std::span<char> text);
    /// Overwrites each queued UUID with its result. The queued buffers must still be valid.
    void apply(const Permutation& permutation);

private:
    struct OutputLocation {
        char* text;
        bool hyphenated;
        bool upperCase;
        Uint128 preservedBits; ///< The version and variant, at their original bit positions.
    };
    Bits bits_;
    std::vector<OutputLocation> locations_;
    std::vector<Permutation::Number> numbers_;
};

} // namespace mw
