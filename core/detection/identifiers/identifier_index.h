#pragma once

#include "core/common/progress.h"
#include "core/detection/identifiers/hash_filter.h"
#include "core/detection/identifiers/identifier_key.h"
#include "core/io/spill_buffer.h"

#include <map>
#include <mutex>

namespace mw {

/// The index of an indexed column in its `IdentifierSchema`. If several have a key, the lowest one owns it.
using IdentifierSourceId = std::uint32_t;

/// The numbers of one length in one source. They determine how often another number equals one by chance.
struct NumberRange {
    std::uint64_t count = 0;
    double min = 0;
    double max = 0;

    void merge(const NumberRange& other);
};

/// The keys that one batch contributes to an index.
class IndexEntries {
public:
    /// Stores `bytes` for use with `addKey`, and returns its nonzero reference. `parent` is 0 or an earlier reference.
    std::uint32_t addPayload(std::string_view bytes, std::uint32_t parent = 0);
    /// Starts the keys of `source`, of which there are about `expectedCount`.
    void beginSource(IdentifierSourceId source, bool hasPayloads, std::size_t expectedCount);
    [[gnu::always_inline]] void addKey(std::uint64_t hash, std::uint32_t payload = 0) {
        Run& run = runs_.back();
        if (run.size + maxEntryBytes > run.entries.size()) [[unlikely]]
            run.entries.resize((2 * run.size) + maxEntryBytes);
        std::memcpy(run.entries.data() + run.size, &hash, sizeof hash);
        std::memcpy(run.entries.data() + run.size + sizeof hash, &payload, sizeof payload);
        run.size += run.hasPayloads ? maxEntryBytes : sizeof hash;
    }
    void addNumber(PaddedView digits, std::uint32_t payload);

private:
    friend class IdentifierIndexBuilder;
    static constexpr std::size_t maxEntryBytes = sizeof(std::uint64_t) + sizeof(std::uint32_t);

    struct Run {
        IdentifierSourceId source;
        bool hasPayloads;
        std::string entries;
        std::size_t size = 0;                            ///< The used part of `entries`.
        std::map<std::size_t, NumberRange> numberRanges; ///< By digit count.
    };

    std::vector<Run> runs_;
    std::string payloads_;
};

/// A map from the hashes of keys to their source and payload. It holds no original value, and all but about 2 bytes a
/// key moves to a temporary file past a memory limit. Immutable and thread-safe.
class IdentifierIndex {
public:
    struct Entry {
        std::uint64_t hash;
        std::uint64_t source : 22;
        std::uint64_t payload : 42; ///< 0 for none.
    };
    struct Payload {
        std::string bytes;
        std::uint64_t parent = 0;
    };

    [[nodiscard]] const HashFilter& filter() const { return filter_; }
    [[nodiscard]] std::optional<Entry> find(std::uint64_t hash) const;
    /// Returns an empty payload if `reference` is 0.
    [[nodiscard]] Payload readPayload(std::uint64_t reference) const;

    /// The probability that an unrelated number of `digitCount` digits is in the index.
    [[nodiscard]] double getNumberDensity(std::size_t digitCount) const { return numberDensities_.at(digitCount); }
    /// For each pair of a key's owner and one of its sources, which may be the owner, the number of distinct keys.
    [[nodiscard]] const auto& sharedKeyCounts() const { return sharedKeyCounts_; }

private:
    friend class IdentifierIndexBuilder;
    static constexpr std::size_t maxMemoryBytes = std::size_t{48} << 20;

    struct Partition {
        std::uint64_t offset = 0;
        std::vector<std::uint32_t> bucketStarts;
    };

    Status addPartition(const std::vector<Entry>& entries);
    [[nodiscard]] std::size_t getBucket(std::uint64_t hash, std::size_t bucketCount) const;

    HashFilter filter_;
    std::size_t partitionCount_ = 1;
    std::vector<Partition> partitions_;
    SpillBuffer entries_{maxMemoryBytes};
    std::shared_ptr<const SpillBuffer> payloads_;
    std::array<double, maxNumberDigits + 1> numberDensities_{};
    std::map<std::pair<IdentifierSourceId, IdentifierSourceId>, std::uint64_t> sharedKeyCounts_;
};

/// Logs keys in their order of arrival, which costs far less than indexing them.
class IdentifierIndexBuilder {
public:
    /// Thread-safe. Among equal keys of one source, the first one's payload is used.
    Status add(IndexEntries entries);
    /// If `requiredKeys` is not null, the index omits most keys that it lacks.
    Result<std::shared_ptr<const IdentifierIndex>> build(const HashFilter* requiredKeys, const Progress& progress) &&;

private:
    static constexpr std::size_t maxMemoryBytes = std::size_t{40} << 20;

    struct LoggedRun {
        IdentifierSourceId source = 0;
        std::uint64_t offset = 0;
        std::size_t size = 0;
        std::optional<std::uint64_t> payloadOffset;
    };

    Status forEachEntry(const HashFilter* requiredKeys, const Progress& progress, auto visit) const;

    std::mutex mutex_;
    std::vector<LoggedRun> runs_;
    std::uint64_t entryCount_ = 0;
    SpillBuffer log_{maxMemoryBytes};
    std::shared_ptr<SpillBuffer> payloads_ = std::make_shared<SpillBuffer>(maxMemoryBytes);
    std::map<std::pair<IdentifierSourceId, std::size_t>, NumberRange> numberRanges_;
};

} // namespace mw
