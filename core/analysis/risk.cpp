#include "core/analysis/risk.h"

#include "core/table/cell_text.h"
#include "core/table/pipeline.h"
#include "core/text/ascii.h"

namespace mw {
namespace {

using Hashes = std::vector<std::uint64_t>;

/// Counts rows by their 64-bit hashes, in an open-addressed table.
class GroupCounter {
public:
    void add(const Hashes& hashes) {
        while (4 * (groupCount_ + hashes.size()) > 3 * slots_.size())
            grow();
        for (const std::uint64_t hash : hashes) {
            Slot& slot = findSlot(hash);
            groupCount_ += slot.rowCount++ == 0 ? 1 : 0;
            slot.hash = hash;
        }
    }

    [[nodiscard]] GroupSizes computeSizes() const {
        GroupSizes sizes{.groupCount = groupCount_};
        for (const Slot& slot : slots_) {
            if (slot.rowCount == 0)
                continue;
            sizes.minGroupSize = sizes.rowCount == 0 ? slot.rowCount : std::min(sizes.minGroupSize, slot.rowCount);
            sizes.rowCount += slot.rowCount;
            const auto* const nextBucket = std::ranges::upper_bound(GroupSizes::bucketMinimums, slot.rowCount);
            sizes.rowCountByBucket.at(nextBucket - GroupSizes::bucketMinimums.begin() - 1) += slot.rowCount;
        }
        return sizes;
    }

private:
    struct Slot {
        std::uint64_t hash = 0;
        std::uint64_t rowCount = 0;
    };

    Slot& findSlot(std::uint64_t hash) {
        const std::size_t mask = slots_.size() - 1;
        std::size_t index = hash & mask;
        while (slots_[index].rowCount > 0 && slots_[index].hash != hash)
            index = (index + 1) & mask;
        return slots_[index];
    }

    void grow() {
        for (const Slot& slot : std::exchange(slots_, std::vector<Slot>(2 * slots_.size()))) {
            if (slot.rowCount > 0)
                findSlot(slot.hash) = slot;
        }
    }

    std::vector<Slot> slots_{1024};
    std::uint64_t groupCount_ = 0;
};

Hashes hashRows(const Batch& batch, std::span<const Cell> (Batch::*getCells)(std::size_t) const,
                const std::vector<std::size_t>& columns) {
    static const SecretKey zeroKey({});
    Hashes hashes;
    std::string values;
    for (std::size_t row = 0; row < batch.rowCount; ++row) {
        if (batch.getRecordFirstRow(row) != row)
            continue;
        values.clear();
        // The separator 0xFF never occurs in UTF-8.
        for (const std::size_t column : columns)
            values.append(getTrimmedText((batch.*getCells)(column)[row])).push_back('\xFF');
        hashes.push_back(zeroKey.hash(values));
    }
    return hashes;
}

} // namespace

bool isQuasiIdentifier(const Finding& finding) {
    return finding.isPersonal() &&
           isInWordList(finding.kind, "birth-date age sex title marital-status group postcode city region country");
}

Result<RiskResult> measureRisk(const TableRef& table, const ReadOptions& readOptions, PreviewContext masking,
                               const std::vector<std::size_t>& columns, Progress& progress) {
    const auto reader = MW_TRY(masking.openReader(table, readOptions, progress));
    progress.total = reader->size().value_or(0);
    std::optional<CustomerMatcher> matcher;
    if (masking.scope.isProd())
        matcher = MW_TRY(masking.createCustomerMatcher(table, progress));
    const TableMasker masker = masking.createMasker();
    GroupCounter before;
    GroupCounter after;
    MW_TRY(runPipeline(*reader, progress, [&](Batch& batch) -> Result<OrderedStep> {
        if (matcher)
            MW_TRY(matcher->selectRows(batch));
        MW_TRY(masker.maskColumns(batch, columns));
        return [&, originals = hashRows(batch, &Batch::originalCells, columns),
                outputs = hashRows(batch, &Batch::outputCells, columns)] {
            before.add(originals);
            after.add(outputs);
            return Status();
        };
    }));
    return RiskResult{before.computeSizes(), after.computeSizes()};
}

} // namespace mw
