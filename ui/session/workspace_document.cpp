#include "ui/session/workspace_document.h"

#include "core/workspace/edits.h"

namespace mw::ui {

class WorkspaceDocument::EditCommand : public QUndoCommand {
public:
    EditCommand(const QString& title, WorkspaceDocument& document, Edit edit, bool isMergeable)
        : QUndoCommand(title), document_(&document), nextEdit_(std::move(edit)), isMergeable_(isMergeable) {}

    void redo() override {
        nextEdit_ = document_->applyEdit(std::move(nextEdit_));
        if (std::exchange(wasApplied_, true))
            emit document_->editReplayed(nextEdit_);
    }
    void undo() override { redo(); }
    [[nodiscard]] int id() const override { return isMergeable_ ? 1 : -1; }
    /// The inverse of the first edit also reverts the later edits of the same column, so `other` can be discarded.
    bool mergeWith(const QUndoCommand* other) override {
        const Edit::ColumnChange& change = dynamic_cast<const EditCommand&>(*other).nextEdit_.columns.front();
        return other->text() == text() && change.table == nextEdit_.columns.front().table &&
               change.column == nextEdit_.columns.front().column;
    }

private:
    WorkspaceDocument* document_;
    Edit nextEdit_; ///< Alternates between the edit and its inverse.
    bool isMergeable_;
    bool wasApplied_ = false;
};

void WorkspaceDocument::load(const std::string& path) {
    store_.load(path, [this](Workspace stored) {
        undoStack_.clear();
        workspace_ = std::move(stored);
        emit sourcesChanged();
        emit catalogChanged();
        emit customersChanged();
        emit historyChanged(0);
        emit decisionsChanged();
        emit loaded();
    });
}

const Result<std::shared_ptr<LinkedCustomerRows>>& WorkspaceDocument::getCustomerRows(SourceId source) const {
    if (!customerRowsCache_ || customerRowsCache_->first != source)
        customerRowsCache_.emplace(source, workspace_.createCustomerRows(source));
    return customerRowsCache_->second;
}

void WorkspaceDocument::pushEdit(const QString& title, Edit edit) {
    if (!edit.empty())
        undoStack_.push(new EditCommand(title, *this, std::move(edit), false));
}

void WorkspaceDocument::pushMergeableEdit(const QString& title, Edit edit) {
    if (!edit.columns.empty())
        undoStack_.push(new EditCommand(title, *this, std::move(edit), true));
}

void WorkspaceDocument::editCustomers(const QString& title, const std::function<void(CustomerSettings&)>& change) {
    CustomerSettings customers = workspace_.customers();
    change(customers);
    pushEdit(title, {.customers = std::move(customers)});
}

void WorkspaceDocument::editTable(const QString& title, TableId id, const std::function<void(TableSettings&)>& change) {
    TableSettings settings = workspace_.table(id).settings;
    change(settings);
    if (settings != workspace_.table(id).settings)
        pushEdit(title, {.tables = {{id, std::move(settings)}}});
}

void WorkspaceDocument::editSource(const QString& title, SourceId id,
                                   const std::function<void(SourceSettings&)>& change) {
    SourceSettings settings = workspace_.sources()[id].settings;
    change(settings);
    if (settings != workspace_.sources()[id].settings)
        pushEdit(title, {.sources = {{id, std::move(settings)}}});
}

void WorkspaceDocument::setEnvironment(Environment environment) {
    if (environment != workspace_.customers().environment)
        editCustomers(tr("change environment"),
                      [&](CustomerSettings& customers) { customers.environment = environment; });
}

void WorkspaceDocument::setIdColumn(TableId id, const QString& name) {
    pushEdit(tr("select ID column"), selectIdColumn(workspace_, id, name.toStdString()));
}

void WorkspaceDocument::setJob(std::size_t index, JobRecord record) {
    workspace_.setJob(index, std::move(record));
    store_.save(workspace_);
    emit historyChanged(index);
}

SourceId WorkspaceDocument::registerSource(const std::vector<std::string>& locations, const TableSelection& selection,
                                           const Dataset& catalog, std::optional<SourceId> existingSource) {
    const SourceId source = workspace_.addOrUpdateSource(locations, selection, catalog, existingSource);
    customerRowsCache_.reset();
    store_.save(workspace_);
    return source;
}

std::set<TableId> WorkspaceDocument::storeScans(std::span<std::pair<TableId, Result<TableScan>>> results) {
    std::set<TableId> reloadedTables;
    for (auto& [id, scan] : results) {
        if (!workspace_.table(id).hasCurrentScan())
            reloadedTables.insert(id);
        workspace_.setScan(id, std::move(scan));
    }
    store_.save(workspace_);
    if (!reloadedTables.empty())
        customerRowsCache_.reset();
    return reloadedTables;
}

void WorkspaceDocument::storeAnalysis(SourceId source, Result<std::vector<AnalyzedTable>> analysis) {
    workspace_.setAnalysis(source, std::move(analysis));
    store_.save(workspace_);
    customerRowsCache_.reset();
}

void WorkspaceDocument::markCopies(std::span<const StoppedColumn> columns) {
    for (const auto& [ref, reason] : columns)
        workspace_.markCopies(ref.table, ref.column, reason);
    store_.save(workspace_);
    emit decisionsChanged();
}

Edit WorkspaceDocument::applyEdit(Edit edit) {
    emit aboutToApplyEdit();
    Edit inverse = workspace_.applyEdit(std::move(edit));
    store_.save(workspace_);
    const bool changesSettings = !inverse.tables.empty() || !inverse.sources.empty() || inverse.detectionRules;
    if (changesSettings || inverse.customers)
        customerRowsCache_.reset();
    if (inverse.catalog)
        emit catalogApplied();
    if (changesSettings) {
        emit settingsApplied();
        emit sourcesChanged();
        emit settingsChanged();
    }
    if (inverse.catalog || inverse.target)
        emit catalogChanged();
    if (inverse.customers)
        emit customersChanged();
    emit decisionsChanged();
    return inverse;
}

} // namespace mw::ui
