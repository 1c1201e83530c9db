#pragma once

#include "core/text/simd.h"

#include <atomic>
#include <bit>
#include <memory>

namespace mw {

/// A lock-free cache of an algorithm's results for its first `capacity` short values. Names, places and codes recur,
/// and the most frequent appear early. Entries are never replaced, so threads need no lock.
class ResultCache {
public:
    struct alignas(64) Entry {
        std::array<char, 30> result;
        std::uint8_t size;
        bool isUnchanged;
        std::array<ByteVector, 2> key; ///< The value, zero padding, and the value's size in the last byte.
    };

    /// Returns and prefetches the entry that probably holds `value`, or null if there is none. Confirm it later with
    /// `matchesValue`, so that a column's memory accesses overlap. In all methods, `value` must be non-empty and
    /// padded.
    [[nodiscard, gnu::always_inline]] const Entry* findCandidate(PaddedView value) const {
        if (value.size() > maxValueLength)
            return nullptr;
        for (std::uint32_t hash = computeHash(makeKey(value)), slot = hash; slot != hash + maxProbeCount; ++slot) {
            const std::uint32_t slotValue = slots_[slot % slotCount].load(std::memory_order_acquire);
            if (slotValue == 0)
                break;
            if ((slotValue ^ (hash >> 16)) <= indexMask) {
                const Entry* entry = &(*entries_)[(slotValue & indexMask) - 1];
                __builtin_prefetch(entry);
                return entry;
            }
        }
        return nullptr;
    }

    [[nodiscard, gnu::always_inline]] static bool matchesValue(const Entry& entry, PaddedView value) {
        const Key key = makeKey(value);
        return !hasAnyLane((entry.key[0] ^ key[0]) | (entry.key[1] ^ key[1]));
    }

    [[nodiscard]] bool hasCapacity() const { return entryCount_.load(std::memory_order_relaxed) < capacity; }
    /// Does nothing if the cache is full, or if `value` or `result` is too long.
    void add(PaddedView value, std::string_view result, bool isUnchanged);

    /// Returns false for 64 batches after one with a low hit rate, if the cache is full or the values are too long.
    [[nodiscard]] bool shouldQuery();
    /// Records the hit rate of one batch for `shouldQuery`.
    void recordBatch(std::size_t hitCount, std::size_t missCount);

private:
    using Key = decltype(Entry::key);
    static constexpr std::size_t maxValueLength = sizeof(Key) - 1;
    static constexpr std::uint32_t capacity = 8191;
    static constexpr std::uint32_t slotCount = 16'384;
    static constexpr std::uint32_t indexMask = capacity;
    static constexpr std::uint32_t maxProbeCount = 8;

    static Key makeKey(PaddedView value) {
        const std::size_t rest = value.size() - std::min(value.size(), sizeof(ByteVector));
        const auto size = std::bit_cast<ByteVector>(std::array<std::uint64_t, 2>{0, std::uint64_t{value.size()} << 56});
        return {loadVector(value) & makePrefixMask(value.size()),
                (loadVector(value, sizeof(ByteVector)) & makePrefixMask(rest)) | size};
    }

    static std::uint32_t computeHash(const Key& key) {
        const auto [a, b, c, d] = std::bit_cast<std::array<std::uint64_t, 4>>(key);
        const std::uint64_t mixed = ((a ^ std::rotl(c, 23)) * 0x9E3779B97F4A7C15) ^ b ^ std::rotl(d, 41);
        return static_cast<std::uint32_t>(((mixed ^ (mixed >> 32)) * 0xBF58476D1CE4E5B9) >> 32);
    }

    /// Open addressing. A slot holds the hash's top bits above the entry index plus one, or 0 if it is empty.
    std::array<std::atomic<std::uint16_t>, slotCount> slots_{};
    using Entries = std::array<Entry, capacity>;
    std::unique_ptr<Entries> entries_ = std::make_unique_for_overwrite<Entries>();
    std::atomic<std::uint32_t> entryCount_ = 0;
    std::atomic<bool> hasBeenQueried_ = false;
    std::atomic<int> batchesToSkip_ = 0;
};

} // namespace mw
