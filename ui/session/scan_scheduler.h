#pragma once

#include "ui/session/analysis_runner.h"
#include "ui/session/navigation_model.h"
#include "ui/session/notification_center.h"
#include "ui/session/scan_runner.h"

namespace mw::ui {

/// Opens sources and keeps their tables scanned in the background, the current table first. Then it analyzes each
/// source as a whole. UI thread only.
class ScanScheduler : public QObject {
    Q_OBJECT

public:
    /// The tables of a source are listed on `loader`.
    ScanScheduler(WorkspaceDocument& document, NavigationModel& navigation, NotificationCenter& notifications,
                  Worker& loader);

    /// Opens `locations` (files, a directory or a database) as one source, or rescans it if the workspace has it. The
    /// request is deferred until the workspace is loaded.
    void openSource(const std::vector<std::string>& locations, const TableSelection& selection = {});
    /// Requires a current table.
    void rescanCurrentSource();
    /// Changes the location of the current source to `path`, and keeps its decisions. Requires a current table.
    void relocateCurrentSource(const std::string& path);

    void onWorkspaceLoaded();
    void onAboutToApplyEdit() { runner_.resetScanner(); }
    /// Opens the source of the current table if it is not open yet, and gives that table priority.
    void onTableActivated();
    /// Restarts the running scan if its settings are outdated.
    void onSettingsChanged();
    /// Restarts the analysis of each source whose inputs an edit has changed.
    void onDecisionsChanged() { analysisRunner_.scheduleNext(); }

signals:
    /// Table `id` was read again, so its rows may differ. `tableScanned` follows.
    void tableReloaded(mw::TableId id);
    /// Table `id` has new findings or a scan error.
    void tableScanned(mw::TableId id);
    void allTablesScanned();
    /// The analysis of `source` has ended, and may have revised any of its tables. It follows `allTablesScanned`, and
    /// `tableScanned` for one of those tables: the current one, if it is among them.
    void sourceAnalyzed(mw::SourceId source);
    /// The server at `location` requires a password that is not stored.
    void loginRequired(const std::string& location, const mw::TableSelection& selection);

private:
    void requestListing(const std::vector<std::string>& locations, const TableSelection& selection,
                        std::optional<SourceId> existingSource);
    void onSourceListed(SourceId source, const Dataset& catalog, bool activate);
    void onScansFinished(ScanRunner::Results results);
    void onAnalysisFinished(SourceId source, Result<std::vector<AnalyzedTable>> analysis);
    void scheduleNextScan();

    WorkspaceDocument* document_;
    NavigationModel* navigation_;
    NotificationCenter* notifications_;
    Worker* loader_;
    std::set<SourceId> openedSources_;
    /// The `openSource` calls that wait for the workspace; `std::nullopt` once it is loaded.
    std::optional<std::vector<std::function<void()>>> deferredRequests_{std::in_place};
    ScanRunner runner_;
    AnalysisRunner analysisRunner_;
};

} // namespace mw::ui
