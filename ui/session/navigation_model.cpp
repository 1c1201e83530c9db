#include "ui/session/navigation_model.h"

#include "ui/text.h"

#include <QDir>

#include <ranges>

namespace mw::ui {

std::vector<TableId> NavigationModel::listTablesIn(ReviewScope scope) const {
    const Workspace& workspace = document_->workspace();
    if (scope != ReviewScope::Workspace && !currentId_)
        return {};
    if (scope != ReviewScope::Workspace)
        return scope == ReviewScope::Table ? std::vector{currentTableId()}
                                           : workspace.getTableIds(currentTable()->source);
    std::vector<TableId> tables;
    for (const SourceId source : workspace.groupSourcesByProvider() | std::views::values | std::views::join)
        tables.append_range(workspace.getTableIds(source));
    return tables;
}

QString NavigationModel::getDialogDirectory() const {
    const bool isLocal = currentTable() != nullptr && !db::isServer(currentTable()->ref.location);
    return isLocal ? QFileInfo(toQString(currentTable()->ref.location)).path() : QDir::homePath();
}

TableId NavigationModel::getCustomerTableId() const {
    const Workspace& workspace = document_->workspace();
    const std::shared_ptr<LinkedCustomerRows> rows = getCustomerRows().value_or(nullptr);
    for (const TableId id : rows ? currentSource().tables : std::span<const TableId>()) {
        if (workspace.table(id).ref.name == rows->paths().customerTable() && workspace.table(id).scan)
            return id;
    }
    return currentTableId();
}

void NavigationModel::setCurrentTable(TableId id) {
    if (std::exchange(currentId_, id) == id)
        return;
    emit currentTableChanged();
    emit tableActivated();
}

void NavigationModel::setReviewScope(ReviewScope scope) {
    if (std::exchange(reviewScope_, scope) != scope)
        emit reviewScopeChanged();
}

void NavigationModel::selectSource(SourceId source) {
    const Workspace& workspace = document_->workspace();
    std::vector<TableId> tables = workspace.getTableIds(source);
    if (tables.empty())
        return;
    std::ranges::stable_partition(tables, [&](TableId id) { return workspace.table(id).scan.has_value(); });
    if (!currentId_ || currentTable()->source != source || !currentTable()->scan)
        setCurrentTable(tables[0]);
    setReviewScope(tables.size() > 1 ? ReviewScope::Source : ReviewScope::Table);
}

void NavigationModel::updateForListedSource(SourceId source, std::size_t tableCount, bool activate) {
    const Workspace& workspace = document_->workspace();
    if (currentId_ && currentTable()->source == source ? !workspace.containsTable(*currentId_) : activate)
        currentId_ = workspace.sources()[source].tables.front();
    if (activate)
        reviewScope_ = tableCount > 1 ? ReviewScope::Source : ReviewScope::Table;
}

void NavigationModel::notifyChanged() {
    emit currentTableChanged();
    emit reviewScopeChanged();
}

bool NavigationModel::hasScanResult() const {
    return currentId_ && (currentTable()->scan || currentTable()->scanError);
}

void NavigationModel::onAboutToApplyEdit() {
    hadScanResult_ = hasScanResult();
}

void NavigationModel::onSettingsApplied() {
    const bool isRemoved = currentId_ && !document_->workspace().containsTable(*currentId_);
    if (isRemoved)
        currentId_.reset();
    isCurrentInvalidated_ = isRemoved || (hadScanResult_ && !hasScanResult());
}

void NavigationModel::onSettingsChanged() {
    if (std::exchange(isCurrentInvalidated_, false))
        emit currentTableChanged();
}

void NavigationModel::onEditReplayed(const Edit& edit) {
    const Workspace& workspace = document_->workspace();
    std::set<TableId> tables(std::from_range, edit.tables | std::views::keys);
    tables.insert_range(edit.columns | std::views::transform(&Edit::ColumnChange::table));
    if (!tables.empty() && (!currentId_ || !tables.contains(*currentId_)) && workspace.containsTable(*tables.begin()))
        setCurrentTable(*tables.begin());
    if (edit.columns.size() != 1 || !workspace.table(edit.columns[0].table).scan)
        return;
    if (const auto column = findColumnIndex(workspace.table(edit.columns[0].table).schema(), edit.columns[0].column))
        emit columnEditReplayed({edit.columns[0].table, *column});
}

} // namespace mw::ui
