#include "core/execution/mask_operator.h"

#include "core/execution/leak_check.h"

namespace mw {
namespace {

TableMasker createTableMasker(const PreparedTable& table, const TableDecisions& decisions,
                              const ExecutionContext& context) {
    return {table.schema, decisions, context.maskerCache,
            context.leakCheck != nullptr ? std::optional(context.leakCheck->getKnownIdentifiers(table)) : std::nullopt};
}

/// The masker for batches with dates whose day and month order the sample left ambiguous. The first such batch triggers
/// a full scan of those columns, so a table of ISO dates, or one whose sample determines the order, is read only once.
class FullScanDateMasker {
public:
    FullScanDateMasker(const PreparedTable& table, const ExecutionContext& context)
        : table_(&table), context_(&context) {}

    Result<const TableMasker*> getMasker(const Progress& progress) {
        std::call_once(once_, [&] { status_ = resolveDateOrders(progress); });
        MW_TRY(status_);
        return masker_.get();
    }

private:
    Status resolveDateOrders(const Progress& progress) {
        TableDecisions resolved = table_->decisions;
        std::vector<Decision>& decisions = resolved.columns;
        std::vector<std::size_t> ambiguousColumns;
        for (std::size_t column = 0; column < decisions.size(); ++column) {
            if (decisions[column].dateFormat.empty() &&
                context_->job.plan.catalog.getTraits(decisions[column].algorithm).usesDateFormat)
                ambiguousColumns.push_back(column);
        }
        const auto reader = MW_TRY(createTableReader(table_->table, table_->readOptions));
        Progress scanProgress{.parent = &progress};
        const FullScanResult scanResult = MW_TRY(runFullScan(*reader, {}, ambiguousColumns, scanProgress));
        for (const auto& [column, detector] : scanResult.dateDetectors)
            decisions[column].dateFormat = detector.needsOrder() ? detector.pattern() : "";
        masker_ = std::make_unique<TableMasker>(createTableMasker(*table_, resolved, *context_));
        return masker_->validateMaskers();
    }

    const PreparedTable* table_;
    const ExecutionContext* context_;
    std::once_flag once_;
    Status status_;
    std::unique_ptr<TableMasker> masker_;
};

class MaskOperator {
public:
    MaskOperator(const PreparedTable& table, const ExecutionContext& context, TableReport& report)
        : table_(&table),
          context_(&context),
          report_(&report),
          masker_(createTableMasker(table, table.decisions, context)),
          fullScanMasker_(table, context) {}

    Result<OrderedStep> processBatch(Batch& batch) {
        std::vector<MaskCounts> counts = MW_TRY(maskBatch(batch));
        for (std::size_t column = 0; column < counts.size(); ++column)
            counts[column].empty -= batch.countPaddingRows(column);
        return [this, counts = std::move(counts), maskedRecordCount = countMaskedRecords(batch)] {
            for (std::size_t column = 0; column < counts.size(); ++column)
                report_->columns[column].counts += counts[column];
            report_->maskedRowCount += maskedRecordCount;
            return Status();
        };
    }

private:
    Result<std::vector<MaskCounts>> maskBatch(Batch& batch) {
        const JobSpec& job = context_->job;
        auto counts = masker_.maskBatch(batch, table_->leakScanners, job.mask().strict);
        if (counts || counts.error().code() != ErrorCode::DateOrder)
            return counts;
        if (table_->canReopen && job.source.extent == SourceExtent::Whole)
            return MW_TRY(fullScanMasker_.getMasker(context_->progress))
                ->maskBatch(batch, table_->leakScanners, job.mask().strict);
        counts.error().details.emplace_back(
            MessageTemplate::tr("This is only part of the column, so its date order is never inferred."));
        return counts;
    }

    /// Counts the records in which an algorithm replaced at least one cell.
    [[nodiscard]] std::size_t countMaskedRecords(const Batch& batch) const {
        std::size_t count = 0;
        std::size_t lastCountedRecord = SIZE_MAX;
        for (std::size_t row = 0; row < batch.rowCount; ++row) {
            const auto isReplaced = [&](std::size_t column) { return batch.columns[column].masked[row].isReplaced; };
            if (std::ranges::any_of(masker_.maskedColumns(), isReplaced) &&
                std::exchange(lastCountedRecord, batch.getRecordFirstRow(row)) != batch.getRecordFirstRow(row))
                ++count;
        }
        return count;
    }

    const PreparedTable* table_;
    const ExecutionContext* context_;
    TableReport* report_;
    TableMasker masker_;
    FullScanDateMasker fullScanMasker_;
};

} // namespace

BatchStep createMaskOperator(const PreparedTable& table, const ExecutionContext& context, TableReport& report) {
    return std::bind_front(&MaskOperator::processBatch, std::make_shared<MaskOperator>(table, context, report));
}

} // namespace mw
