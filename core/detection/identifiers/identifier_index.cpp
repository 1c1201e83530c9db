#include "core/detection/identifiers/identifier_index.h"

#include "core/text/ascii.h"

#include <cmath>
#include <numeric>

namespace mw {
namespace {

using IndexEntry = IdentifierIndex::Entry;

/// Precedes the bytes of a payload, whose reference is the offset of those bytes.
struct PayloadHeader {
    std::uint32_t size;
    std::uint32_t parentDistance; ///< 0 for no parent.
};

std::string serializeEntries(std::span<const IndexEntry> entries) {
    return {reinterpret_cast<const char*>(entries.data()), entries.size_bytes()};
}

std::size_t getPartitionIndex(std::uint64_t hash, std::size_t partitionCount) {
    return static_cast<std::size_t>((Uint128{hash} * partitionCount) >> 64);
}

/// Groups entries by partition, in a temporary file unless there is only one.
class PartitionedEntries {
public:
    explicit PartitionedEntries(std::size_t partitionCount) : partitions_(partitionCount) {}

    Status add(const IndexEntry& entry) {
        constexpr std::size_t segmentEntryCount = 4096;
        Partition& partition = partitions_[getPartitionIndex(entry.hash, partitions_.size())];
        partition.entries.push_back(entry);
        if (partition.entries.size() == segmentEntryCount && partitions_.size() > 1) {
            partition.offsets.push_back(MW_TRY(segments_.append(serializeEntries(partition.entries))));
            partition.entries.clear();
        }
        return {};
    }

    std::vector<IndexEntry> extractPartition(std::size_t index) {
        constexpr std::size_t segmentBytes = 4096 * sizeof(IndexEntry);
        std::vector<IndexEntry> entries = std::move(partitions_[index].entries);
        entries.reserve(entries.size() + (partitions_[index].offsets.size() * segmentBytes / sizeof(IndexEntry)));
        std::string storage;
        for (const std::uint64_t offset : partitions_[index].offsets) {
            for (std::string_view bytes = segments_.read(offset, segmentBytes, storage); !bytes.empty();)
                entries.push_back(consumeBytes<IndexEntry>(bytes));
        }
        return entries;
    }

private:
    struct Partition {
        std::vector<IndexEntry> entries;
        std::vector<std::uint64_t> offsets;
    };

