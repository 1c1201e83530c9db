#include "ui/customers/customer_model.h"

#include "ui/text.h"
#include "ui/widgets/colors.h"

#include <QGuiApplication>

namespace mw::ui {

CustomerTable getCustomerTable(const WorkspaceDocument& document, const NavigationModel& navigation) {
    const WorkspaceTable& table = document.workspace().table(navigation.getCustomerTableId());
    const std::shared_ptr<LinkedCustomerRows> rows = navigation.getCustomerRows().value_or(nullptr);
    return {table.ref, table.settings.readOptions, rows ? rows->paths().idColumn() : table.getIdColumn()};
}

CustomerModel::CustomerModel(const WorkspaceDocument& document, const NavigationModel& navigation)
    : document_(&document), navigation_(&navigation) {
    connect(&navigation, &NavigationModel::currentTableChanged, this, [this] { isStale_ = true; });
    connect(&document, &WorkspaceDocument::sourcesChanged, this, [this] { isStale_ = true; });
}

void CustomerModel::refresh() {
    const CustomerSettings& customers = document_->workspace().customers();
    const CustomerTable table = getCustomerTable(*document_, *navigation_);
    if (!std::exchange(isStale_, false) && list_.get() == &customers.list() && idColumn_ == table.idColumn)
        return;
    beginResetModel();
    list_ = customers.lists[customers.currentIndex].list;
    idColumn_ = table.idColumn;
    counts_.clear();
    totals_.reset();
    error_.reset();
    endResetModel();
    worker_.cancelAll();
    worker_.post([table, list = list_](Progress& progress) { return countCustomerRows(table, *list, progress); },
                 [this](Result<std::vector<EntryMatchCounts>> counts) { onRowsCounted(std::move(counts)); });
}

void CustomerModel::onRowsCounted(Result<std::vector<EntryMatchCounts>> counts) {
    if (counts) {
        counts_ = std::move(*counts);
        Totals& totals = totals_.emplace(Totals());
        for (const EntryMatchCounts& entry : counts_) {
            totals.matched += entry.exactCount > 0 ? 1 : 0;
            totals.nearMatched += entry.inexactCount > 0 ? 1 : 0;
            totals.rows += entry.exactCount;
        }
    } else {
        error_ = counts.error();
    }
    if (rowCount() > 0)
        emit dataChanged(index(0, 0), index(rowCount() - 1, 1));
    emit rowsCounted();
}

EntryMatchCounts CustomerModel::getEntryRows(std::size_t entry) const {
    return counts_.empty() ? EntryMatchCounts() : counts_[list_->getFirstOccurrence(entry)];
}

QString CustomerModel::formatMatchCount(std::size_t entry) const {
    if (list_->getFirstOccurrence(entry) != entry)
        return tr("duplicate of entry %1").arg(formatNumberText(list_->getFirstOccurrence(entry) + 1));
    if (!totals_)
        return error_ ? "?" : "…";
    const EntryMatchCounts rows = getEntryRows(entry);
    const QString exact = rows.exactCount > 0 ? formatNumberText(rows.exactCount) : tr("none");
    return rows.inexactCount == 0 ? exact : tr("%1; near matches: %2").arg(exact, formatNumberText(rows.inexactCount));
}

QVariant CustomerModel::data(const QModelIndex& index, int role) const {
    const auto entry = static_cast<std::size_t>(index.row());
    if (index.isValid() && role == Qt::DisplayRole)
        return index.column() == 0 ? formatOriginalValue(list_->ids()[entry]) : formatMatchCount(entry);
    if (index.isValid() && role == Qt::BackgroundRole && totals_ &&
        (getEntryRows(entry).exactCount == 0 || getEntryRows(entry).inexactCount > 0))
        return getWarningBackground(QGuiApplication::palette());
    return {};
}

QVariant CustomerModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role != Qt::DisplayRole)
        return {};
    if (orientation == Qt::Vertical)
        return formatNumberText(static_cast<std::uint64_t>(section) + 1);
    return section == 0 ? tr("ID") : tr("Matching rows");
}

} // namespace mw::ui
