#pragma once

#include "core/detection/identifiers/identifier_index.h"
#include "core/table/table_reader.h"

namespace mw {

/// How the rows of a copy correspond to those of its source.
struct RowPairing {
    /// A source column and a copy column with equal values in corresponding rows.
    struct Anchor {
        std::size_t sourceColumn;
        std::size_t copyColumn;
        bool isUnique;
    };

    std::optional<Anchor> anchor; ///< If unset, rows are paired by position, which cannot be confirmed.
};

/// The source rows that correspond to the rows of a batch of the copy.
struct PairedRows {
    Batch rows; ///< Has as many rows as the copy's batch. Those without a pair are null.
    std::vector<bool> isPaired;
    std::vector<std::shared_ptr<const Batch>> owners; ///< Of the text of `rows`.
};

/// Reads a table of a copy, and attaches the `PairedRows` of each batch as its `sharedCache`. Rows are paired by
/// position while their anchors agree, and from then on by a unique anchor, for which the rest of the source is stored.
class PairedReader final : public TableReader {
public:
    /// `source` may be null. `progress` must outlive the reader.
    PairedReader(std::unique_ptr<TableReader> copy, std::unique_ptr<TableReader> source, RowPairing pairing,
                 const Progress& progress)
        : copy_(std::move(copy)), source_(std::move(source)), pairing_(pairing), progress_(&progress) {}

    [[nodiscard]] const Schema& schema() const override { return copy_->schema(); }
    [[nodiscard]] std::vector<Message> notes() const override { return copy_->notes(); }
    [[nodiscard]] std::optional<std::uint64_t> size() const override { return copy_->size(); }
    [[nodiscard]] bool canReopen() const override { return false; }
    [[nodiscard]] bool canSeek() const override { return false; }
    Result<bool> read(Batch& batch) override;
    /// `read` decodes, because it needs the rows.
    Status decode(Batch& /*batch*/) const override { return {}; }
    Result<TableSample> sample() override { return copy_->sample(); }
    Status seek(ReadPosition position) override { return copy_->seek(position); }

    /// Reads the rest of the source, and returns its record count.
    Result<std::uint64_t> countSourceRows();

private:
    /// Advances to a source batch that has rows left. Returns false at the end of the source.
    Result<bool> fetchSourceRows();
    /// Pairs the rows of `batch` by position until an anchor differs, and returns their count.
    Result<std::size_t> pairByPosition(const Batch& batch, PairedRows& paired);
    Status storeRemainingRows(std::size_t keyColumn);
    void pairByKey(const Batch& batch, std::size_t keyColumn, std::size_t firstRow, PairedRows& paired) const;

    std::unique_ptr<TableReader> copy_;
    std::unique_ptr<TableReader> source_;
    RowPairing pairing_;
    const Progress* progress_;
    std::vector<std::shared_ptr<Batch>> sourceBatches_; ///< For reuse. The last is the current one.
    std::size_t nextSourceRow_ = 0;
    std::uint64_t sourceRowCount_ = 0;
    bool isSourceAtEnd_ = false;
    bool isAligned_ = true;
    std::shared_ptr<const IdentifierIndex> storedRows_;
};

} // namespace mw
