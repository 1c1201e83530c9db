#pragma once

#include "core/workspace/workspace.h"
#include "ui/worker.h"

namespace mw::ui {

/// Scans the tables of a workspace's open sources in the background, one at a time: first the sample, then all rows.
/// Small files are scanned in batches.
class ScanRunner {
public:
    using Results = std::vector<std::pair<TableId, Result<TableScan>>>;
    using ResultCallback = std::function<void(Results)>;

    /// The callback must store the results in `workspace` and then call `scheduleNext`.
    ScanRunner(const Workspace& workspace, ResultCallback callback)
        : workspace_(&workspace), callback_(std::move(callback)) {}

    /// Starts to scan the next table that needs it. If `priorityTable` needs a scan, it preempts the running one.
    void scheduleNext(std::optional<TableId> priorityTable);
    [[nodiscard]] bool isIdle() const { return !runningTable_; }
    /// Call it after a source is opened again. The next `scheduleNext` restarts the running scan.
    void invalidateRunningScan();
    /// Call it after the settings change. The next `scheduleNext` restarts the running scan if the
    /// settings that it started with are outdated.
    void invalidateIfOutdated();
    /// Call it before any edit, so that later steps use the new settings and algorithms. The running step continues.
    void resetScanner() { scanner_.reset(); }

private:
    /// A table of the running step, and its settings when the step started.
    struct Request {
        TableId id = 0;
        ReadOptions readOptions;
        DetectionSettings detection;
    };

    void createScanner(SourceId source);
    void startScan(TableId id, bool hasPriority);

    const Workspace* workspace_;
    ResultCallback callback_;
    std::optional<TableId> runningTable_;
    std::vector<Request> batch_; ///< The running table, then the other files of its batch.
    DetectionRules rules_;
    /// Covers all tables of the running table's source. Reset whenever its inputs may have changed.
    std::shared_ptr<const SourceScanner> scanner_;
    std::map<TableId, std::size_t> scannerIndexes_; ///< The index of each table in `scanner_`.
    Worker worker_;
};

} // namespace mw::ui
