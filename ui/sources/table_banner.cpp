#include "ui/sources/table_banner.h"

#include "core/text/ascii.h"
#include "core/text/edit_distance.h"
#include "core/workspace/edits.h"
#include "ui/sources/source_actions.h"
#include "ui/text.h"

namespace mw::ui {

void TableBanner::setSkipped(bool isSkipped) {
    document_->editTable(isSkipped ? tr("exclude table") : tr("include table"), navigation_->currentTableId(),
                         [&](TableSettings& settings) { settings.isSkipped = isSkipped; });
}

void TableBanner::showStatus(const WorkspaceTable& table) {
    if (table.isMissing) {
        showWarning(tr("This table is no longer in its source. Its decisions are kept in case it is restored."));
        setButton(tr("Remove the table"), [this] {
            document_->editTable(tr("remove missing table"), navigation_->currentTableId(),
                                 [](TableSettings& settings) { settings.isDiscarded = true; });
        });
    } else if (table.settings.isSkipped) {
        showInfo(tr("This table is excluded from the job."));
        setButton(tr("Include the table"), [this] { setSkipped(false); });
    } else if (table.scanError) {
        showWarning(*table.scanError);
        if (isImportError(*table.scanError))
            setButton(tr("Import options…"), [this] { sourceActions_->editImportOptions(); });
        else if (isAnyOf(table.scanError->code(), {ErrorCode::DatabasePassword, ErrorCode::DatabaseConnect,
                                                   ErrorCode::DatabaseLost, ErrorCode::DatabaseNoTable}))
            setButton(tr("Connect…"), [this] { sourceActions_->chooseDatabase(); });
        else if (const auto& locations = navigation_->currentSource().redactedLocations;
                 locations.size() == 1 && !db::isServer(locations[0]) &&
                 table.scanError->code() == ErrorCode::InputRead)
            setButton(tr("Relocate source…"), [this] { sourceActions_->chooseNewLocation(); });
        else if (navigation_->currentSource().tables.size() > 1)
            setButton(tr("Exclude the table"), [this] { setSkipped(true); });
    } else if (const std::vector<std::string> missingColumns = table.findMissingColumns(); !missingColumns.empty()) {
        showWarning(tr("The table no longer has these columns, whose decisions are kept: %1.")
                        .arg(renderMessage(formatQuotedList(missingColumns))));
        setButton(tr("Remove the columns"), [this] {
            document_->pushEdit(tr("remove missing columns"),
                                discardMissingColumns(document_->workspace(), navigation_->currentTableId()));
        });
    } else if (!document_->workspace().getDetectionSettings(navigation_->currentTableId()).isEnabled()) {
        showWarning(tr("This table is not scanned, because detection is off for it. It may contain personal data."));
        setButton(tr("Scan the table"), [this] {
            document_->editTable(tr("change settings"), navigation_->currentTableId(),
                                 [](TableSettings& settings) { settings.detection.piiDetectionEnabled = true; });
        });
    } else if (table.scan && !table.scan->notes.empty()) {
        showInfo(renderMessage(Message::join(table.scan->notes, " ")));
    } else {
        hide();
    }
}

} // namespace mw::ui
