#pragma once

#include "core/workspace/stopped_columns.h"
#include "ui/session/workspace_store.h"

#include <QUndoStack>

#include <set>

namespace mw::ui {

/// Owns a window's workspace and its undo stack, and saves every change in the background. UI thread only.
class WorkspaceDocument : public QObject {
    Q_OBJECT

public:
    /// Loads the workspace at `path` asynchronously. The workspace is empty until `loaded` is emitted.
    void load(const std::string& path);
    /// Saves the workspace to `path`, and uses that file for all later changes.
    void saveAs(const std::string& path) { store_.saveAs(path, workspace_); }

    [[nodiscard]] const Workspace& workspace() const { return workspace_; }
    [[nodiscard]] const WorkspaceStore& store() const { return store_; }
    [[nodiscard]] QUndoStack& undoStack() { return undoStack_; }
    /// Returns the PROD row selection that follows the foreign keys of `source`, or null if ID columns select the rows.
    /// The result is cached, and the reference is valid until the next change or a call with another `source`.
    [[nodiscard]] const Result<std::shared_ptr<LinkedCustomerRows>>& getCustomerRows(SourceId source) const;

    /// Applies `edit` as an undoable command named `title`. All decisions change this way. An empty `edit` is ignored.
    void pushEdit(const QString& title, Edit edit);
    /// Like `pushEdit`, but consecutive edits of one column with the same `title` merge into one undo step.
    void pushMergeableEdit(const QString& title, Edit edit);
    void editCustomers(const QString& title, const std::function<void(CustomerSettings&)>& change);
    void editTable(const QString& title, TableId id, const std::function<void(TableSettings&)>& change);
    void editSource(const QString& title, SourceId id, const std::function<void(SourceSettings&)>& change);
    void setEnvironment(Environment environment);
    /// An empty `name` means that the table has no ID column.
    void setIdColumn(TableId id, const QString& name);
    /// Replaces or appends the job history record at `index`. This is not undoable.
    void setJob(std::size_t index, JobRecord record);

    /// Adds a source with the tables of `catalog`, or updates `existingSource`. It emits no signal, so that the caller
    /// can update the current table before it calls `notifySourcesChanged`.
    SourceId registerSource(const std::vector<std::string>& locations, const TableSelection& selection,
                            const Dataset& catalog, std::optional<SourceId> existingSource);
    void notifySourcesChanged() { emit sourcesChanged(); }
    /// Moves the scans out of `results` into the workspace, and emits no signal. Returns the tables that had no
    /// up-to-date scan before.
    std::set<TableId> storeScans(std::span<std::pair<TableId, Result<TableScan>>> results);
    /// See `Workspace::setAnalysis`. It emits no signal.
    void storeAnalysis(SourceId source, Result<std::vector<AnalyzedTable>> analysis);
    /// Makes the kept columns in which a job found copies need a decision. This is not undoable.
    void markCopies(std::span<const StoppedColumn> columns);

signals:
    void sourcesChanged();
    /// Emitted after every edit, and when the workspace or the key has been loaded.
    void decisionsChanged();
    /// The custom algorithms or the target platform changed.
    void catalogChanged();
    /// The customer lists or the environment changed.
    void customersChanged();
    /// The job history record at `recordIndex` changed. Records may also have been appended.
    void historyChanged(std::size_t recordIndex);

    // `Session` connects the following signals to keep its other members consistent. Views use the ones above.
    void loaded();
    void aboutToApplyEdit();
    /// An edit replaced the algorithm catalog. Emitted before any view is notified.
    void catalogApplied();
    /// An edit changed table, source or detection settings. Emitted before any view is notified.
    void settingsApplied();
    /// Follows `settingsApplied` and `sourcesChanged`.
    void settingsChanged();
    /// An undo or a redo is complete. `edit` names the tables and columns that it changed.
    void editReplayed(const mw::Edit& edit);

private:
    class EditCommand;

    /// Returns the edit that reverts `edit`.
    Edit applyEdit(Edit edit);

    Workspace workspace_;
    QUndoStack undoStack_;
    mutable std::optional<std::pair<SourceId, Result<std::shared_ptr<LinkedCustomerRows>>>> customerRowsCache_;
    WorkspaceStore store_;
};

} // namespace mw::ui
