#pragma once

#include "core/detection/identifiers/copy_finder.h"

#include <boost/unordered/unordered_flat_map.hpp>

#include <ranges>

namespace mw {

/// The most conclusive match in a value.
struct CopyHit {
    enum class Type : std::uint8_t { None, Weak, WeakPersonWord, Number, PersonWord, Strong };

    IdentifierSourceId source = 0;
    Type type = Type::None;
    std::uint8_t numberShape = 0;
    bool isWholeText = false;

    auto operator<=>(const CopyHit&) const = default;

    static CopyHit fromMatches(std::span<const IdentifierMatch> matches) {
        CopyHit best;
        for (const IdentifierMatch& match : matches) {
            const bool isStrong = match.strength == MatchStrength::Strong;
            Type type = isStrong ? Type::Strong : Type::Weak;
            if (match.isPersonWord)
                type = isStrong ? Type::PersonWord : Type::WeakPersonWord;
            else if (match.numberShape != 0 && isStrong)
                type = Type::Number;
            if (type > best.type)
                best = {match.source, type, type == Type::Number ? match.numberShape : std::uint8_t{0},
                        match.isWholeText};
        }
        return best;
    }
};

struct CopyHitCounts {
    std::uint64_t valueCount = 0;
    std::uint64_t rowCount = 0;

    CopyHitCounts& operator+=(const CopyHitCounts& other) {
        valueCount += other.valueCount;
        rowCount += other.rowCount;
        return *this;
    }
};

/// Counts the values and matches of one column, and decides which matches exceed chance.
/// The caller locks `mutex`, except for `countOccurrences`.
class CopyStatistics {
public:
    explicit CopyStatistics(std::size_t maxCountedValues) : maxCountedValues_(maxCountedValues) {}

    using HashedRows = std::vector<std::pair<std::uint64_t, std::size_t>>;

    /// Counts the occurrences in `rows`, and removes those that need no search. Sets the hash of a value that is not
    /// counted to 0. Thread-safe.
    void countOccurrences(HashedRows& rows) {
        constexpr std::size_t maxShardSize = 4096;
        Shard* const shard = selectShard();
        const std::unique_lock shardLock =
            shard != nullptr ? std::unique_lock(shard->mutex) : std::unique_lock<std::mutex>();
        if (shard != nullptr) {
            std::erase_if(rows, [shard](const auto& row) {
                const auto found = shard->repeatCounts.find(row.first);
                if (found == shard->repeatCounts.end())
                    return false;
                ++found->second;
                return true;
            });
        }
        const std::scoped_lock lock(mutex);
        std::size_t searchedCount = 0;
        for (auto [hash, row] : rows) {
            if (countOccurrence(hash))
                rows[searchedCount++] = {hash, row};
            else if (shard != nullptr && shard->repeatCounts.size() < maxShardSize)
                shard->repeatCounts.try_emplace(hash);
        }
        rows.resize(searchedCount);
    }

    /// Adds the threads' counts to the column's. Call it after the last `countOccurrences`.
    void mergeShards() {
        for (const Shard& shard : shards_ ? std::span(*shards_) : std::span<Shard>()) {
            for (const auto& [hash, count] : shard.repeatCounts) {
                values_[hash].rowCount += count;
                total_.rowCount += count;
            }
        }
        shards_.reset();
    }

    void addHit(std::uint64_t hash, const CopyHit& hit) {
        if (hash == 0) {
            uncountedHits_[hit] += {1, 1};
            return;
        }
        CountedValue& value = values_[hash];
        ++value.hitCount;
        value.hit = hit.type > value.hit.type ? hit : value.hit;
    }

    void addLookups(const IdentifierMatcher::ShapeCounts& counts) {
        for (std::size_t shape = 2 * minNumberDigits; shape < counts.size(); ++shape) {
            if (counts.at(shape) > 0)
                numberLookupCounts_[shape] += counts.at(shape);
        }
    }

