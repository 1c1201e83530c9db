#include "ui/review/sample_evaluator.h"

#include "core/execution/sampled_table.h"

#include <mutex>

namespace mw::ui {

/// Caches the sample of the most recently used table. A mutex serializes access by the workers.
class SampleEvaluator::SampleCache {
public:
    /// Returns a task that loads the sample of `table` and passes it to `use`.
    template <class Use>
    static auto makeTask(const WorkspaceTable& table, const Use& use) {
        return [ref = table.ref, readOptions = table.settings.readOptions, id = table.storageId,
                expectedColumnCount = table.columnCount(),
                use](SampleCache& samples, const Progress& progress) -> Result<std::invoke_result_t<Use, Batch&>> {
            const std::scoped_lock lock(samples.mutex_);
            if (samples.id_ != id) {
                const auto source = MW_TRY(createTableReader(ref, readOptions, &progress));
                samples.sample_ = MW_TRY(source->sample());
                samples.id_ = id;
            }
            if (samples.sample_.rows.columns.size() != expectedColumnCount)
                return mw::makeError(ErrorCode::InputChanged,
                                     MessageTemplate::tr("The file changed while it was being read."));
            return use(samples.sample_.rows);
        };
    }

private:
    std::mutex mutex_;
    std::optional<std::int64_t> id_;
    TableSample sample_;
};

SampleEvaluator::SampleEvaluator(const WorkspaceDocument& document, const NavigationModel& navigation,
                                 const ScanScheduler& scanScheduler, const KeyStore& keyStore, IndexStore& indexStore,
                                 NotificationCenter& notifications)
    : document_(&document),
      navigation_(&navigation),
      keyStore_(&keyStore),
      indexStore_(&indexStore),
      samples_(std::make_shared<SampleCache>()) {
    connect(this, &SampleEvaluator::failed, &notifications, &NotificationCenter::reportError);
    connect(&document, &WorkspaceDocument::decisionsChanged, this, &SampleEvaluator::invalidateAll);
    // The scan of another table can add a key that a column of a cached table references.
    connect(&scanScheduler, &ScanScheduler::tableScanned, this, &SampleEvaluator::invalidateAll);
    connect(&indexStore, &IndexStore::indexFinished, this, [this] {
        invalidateAll();
        emit changed();
    });
    connect(&scanScheduler, &ScanScheduler::tableReloaded, this, [this](TableId id) {
        if (tables_.erase(id) == 0)
            return;
        samples_ = std::make_shared<SampleCache>();
        worker_.cancelAll();
        evaluatingTable_.reset();
    });
}

void SampleEvaluator::invalidateAll() {
    for (auto& [id, table] : tables_)
        table.isUpToDate = false;
}

bool SampleEvaluator::canEvaluate(TableId id) const {
    return keyStore_->maskerCache() && document_->workspace().table(id).hasCurrentScan();
}

const SampleResult* SampleEvaluator::getResult(ColumnRef ref) {
    // While the user drags the scroll bar, only the most recently requested tables are evaluated.
    constexpr std::size_t maxPendingTables = 60;
    if (!canEvaluate(ref.table))
        return nullptr;
    TableEntry& table = tables_[ref.table];
    if (!table.isUpToDate && !std::ranges::contains(pendingTables_, ref.table)) {
        pendingTables_.insert(ref.table == navigation_->currentTableId()
                                  ? pendingTables_.end()
                                  : pendingTables_.end() - (pendingTables_.empty() ? 0 : 1),
                              ref.table);
        if (pendingTables_.size() > maxPendingTables)
            pendingTables_.erase(pendingTables_.begin());
        QMetaObject::invokeMethod(this, &SampleEvaluator::evaluateNextTable, Qt::QueuedConnection);
    }
    const bool isKnown =
        ref.column < table.columns.size() && table.maskerCache == keyStore_->maskerCache() &&
        table.columns[ref.column].decision == document_->workspace().getProposedDecision(ref.table, ref.column);
    return isKnown ? &table.columns[ref.column].sampleResult : nullptr;
}

std::optional<Message> SampleEvaluator::getProblem(ColumnRef ref) {
    const SampleResult* sampleResult = getResult(ref);
    return document_->workspace().table(ref.table).getKeyRole(ref.column).problem.or_else([sampleResult] {
        return sampleResult != nullptr ? sampleResult->constraintViolation : std::nullopt;
    });
}

QString SampleEvaluator::getIndexNotice(ColumnRef ref) const {
    const Workspace& workspace = document_->workspace();
    const auto entry = tables_.find(ref.table);
    const bool usesIndex = dependsOnIndex(workspace, ref.table, workspace.getProposedDecision(ref.table, ref.column));
    return usesIndex && entry != tables_.end() ? entry->second.indexNotice : QString();
}

std::map<std::size_t, Finding> SampleEvaluator::findOutdatedColumns(TableId id, const TableDecisions& proposals,
                                                                    const IndexStore::State& indexState) {
    const WorkspaceTable& table = document_->workspace().table(id);
    TableEntry& entry = tables_[id];
    if (std::exchange(entry.maskerCache, keyStore_->maskerCache()) != keyStore_->maskerCache() ||
        entry.columns.size() != table.columnCount())
        entry.columns.assign(table.columnCount(), {});
    entry.isUpToDate = true;
    const bool rowChanged = proposals != entry.evaluatedDecisions;
    const bool indexChanged = entry.index.lock() != indexState.index || entry.indexNotice != indexState.formatNotice();
    entry.index = indexState.index;
    std::map<std::size_t, Finding> outdatedColumns;
    for (std::size_t column = 0; column < entry.columns.size(); ++column) {
        const Decision& decision = proposals.columns[column];
        // A constraint may span columns.
        const bool dependsOnRow = entry.maskerCache->catalog().getTraits(decision.algorithm).readsRow() ||
                                  (table.ref.metadata && decision.masks());
        if (entry.columns[column].decision != decision || (rowChanged && dependsOnRow) ||
            (indexChanged && dependsOnIndex(document_->workspace(), id, decision)))
            outdatedColumns.emplace(column, table.getColumnScan(column).finding);
    }
    return outdatedColumns;
}

void SampleEvaluator::evaluateNextTable() {
    while (!evaluatingTable_ && !pendingTables_.empty()) {
        const TableId id = pendingTables_.back();
        pendingTables_.pop_back();
        if (!canEvaluate(id))
            continue;
        const TableDecisions proposals = document_->workspace().getProposedDecisions(id);
        const IndexStore::State indexState = indexStore_->requestIndex(id, proposals.columns);
        const std::map<std::size_t, Finding> outdatedColumns = findOutdatedColumns(id, proposals, indexState);
        if (outdatedColumns.empty())
            continue;
        evaluatingTable_ = id;
        const WorkspaceTable& table = document_->workspace().table(id);
        PreviewContext masking{table.schema(), proposals, keyStore_->maskerCache()};
        indexState.applyTo(masking, id);
        const auto task = SampleCache::makeTask(
            table, [outdatedColumns, ref = table.ref, masking = std::move(masking)](Batch& sample) {
                return maskSample(ref, sample, masking, outdatedColumns);
            });
        worker_.post([task, samples = samples_](Progress& progress) { return task(*samples, progress); },
                     [this, id, outdatedColumns, proposals,
                      notice = indexState.formatNotice()](Result<std::map<std::size_t, SampleResult>> results) {
                         TableEntry& entry = tables_[id];
                         for (const auto& [column, finding] : outdatedColumns)
                             entry.columns[column] = {proposals.columns[column],
                                                      results ? std::move((*results)[column])
                                                              : SampleResult{.error = results.error()}};
                         entry.evaluatedDecisions = proposals;
                         entry.indexNotice = notice;
                         evaluatingTable_.reset();
                         emit changed();
                         evaluateNextTable();
                     });
    }
}

void SampleEvaluator::computeDistribution(ColumnRef ref, std::size_t maxEntries,
                                          std::function<void(const ValueDistribution&)> callback) {
    distributionWorker_.cancelAll();
    if (!canEvaluate(ref.table))
        return;
    const WorkspaceTable& table = document_->workspace().table(ref.table);
    PreviewContext masking{table.schema(), document_->workspace().getProposedDecisions(ref.table),
                           keyStore_->maskerCache()};
    indexStore_->requestIndex(ref.table, {&masking.decisions.columns[ref.column], 1}).applyTo(masking, ref.table);
    const auto count = SampleCache::makeTask(table, [ref, maxEntries, masking = std::move(masking)](Batch& sample) {
        return computeValueDistribution(sample, ref.column, masking, maxEntries);
    });
    distributionWorker_.post([count, samples = samples_](Progress& progress) { return count(*samples, progress); },
                             [this, callback = std::move(callback)](const Result<ValueDistribution>& distribution) {
                                 // Other errors are already displayed with the column's sample result.
                                 if (distribution)
                                     callback(*distribution);
                                 else if (distribution.error().code() == ErrorCode::Internal ||
                                          distribution.error().code() == ErrorCode::OutOfMemory)
                                     emit failed(distribution.error());
                             });
}

} // namespace mw::ui
