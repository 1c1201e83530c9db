#pragma once

#include "core/table/batch.h"
#include "core/table/schema.h"

#include <boost/unordered/unordered_flat_set.hpp>

#include <atomic>
#include <limits>

namespace mw {

/// The statistics of a key-like column that foreign-key inference reads. Empty cells, null markers, 0 and -1 are not
/// counted. It exists only in memory: a short value can be found from its hash, so never store or print it.
struct KeySummary {
    static constexpr std::size_t maxSketchSize = 1024;

    std::uint64_t valueCount = 0;
    std::uint64_t integerCount = 0; ///< Values that are integers without a plus sign or leading zeros.
    std::int64_t minInteger = std::numeric_limits<std::int64_t>::max();
    std::int64_t maxInteger = std::numeric_limits<std::int64_t>::min();
    std::uint32_t minLength = std::numeric_limits<std::uint32_t>::max();
    std::uint32_t maxLength = 0;
    bool hasDuplicates = false;        ///< Exact if the sketch is complete. Otherwise rare duplicates may be missed.
    std::vector<std::uint64_t> sketch; ///< The lowest distinct hashes (a bottom-k sketch), in ascending order.

    [[nodiscard]] bool isInteger() const { return valueCount > 0 && integerCount == valueCount; }
    /// The sketch has the hash of every value whose hash is at most this.
    [[nodiscard]] std::uint64_t getHashLimit() const;
    [[nodiscard]] double estimateDistinctCount() const;
};

/// Accumulates the `KeySummary` of one column. Not thread-safe.
class KeySummaryBuilder {
public:
    /// Returns the input of `append` for one batch of `cells`. Any thread may call it.
    [[nodiscard]] static KeySummary summarizeBatch(std::span<const Cell> cells);

    /// Whether `append` ignores further batches. A column with duplicates can only be a reference, which its first
    /// values confirm. Any thread may call it.
    [[nodiscard]] bool isComplete() const { return isComplete_.load(std::memory_order_relaxed); }

    void append(const KeySummary& batchSummary);
    [[nodiscard]] KeySummary build() const;

private:
    [[nodiscard]] std::vector<std::uint64_t> getLowestHashes() const;

    KeySummary totals_;
    std::atomic<bool> isComplete_ = false;
    boost::unordered_flat_set<std::uint64_t> hashes_;
    std::uint64_t hashLimit_ = std::numeric_limits<std::uint64_t>::max();
};

/// Whether `column`, with the values in `sample`, may be a key or refer to one.
[[nodiscard]] bool isKeyLikeColumn(const Column& column, std::span<const Cell> sample);

} // namespace mw
