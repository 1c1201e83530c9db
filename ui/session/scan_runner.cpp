#include "ui/session/scan_runner.h"

namespace mw::ui {
namespace {

/// Limits the tables of one step, so that the UI thread processes the step's results quickly.
constexpr std::size_t maxFilesPerStep = 32;

} // namespace

void ScanRunner::invalidateRunningScan() {
    runningTable_.reset();
    scanner_.reset();
}

void ScanRunner::invalidateIfOutdated() {
    const auto isOutdated = [this](const Request& request) {
        return workspace_->table(request.id).settings.readOptions != request.readOptions ||
               workspace_->getDetectionSettings(request.id) != request.detection;
    };
    if (runningTable_ && (workspace_->detectionRules() != rules_ || std::ranges::any_of(batch_, isOutdated)))
        invalidateRunningScan();
}

void ScanRunner::createScanner(SourceId source) {
    std::vector<TableScanRequest> requests;
    scannerIndexes_.clear();
    for (const TableId id : workspace_->sources()[source].tables) {
        if (workspace_->table(id).isMissing)
            continue;
        scannerIndexes_[id] = requests.size();
        requests.push_back(workspace_->makeScanRequest(id));
    }
    rules_ = workspace_->detectionRules();
    scanner_ = std::make_shared<SourceScanner>(std::move(requests), rules_, workspace_->catalog());
}

void ScanRunner::scheduleNext(std::optional<TableId> priorityTable) {
    std::optional<TableId> next;
    for (const std::optional<TableId> preferred : {priorityTable, runningTable_}) {
        if (!next && preferred && workspace_->needsScan(*preferred))
            next = preferred;
    }
    // Search from the last scanned table, because those before it are usually complete.
    for (std::size_t step = 0, count = workspace_->tableCount(); !next && step < count; ++step) {
        if (const TableId id = (runningTable_.value_or(0) + step) % count; workspace_->needsScan(id))
            next = id;
    }
    if (next && next == runningTable_)
        return;
    worker_.cancelAll();
    runningTable_ = next;
    if (next)
        startScan(*next, next == priorityTable);
    else
        scanner_.reset();
}

void ScanRunner::startScan(TableId id, bool hasPriority) {
    const WorkspaceTable& first = workspace_->table(id);
    const std::size_t end =
        std::min(id + (hasPriority || first.ref.metadata ? 1 : maxFilesPerStep), workspace_->tableCount());
    if (!scanner_ || !scannerIndexes_.contains(id))
        createScanner(first.source);
    batch_.clear();
    std::vector<std::size_t> indexes;
    for (TableId tableId = id; tableId < end; ++tableId) {
        if (scannerIndexes_.contains(tableId) && workspace_->needsScan(tableId)) {
            batch_.push_back(
                {tableId, workspace_->table(tableId).settings.readOptions, workspace_->getDetectionSettings(tableId)});
            indexes.push_back(scannerIndexes_.at(tableId));
        }
    }
    // The full scan is a later task, so the reader is cancelled through the parent that both tasks share.
    worker_.post(
        [scanner = scanner_, indexes](Progress& progress) -> Result<SourceScanner::Step> {
            return scanner->scanNextTables(indexes, progress.parent);
        },
        [this, id, requests = batch_](Result<SourceScanner::Step> result) {
            SourceScanner::Step step = result ? std::move(*result) : SourceScanner::Step{{Failure(result.error())}};
            if (step.scanAllRows)
                worker_.post(std::move(step.scanAllRows), [this, id](Result<TableScan> scan) {
                    Results fullResults;
                    fullResults.emplace_back(id, std::move(scan));
                    callback_(std::move(fullResults));
                });
            Results results;
            for (std::size_t i = 0; i < step.scans.size(); ++i)
                results.emplace_back(requests[i].id, std::move(step.scans[i]));
            callback_(std::move(results));
        });
}

} // namespace mw::ui
