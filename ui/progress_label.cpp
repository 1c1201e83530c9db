#include "ui/progress_label.h"

#include "ui/text.h"

namespace mw::ui {

ProgressLabel::ProgressLabel(const WorkspaceDocument& document, const NavigationModel& navigation,
                             const ScanScheduler& scanScheduler)
    : document_(&document), navigation_(&navigation), refreshThrottle_([this] { refresh(); }) {
    setObjectName("reviewProgress");
    setTextFormat(Qt::PlainText);
    connect(&navigation, &NavigationModel::currentTableChanged, this, &ProgressLabel::refresh);
    connect(&navigation, &NavigationModel::reviewScopeChanged, this, &ProgressLabel::refresh);
    connect(&document, &WorkspaceDocument::decisionsChanged, this, &ProgressLabel::refresh);
    connect(&scanScheduler, &ScanScheduler::allTablesScanned, &refreshThrottle_, &Throttle::flush);
    connect(&scanScheduler, &ScanScheduler::tableScanned, this,
            [this](TableId id) { id == navigation_->currentTableId() ? refresh() : refreshThrottle_.request(); });
}

QString ProgressLabel::formatScanStatus(const WorkspaceTable& table) {
    if (!table.scan || !table.scan->isScanned)
        return tr("Not scanned");
    if (table.isStale)
        return tr("As of %1").arg(formatLocalTime(table.scannedAt));
    QString fullScanStatus = table.scanError ? tr("full scan stopped") : tr("full scan in progress…");
    if (table.scan->scannedRowCount)
        fullScanStatus = tr("fully scanned %1").arg(formatNumberText(*table.scan->scannedRowCount));
    return tr("Sampled %1 rows, %2").arg(formatNumberText(table.scan->sampledRowCount), fullScanStatus);
}

QString ProgressLabel::formatScanStatus(const std::vector<TableId>& tables) const {
    std::size_t scannedCount = 0;
    std::size_t unreadable = 0;
    bool isScanning = false;
    for (const TableId id : tables) {
        const WorkspaceTable& table = document_->workspace().table(id);
        scannedCount += table.scan && !table.isStale && table.scan->scannedRowCount ? 1 : 0;
        unreadable += table.scanError && !table.isExcluded() ? 1 : 0;
        isScanning |= document_->workspace().needsScan(id);
    }
    return (unreadable > 0 ? tr("⚠ Tables that cannot be read: %1").arg(formatNumberText(unreadable)) + "   ·   "
                           : "") +
           (isScanning ? tr("Scanning: %1 of %2 tables done…") : tr("%1 of %2 tables fully scanned"))
               .arg(formatNumberText(scannedCount), formatNumberText(tables.size()));
}

void ProgressLabel::refresh() {
    const Workspace& workspace = document_->workspace();
    const std::vector<TableId> tables = navigation_->listTablesIn(navigation_->reviewScope());
    std::size_t columns = 0;
    std::size_t undecidedCount = 0;
    for (const TableId id : tables) {
        columns += workspace.table(id).isMissing && tables.size() > 1 ? 0 : workspace.table(id).columnCount();
        undecidedCount += workspace.table(id).undecidedCount();
    }
    if (navigation_->currentTable() == nullptr || (tables.size() == 1 && !navigation_->currentTable()->scan)) {
        clear();
        return;
    }
    QString status = tables.size() == 1 ? formatScanStatus(*navigation_->currentTable()) : formatScanStatus(tables);
    if (const SourceId source = navigation_->currentTable()->source; workspace.isAnalysisPending(source))
        status += "   ·   " + (workspace.canStartAnalysis(source) ? tr("Searching for copies…")
                                                                  : tr("The search for copies is next"));
    setText(tr("%1   ·   %2 of %3 decided")
                .arg(status, formatNumberText(columns - undecidedCount), formatNumberText(columns)));
}

} // namespace mw::ui