    void appendFindings(std::size_t column, std::span<const double> numberDensities,
                        std::vector<CopyFinding>& findings) const {
        const std::map<CopyHit, CopyHitCounts> hits = collectHits();
        std::map<std::pair<CopyHit::Type, std::size_t>, CopyHitCounts> byType;
        CopyHitCounts whole;
        for (const auto& [hit, counts] : hits) {
            byType[{hit.type, hit.numberShape}] += counts;
            whole += hit.isWholeText ? counts : CopyHitCounts();
        }
        std::map<IdentifierSourceId, std::uint64_t> rowCounts;
        bool hasOnlyWholeNumbers = true;
        for (const auto& [hit, counts] : hits) {
            if (!isSignificant(hit, byType[{hit.type, hit.numberShape}], whole, numberDensities))
                continue;
            rowCounts[hit.source] += counts.rowCount;
            hasOnlyWholeNumbers &= hit.type == CopyHit::Type::Number && hit.isWholeText;
        }
        // The other numbers in a column of known phone numbers are other people's.
        const bool isWholeColumn = 5 * whole.rowCount >= 4 * total_.rowCount || (hasOnlyWholeNumbers && !hasLetters);
        const std::size_t firstIndex = findings.size();
        for (const auto& [source, rowCount] : rowCounts)
            findings.push_back({column, source, rowCount, isWholeColumn});
        std::ranges::stable_sort(std::span(findings).subspan(firstIndex), std::greater(), &CopyFinding::rowCount);
    }

    std::mutex mutex;
    bool hasLetters = false;

private:
    /// A word that matches its row's person by chance is unlikely to match in the value's next row too.
    static constexpr std::uint64_t maxSearchCount = 2;

    struct CountedValue {
        std::uint64_t rowCount = 0;
        CopyHit hit;
        std::uint8_t hitCount = 0;
    };

    /// One thread's counts of the values that were already searched. Counting them in `values_` would move its cache
    /// lines between cores.
    struct Shard {
        std::mutex mutex;
        boost::unordered_flat_map<std::uint64_t, std::uint64_t> repeatCounts;
    };

    /// Returns null while the column has few rows.
    Shard* selectShard() {
        constexpr std::uint64_t minRowCount = 10'000;
        static std::atomic<std::size_t> threadCount = 0;
        thread_local const std::size_t threadIndex = threadCount++;
        const std::scoped_lock lock(mutex);
        if (!shards_ && total_.rowCount > minRowCount && total_.rowCount > 2 * total_.valueCount)
            shards_ = std::make_unique<std::array<Shard, 7>>();
        return shards_ ? &shards_->at(threadIndex % shards_->size()) : nullptr;
    }

    /// Returns whether to search this occurrence.
    bool countOccurrence(std::uint64_t& hash) {
        ++total_.rowCount;
        if (const auto found = values_.find(hash); found != values_.end())
            return ++found->second.rowCount <= maxSearchCount;
        ++total_.valueCount;
        if (values_.size() < maxCountedValues_)
            values_[hash].rowCount = 1;
        else
            hash = 0;
        return true;
    }

    [[nodiscard]] std::map<CopyHit, CopyHitCounts> collectHits() const {
        std::map<CopyHit, CopyHitCounts> hits = uncountedHits_;
        for (const CountedValue& value : values_ | std::views::values) {
            if (value.hitCount >= std::min(value.rowCount, maxSearchCount) || value.hit.type == CopyHit::Type::Strong)
                hits[value.hit] += {1, value.rowCount};
        }
        return hits;
    }

    /// `counts` covers all hits of the type and shape of `hit`, and `whole` all hits that are whole values.
    [[nodiscard]] bool isSignificant(const CopyHit& hit, const CopyHitCounts& counts, const CopyHitCounts& whole,
                                     std::span<const double> numberDensities) const {
        constexpr std::uint64_t minWeakValueCount = 3;
        switch (hit.type) {
        case CopyHit::Type::Number: {
            const std::size_t digitCount = hit.numberShape / 2;
            // A counted value is looked up once or twice, so this overestimates chance.
            const auto lookupCount = static_cast<double>(
                std::min(numberLookupCounts_.at(hit.numberShape), hit.isWholeText ? total_.valueCount : UINT64_MAX));
            return (digitCount >= minLongNumberDigits || counts.valueCount >= minWeakValueCount) &&
                   exceedsChance(counts.valueCount, lookupCount * numberDensities[digitCount]);
        }
        case CopyHit::Type::PersonWord:
            // In many distinct texts, some contain their person's name by chance.
            return 1000 * counts.valueCount >= total_.valueCount;
        case CopyHit::Type::WeakPersonWord:
            return counts.valueCount >= minWeakValueCount && 10 * counts.valueCount >= total_.valueCount;
        case CopyHit::Type::Weak:
            return hit.isWholeText && whole.valueCount >= 2 && 2 * whole.valueCount > total_.valueCount;
        default:
            return true;
        }
    }

    std::size_t maxCountedValues_;
    boost::unordered_flat_map<std::uint64_t, CountedValue> values_;
    std::map<CopyHit, CopyHitCounts> uncountedHits_;
    std::map<std::size_t, std::uint64_t> numberLookupCounts_;
    CopyHitCounts total_;
    std::unique_ptr<std::array<Shard, 7>> shards_;
};

} // namespace mw
