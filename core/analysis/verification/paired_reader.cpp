#include "core/analysis/verification/paired_reader.h"

#include "core/table/cell_text.h"

namespace mw {

Result<bool> PairedReader::fetchSourceRows() {
    while (source_ && !isSourceAtEnd_ &&
           (sourceBatches_.empty() || nextSourceRow_ == sourceBatches_.back()->rowCount)) {
        if (progress_->isCancelled())
            return makeCancelledError();
        // The pipeline's lock orders this read after the last use of a batch that no `PairedRows` owns.
        const auto unused = std::ranges::find(sourceBatches_, 1, &std::shared_ptr<Batch>::use_count);
        if (unused == sourceBatches_.end())
            sourceBatches_.push_back(std::make_shared<Batch>());
        else
            std::swap(*unused, sourceBatches_.back());
        Batch& batch = *sourceBatches_.back();
        isSourceAtEnd_ = !MW_TRY(source_->read(batch));
        if (isSourceAtEnd_)
            break;
        MW_TRY(source_->decode(batch));
        sourceRowCount_ += batch.recordCount();
        nextSourceRow_ = 0;
    }
    return source_ && !isSourceAtEnd_;
}

Result<std::size_t> PairedReader::pairByPosition(const Batch& batch, PairedRows& paired) {
    std::size_t row = 0;
    while (isAligned_ && row < batch.rowCount && MW_TRY(fetchSourceRows())) {
        const Batch& source = *sourceBatches_.back();
        const std::size_t availableCount = std::min(batch.rowCount - row, source.rowCount - nextSourceRow_);
        std::size_t count = pairing_.anchor ? 0 : availableCount;
        while (pairing_.anchor && count < availableCount &&
               getTrimmedText(source.originalCells(pairing_.anchor->sourceColumn)[nextSourceRow_ + count]) ==
                   getTrimmedText(batch.originalCells(pairing_.anchor->copyColumn)[row + count]))
            ++count;
        isAligned_ = count == availableCount;
        for (std::size_t column = 0; column < source.columns.size(); ++column)
            std::ranges::copy(source.originalCells(column).subspan(nextSourceRow_, count),
                              paired.rows.columns[column].cells.begin() + static_cast<std::ptrdiff_t>(row));
        paired.owners.push_back(sourceBatches_.back());
        nextSourceRow_ += count;
        row += count;
    }
    return row;
}

Status PairedReader::storeRemainingRows(std::size_t keyColumn) {
    IdentifierIndexBuilder builder;
    std::string bytes;
    while (MW_TRY(fetchSourceRows())) {
        const Batch& source = *sourceBatches_.back();
        IndexEntries entries;
        entries.beginSource(0, true, source.rowCount);
        for (; nextSourceRow_ < source.rowCount; ++nextSourceRow_) {
            bytes.clear();
            for (const BatchColumn& column : source.columns) {
                const Cell& cell = column.cells[nextSourceRow_];
                appendBytes(bytes, cell.kind);
                appendBytes(bytes, cell.size);
                bytes += cell.text();
            }
            if (const PaddedView key = getTrimmedText(source.originalCells(keyColumn)[nextSourceRow_]); !key.empty())
                entries.addKey(hashKey(key), entries.addPayload(bytes));
        }
        MW_TRY(builder.add(std::move(entries)));
    }
    storedRows_ = MW_TRY(std::move(builder).build(nullptr, *progress_));
    return {};
}

void PairedReader::pairByKey(const Batch& batch, std::size_t keyColumn, std::size_t firstRow,
                             PairedRows& paired) const {
    for (std::size_t row = firstRow; row < batch.rowCount; ++row) {
        const auto entry = storedRows_->find(hashKey(getTrimmedText(batch.originalCells(keyColumn)[row])));
        if (!entry)
            continue;
        paired.isPaired[row] = true;
        std::string_view bytes = asStringView(paired.rows.arena.copy(storedRows_->readPayload(entry->payload).bytes));
        for (BatchColumn& column : paired.rows.columns) {
            const auto kind = consumeBytes<CellKind>(bytes);
            const auto size = consumeBytes<std::uint32_t>(bytes);
            column.cells[row] = {bytes.begin(), size, kind};
            bytes.remove_prefix(size);
        }
    }
}

Result<bool> PairedReader::read(Batch& batch) {
    // Decoding resets `sharedCache`, so its memory is taken first.
    auto paired = std::static_pointer_cast<PairedRows>(std::exchange(batch.sharedCache, nullptr));
    if (!MW_TRY(copy_->read(batch)))
        return false;
    MW_TRY(copy_->decode(batch));
    paired = paired ? paired : std::make_shared<PairedRows>();
    paired->owners.clear();
    paired->rows.reset(source_ ? source_->schema().size() : 0, batch.rowCount);
    paired->rows.rowCount = batch.rowCount;
    const std::size_t alignedCount = MW_TRY(pairByPosition(batch, *paired));
    paired->isPaired.assign(alignedCount, true);
    paired->isPaired.resize(batch.rowCount);
    for (BatchColumn& column : paired->rows.columns)
        std::ranges::fill(std::span(column.cells).subspan(alignedCount, batch.rowCount - alignedCount), Cell());
    if (!isAligned_ && pairing_.anchor && pairing_.anchor->isUnique) {
        const RowPairing::Anchor anchor = *pairing_.anchor;
        if (!storedRows_)
            MW_TRY(storeRemainingRows(anchor.sourceColumn));
        pairByKey(batch, anchor.copyColumn, alignedCount, *paired);
    }
    batch.sharedCache = std::move(paired);
    return true;
}

Result<std::uint64_t> PairedReader::countSourceRows() {
    while (MW_TRY(fetchSourceRows()))
        nextSourceRow_ = sourceBatches_.back()->rowCount;
    return sourceRowCount_;
}

} // namespace mw
