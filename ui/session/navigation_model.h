#pragma once

#include "ui/session/workspace_document.h"

namespace mw::ui {

/// The tables under review: the current table, all tables of its source, or all tables of the workspace.
enum class ReviewScope : std::uint8_t { Table, Source, Workspace };

/// Holds a window's current table and review scope. It never modifies the workspace. UI thread only.
class NavigationModel : public QObject {
    Q_OBJECT

public:
    explicit NavigationModel(const WorkspaceDocument& document) : document_(&document) {}

    /// Null if no table is current.
    [[nodiscard]] const WorkspaceTable* currentTable() const {
        return currentId_ ? &document_->workspace().table(*currentId_) : nullptr;
    }
    [[nodiscard]] std::optional<TableId> optionalTableId() const { return currentId_; }
    [[nodiscard]] ReviewScope reviewScope() const { return reviewScope_; }
    [[nodiscard]] std::vector<TableId> listTablesIn(ReviewScope scope) const;
    /// Returns the initial directory for a file dialog: that of the current table's file, or the home directory.
    [[nodiscard]] QString getDialogDirectory() const;

    // The next four functions require a current table.
    [[nodiscard]] TableId currentTableId() const { return currentId_.value_or(0); }
    [[nodiscard]] const WorkspaceSource& currentSource() const {
        return document_->workspace().sources()[currentTable()->source];
    }
    /// Returns `WorkspaceDocument::getCustomerRows` for the current source.
    [[nodiscard]] const Result<std::shared_ptr<LinkedCustomerRows>>& getCustomerRows() const {
        return document_->getCustomerRows(currentTable()->source);
    }
    /// Returns the table that holds the IDs of a customer list. It defaults to the current table.
    [[nodiscard]] TableId getCustomerTableId() const;

    void setCurrentTable(TableId id);
    void setReviewScope(ReviewScope scope);
    /// Makes a table of `source` current, preferring a scanned one, and puts all of its tables under review.
    void selectSource(SourceId source);

    /// Updates the state after `source` was listed with `tableCount` tables. With `activate`, the source becomes
    /// current. It emits no signal: call `notifyChanged` once the views know the new tables.
    void updateForListedSource(SourceId source, std::size_t tableCount, bool activate);
    void notifyChanged();
    void notifyCurrentTableChanged() { emit currentTableChanged(); }

    // Slots for the signals of `WorkspaceDocument` with the same names.
    void onAboutToApplyEdit();
    void onSettingsApplied();
    void onSettingsChanged();
    /// Navigates to a table that `edit` changed, so that the user sees the effect of an undo or a redo.
    void onEditReplayed(const Edit& edit);

signals:
    /// Another table or no table is current, or the columns of the current table must be read again.
    void currentTableChanged();
    /// `setCurrentTable` selected another table. Emitted after `currentTableChanged`.
    void tableActivated();
    void reviewScopeChanged();
    /// An undo or a redo changed `column`.
    void columnEditReplayed(mw::ColumnRef column);

private:
    [[nodiscard]] bool hasScanResult() const;

    const WorkspaceDocument* document_;
    std::optional<TableId> currentId_;
    ReviewScope reviewScope_ = ReviewScope::Table;
    bool hadScanResult_ = false;        ///< The value of `hasScanResult` before the latest edit.
    bool isCurrentInvalidated_ = false; ///< The latest edit removed the current table or discarded its scan.
};

} // namespace mw::ui
