#pragma once

#include "core/crypto/ff1.h"

#include <mutex>

namespace mw {

/// A keyed permutation of the integers from 0 to any maximum below 2^128. Immutable and thread-safe.
///
/// A range of at least a million values uses FF1 with cycle walking, in radix 10 if its size is a power of ten and in
/// radix 2 otherwise. A smaller range is a single cycle, so no value maps to itself: the same cipher orders the range,
/// and each value maps to its successor in that order.
class Permutation {
public:
    struct Number {
        Uint128 value = 0;
        Uint128 maxValue = 0;
        std::uint64_t tweak = 0; ///< Up to 56 bits; each tweak selects a different permutation.
    };

    explicit Permutation(const SecretKey& key) : cipher_(key) {}

    /// Replaces each `value`, which must not exceed its `maxValue`, with its image under the permutation.
    void apply(std::span<Number> numbers) const;

private:
    [[nodiscard]] const Ff1::Context& getContext(Uint128 maxValue) const;
    void cycleWalk(std::vector<Number*> numbers, bool forward) const;

    Ff1 cipher_;
    // Computed on first use, because most columns never apply their permutation for non-conforming values.
    mutable std::once_flag contextsOnce_;
    mutable std::vector<Ff1::Context> contexts_;
};

} // namespace mw
