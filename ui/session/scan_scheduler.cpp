#include "ui/session/scan_scheduler.h"

#include "core/platform/output_file.h"
#include "ui/connect/logins.h"
#include "ui/text.h"

#include <ranges>

namespace mw::ui {
namespace {

Result<Dataset> listSource(const std::vector<std::string>& locations, const TableSelection& selection,
                           const Progress& progress) {
    Dataset listing = MW_TRY(openDataset(locations, selection, {.progress = &progress}));
    for (const TableRef& table : listing.tables) {
        if (!table.metadata && isStream(table.location))
            return mw::makeError(
                ErrorCode::InputStream,
                MessageTemplate::tr("%1 can be read only once. Save it to a file, or use maskwright-cli."),
                table.label());
    }
    return listing;
}

} // namespace

ScanScheduler::ScanScheduler(WorkspaceDocument& document, NavigationModel& navigation,
                             NotificationCenter& notifications, Worker& loader)
    : document_(&document),
      navigation_(&navigation),
      notifications_(&notifications),
      loader_(&loader),
      runner_(document.workspace(), [this](ScanRunner::Results results) { onScansFinished(std::move(results)); }),
      analysisRunner_(document.workspace(), std::bind_front(&ScanScheduler::onAnalysisFinished, this)) {}

void ScanScheduler::scheduleNextScan() {
    runner_.scheduleNext(navigation_->optionalTableId());
    analysisRunner_.scheduleNext();
}

void ScanScheduler::openSource(const std::vector<std::string>& locations, const TableSelection& selection) {
    if (deferredRequests_)
        deferredRequests_->emplace_back([=, this] { openSource(locations, selection); });
    else if (locations.size() == 1 && db::isServer(locations[0]))
        loadSavedLogin(locations[0], this,
                       [=, this](const std::string& location) { requestListing({location}, selection, {}); });
    else
        requestListing(locations, selection, {});
}

void ScanScheduler::rescanCurrentSource() {
    const SourceId id = navigation_->currentTable()->source;
    const WorkspaceSource& source = navigation_->currentSource();
    openedSources_.insert(id);
    if (source.locations.empty() && db::isServer(source.redactedLocations[0]))
        loadSavedLogin(source.redactedLocations[0], this,
                       [this, id, selection = source.selection](const std::string& location) {
                           requestListing({location}, selection, id);
                       });
    else
        requestListing(source.locations.empty() ? source.redactedLocations : source.locations, source.selection, id);
}

void ScanScheduler::relocateCurrentSource(const std::string& path) {
    requestListing({path}, navigation_->currentSource().selection, navigation_->currentTable()->source);
}

void ScanScheduler::onWorkspaceLoaded() {
    for (const auto& request : std::exchange(deferredRequests_, std::nullopt).value_or({}))
        request();
}

void ScanScheduler::onTableActivated() {
    if (!openedSources_.contains(navigation_->currentTable()->source))
        rescanCurrentSource();
    scheduleNextScan();
}

void ScanScheduler::onSettingsChanged() {
    runner_.invalidateIfOutdated();
    scheduleNextScan();
}

void ScanScheduler::requestListing(const std::vector<std::string>& locations, const TableSelection& selection,
                                   std::optional<SourceId> existingSource) {
    loader_->post([=](Progress& progress) { return listSource(locations, selection, progress); },
                  [=, this](const Result<Dataset>& catalog) {
                      const Workspace& workspace = document_->workspace();
                      if (existingSource && workspace.sources()[*existingSource].settings.isRemoved)
                          return;
                      if (catalog) {
                          onSourceListed(document_->registerSource(locations, selection, *catalog, existingSource),
                                         *catalog, !existingSource);
                          return;
                      }
                      ScanRunner::Results failures;
                      for (const TableId id :
                           existingSource ? workspace.getTableIds(*existingSource) : std::vector<TableId>())
                          failures.emplace_back(id, Failure(catalog.error()));
                      onScansFinished(std::move(failures));
                      if (catalog.error().code() == ErrorCode::DatabasePassword)
                          emit loginRequired(locations[0], selection);
                      else if (!existingSource)
                          notifications_->reportError(catalog.error());
                  });
}

void ScanScheduler::onSourceListed(SourceId source, const Dataset& catalog, bool activate) {
    openedSources_.insert(source);
    navigation_->updateForListedSource(source, catalog.tables.size(), activate);
    runner_.invalidateRunningScan();
    document_->notifySourcesChanged();
    navigation_->notifyChanged();
    if (!catalog.notes.empty())
        notifications_->reportInfo(renderMessage(Message::join(catalog.notes, " ")));
    scheduleNextScan();
}

void ScanScheduler::onScansFinished(ScanRunner::Results results) {
    const std::set<TableId> reloadedTables = document_->storeScans(results);
    scheduleNextScan();
    for (const TableId id : reloadedTables)
        emit tableReloaded(id);
    if (navigation_->currentTable() != nullptr && reloadedTables.contains(navigation_->currentTableId()))
        navigation_->notifyCurrentTableChanged();
    for (const TableId id : results | std::views::keys)
        emit tableScanned(id);
    if (runner_.isIdle())
        emit allTablesScanned();
}

void ScanScheduler::onAnalysisFinished(SourceId source, Result<std::vector<AnalyzedTable>> analysis) {
    const Workspace& workspace = document_->workspace();
    const std::size_t previousUndecidedCount = workspace.countUndecidedColumns(source);
    document_->storeAnalysis(source, std::move(analysis));
    const bool isCurrent = navigation_->currentTable() != nullptr && navigation_->currentTable()->source == source;
    emit tableScanned(isCurrent ? navigation_->currentTableId() : workspace.sources()[source].tables.front());
    emit allTablesScanned();
    if (const Status status = workspace.checkAnalyzed(source); !status)
        notifications_->reportError(status.error());
    else if (const std::size_t count = workspace.countUndecidedColumns(source); count > previousUndecidedCount)
        notifications_->reportWarning(
            tr("The search for copies in %1 has changed the findings of decided columns. Columns to review again: %2.")
                .arg(toDisplayLine(workspace.sources()[source].title()),
                     formatNumberText(count - previousUndecidedCount)));
    emit sourceAnalyzed(source);
}

} // namespace mw::ui