    std::vector<Partition> partitions_;
    SpillBuffer segments_{0};
};

} // namespace

void NumberRange::merge(const NumberRange& other) {
    min = count == 0 ? other.min : std::min(min, other.min);
    max = std::max(max, other.max);
    count += other.count;
}

std::uint32_t IndexEntries::addPayload(std::string_view bytes, std::uint32_t parent) {
    const auto reference = static_cast<std::uint32_t>(payloads_.size() + sizeof(PayloadHeader));
    appendBytes(payloads_,
                PayloadHeader{static_cast<std::uint32_t>(bytes.size()), parent == 0 ? 0 : reference - parent});
    payloads_ += bytes;
    return reference;
}

void IndexEntries::beginSource(IdentifierSourceId source, bool hasPayloads, std::size_t expectedCount) {
    runs_.emplace_back(source, hasPayloads)
        .entries.resize(expectedCount * (hasPayloads ? maxEntryBytes : sizeof(std::uint64_t)));
}

void IndexEntries::addNumber(PaddedView digits, std::uint32_t payload) {
    constexpr std::size_t maxParsedDigits = 19;
    addKey(hashKey(digits), payload);
    const double value = static_cast<double>(parseUnsigned(digits.substr(0, maxParsedDigits))) *
                         static_cast<double>(powersOfTen.at(digits.size() - std::min(digits.size(), maxParsedDigits)));
    runs_.back().numberRanges[digits.size()].merge({1, value, value});
}

std::size_t IdentifierIndex::getBucket(std::uint64_t hash, std::size_t bucketCount) const {
    // The low half of the product is the hash's position within its partition.
    return getPartitionIndex(hash * partitionCount_, bucketCount);
}

std::optional<IndexEntry> IdentifierIndex::find(std::uint64_t hash) const {
    if (!filter_.mayContain(hash))
        return std::nullopt;
    const Partition& partition = partitions_[getPartitionIndex(hash, partitionCount_)];
    const std::size_t bucket = getBucket(hash, partition.bucketStarts.size() - 1);
    thread_local std::string storage;
    std::string_view bytes =
        entries_.read(partition.offset + (partition.bucketStarts[bucket] * sizeof(Entry)),
                      (partition.bucketStarts[bucket + 1] - partition.bucketStarts[bucket]) * sizeof(Entry), storage);
    while (!bytes.empty()) {
        if (const auto entry = consumeBytes<Entry>(bytes); entry.hash == hash)
            return entry;
    }
    return std::nullopt;
}

IdentifierIndex::Payload IdentifierIndex::readPayload(std::uint64_t reference) const {
    if (reference == 0)
        return {};
    std::string storage;
    std::string_view bytes = payloads_->read(reference - sizeof(PayloadHeader), sizeof(PayloadHeader), storage);
    const auto header = consumeBytes<PayloadHeader>(bytes);
    return {std::string(payloads_->read(reference, header.size, storage)),
            header.parentDistance == 0 ? 0 : reference - header.parentDistance};
}

Status IdentifierIndex::addPartition(const std::vector<Entry>& entries) {
    constexpr std::size_t meanBucketSize = 8;
    const std::size_t bucketCount = (entries.size() / meanBucketSize) + 1;
    std::vector<std::uint32_t> ends(bucketCount + 1);
    for (const Entry& entry : entries)
        ++ends[getBucket(entry.hash, bucketCount) + 1];
    std::inclusive_scan(ends.begin(), ends.end(), ends.begin());
    std::vector<Entry> sorted(entries.size());
    for (const Entry& entry : entries)
        sorted[ends[getBucket(entry.hash, bucketCount)]++] = entry;

    Partition& partition = partitions_.emplace_back(0, std::vector<std::uint32_t>(bucketCount + 1));
    std::uint32_t keptCount = 0;
    std::uint64_t* lastCount = nullptr;
    std::pair<IdentifierSourceId, IdentifierSourceId> lastSources;
    for (std::size_t bucket = 0, begin = 0; bucket < bucketCount; begin = ends[bucket++]) {
        const std::span bucketEntries = std::span(sorted).subspan(begin, ends[bucket] - begin);
        std::ranges::sort(bucketEntries, {}, [](const Entry& entry) {
            return (Uint128{entry.hash} << 64) | (Uint128{entry.source} << 42) | entry.payload;
        });
        std::optional<Entry> previous;
        for (const Entry entry : bucketEntries) {
            if (!previous || previous->hash != entry.hash) {
                filter_.add(entry.hash);
                sorted[keptCount++] = entry;
            } else if (previous->source == entry.source) {
                continue;
            }
            previous = entry;
            const std::pair<IdentifierSourceId, IdentifierSourceId> sources(+sorted[keptCount - 1].source,
                                                                            +entry.source);
            if (lastCount == nullptr || sources != lastSources)
                lastCount = &sharedKeyCounts_[lastSources = sources];
            ++*lastCount;
        }
        partition.bucketStarts[bucket + 1] = keptCount;
    }
    partition.offset = MW_TRY(entries_.append(serializeEntries(std::span(sorted).first(keptCount))));
    return {};
}

Status IdentifierIndexBuilder::add(IndexEntries entries) {
    const std::scoped_lock lock(mutex_);
    const std::uint64_t payloadOffset =
        entries.payloads_.empty() ? 0 : MW_TRY(payloads_->append(std::move(entries.payloads_)));
    for (IndexEntries::Run& run : entries.runs_) {
        const std::size_t size = run.size;
        run.entries.resize(size);
        if (size == 0)
            continue;
        entryCount_ += size / (run.hasPayloads ? IndexEntries::maxEntryBytes : sizeof(std::uint64_t));
        runs_.emplace_back(run.source, MW_TRY(log_.append(std::move(run.entries))), size,
                           run.hasPayloads ? std::optional(payloadOffset) : std::nullopt);
        for (const auto& [digitCount, range] : run.numberRanges)
            numberRanges_[{run.source, digitCount}].merge(range);
    }
    return {};
}

Status IdentifierIndexBuilder::forEachEntry(const HashFilter* requiredKeys, const Progress& progress,
                                            auto visit) const {
    constexpr std::uint64_t sourceMask = (1ULL << 22) - 1;
    constexpr std::uint64_t payloadMask = (1ULL << 42) - 1;
    std::string storage;
    for (const LoggedRun& run : runs_) {
        if (progress.isCancelled())
            return makeCancelledError();
        for (std::string_view bytes = log_.read(run.offset, run.size, storage); !bytes.empty();) {
            const auto hash = consumeBytes<std::uint64_t>(bytes);
            const std::uint64_t payload = run.payloadOffset ? consumeBytes<std::uint32_t>(bytes) : 0;
            if (requiredKeys == nullptr || requiredKeys->mayContain(hash))
                MW_TRY(visit(IndexEntry{hash, run.source & sourceMask,
                                        (payload == 0 ? 0 : run.payloadOffset.value_or(0) + payload) & payloadMask}));
        }
    }
    return {};
}

Result<std::shared_ptr<const IdentifierIndex>> IdentifierIndexBuilder::build(const HashFilter* requiredKeys,
                                                                             const Progress& progress) && {
    constexpr std::size_t partitionEntryCount = 1 << 20;
    auto index = std::make_shared<IdentifierIndex>();
    index->partitionCount_ = (entryCount_ / partitionEntryCount / (requiredKeys != nullptr ? 16 : 1)) + 1;
    PartitionedEntries partitions(index->partitionCount_);
    std::uint64_t keptCount = 0;
    MW_TRY(forEachEntry(requiredKeys, progress, [&](const IndexEntry& entry) {
        ++keptCount;
        return partitions.add(entry);
    }));
    log_ = SpillBuffer(0);
    // A small index gets a sparser filter, which still fits the processor's cache.
    index->filter_ = HashFilter(keptCount + std::min<std::uint64_t>(3 * keptCount, 100'000));
    for (std::size_t partition = 0; partition < index->partitionCount_; ++partition) {
        if (progress.isCancelled())
            return makeCancelledError();
        MW_TRY(index->addPartition(partitions.extractPartition(partition)));
    }
    index->payloads_ = payloads_;
    for (const auto& [key, range] : numberRanges_) {
        // The range of a few numbers says little, so they count as spread over all numbers of their length.
        constexpr std::uint64_t minRangeCount = 3;
        const double span = range.count < minRangeCount || range.max == range.min
                                ? static_cast<double>(powersOfTen.at(key.second))
                                : range.max - range.min + 1;
        double& density = index->numberDensities_.at(key.second);
        density = std::min(1.0, density + (static_cast<double>(range.count) / span));
    }
    return index;
}

} // namespace mw
