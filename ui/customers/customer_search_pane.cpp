#include "ui/customers/customer_search_pane.h"

#include "core/table/cell_text.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/column_box.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/table_view.h"

#include <QLineEdit>
#include <QVBoxLayout>

namespace mw::ui {

CustomerSearchPane::CustomerSearchPane(const WorkspaceDocument& document, const NavigationModel& navigation)
    : document_(&document),
      navigation_(&navigation),
      searchEdit_(new QLineEdit),
      column_(new QComboBox),
      view_(makeTableView("foundTable", tr("Rows found"))),
      summary_(makePlainLabel("foundSummary")),
      addSelected_(makeButton("addSelected", tr("Add selected"), [this] { addSelectedRows(); })),
      addAll_(makeButton("addFound", tr("Add all found"), [this] { emitNewIds(found_->ids); })) {
    searchEdit_->setObjectName("customerSearch");
    setPlaceholder(*searchEdit_, tr("Search by name, e-mail address or anything else"));
    searchEdit_->setClearButtonEnabled(true);
    column_->setObjectName("searchColumn");
    column_->setAccessibleName(tr("The column to search"));
    column_->setMinimumContentsLength(14);
    column_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    view_->setModel(&model_);
    view_->setSelectionBehavior(QAbstractItemView::SelectRows);
    view_->verticalHeader()->hide();
    debounceTimer_.setSingleShot(true);
    debounceTimer_.setInterval(150);

    auto* top = new QHBoxLayout;
    top->addWidget(searchEdit_, 1);
    top->addWidget(column_);
    auto* bottom = new QHBoxLayout;
    bottom->addWidget(addSelected_);
    bottom->addWidget(addAll_);
    bottom->addStretch(1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(top);
    layout->addWidget(view_, 1);
    layout->addWidget(summary_);
    layout->addLayout(bottom);

    connect(searchEdit_, &QLineEdit::textChanged, this, [this] {
        // The displayed rows are those of the previous search text.
        worker_.cancelAll();
        addAll_->setEnabled(false);
        debounceTimer_.start();
    });
    connect(&debounceTimer_, &QTimer::timeout, this, &CustomerSearchPane::startSearch);
    connect(column_, &QComboBox::activated, this, &CustomerSearchPane::startSearch);
    connect(view_, &QTableView::doubleClicked, this, &CustomerSearchPane::addSelectedRows);
    connect(view_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this] { addSelected_->setEnabled(view_->selectionModel()->hasSelection()); });
    connect(&Preferences::instance(), &Preferences::hidesOriginalsChanged, searchEdit_, &QLineEdit::clear);
    connect(&Preferences::instance(), &Preferences::hidesOriginalsChanged, &model_, &QStandardItemModel::clear);
    connect(&navigation, &NavigationModel::currentTableChanged, this, [this] { isStale_ = true; });
    connect(&document, &WorkspaceDocument::sourcesChanged, this, [this] { isStale_ = true; });
}

void CustomerSearchPane::refresh() {
    const WorkspaceTable& table = document_->workspace().table(navigation_->getCustomerTableId());
    if (!std::exchange(isStale_, false) && idColumn_ == table.getIdColumn())
        return;
    idColumn_ = table.getIdColumn();
    populateColumnBox(*column_, table.schema(), tr("In any column"), "");
    startSearch();
}

void CustomerSearchPane::startSearch() {
    worker_.cancelAll();
    found_.reset();
    model_.clear();
    addSelected_->setEnabled(false);
    addAll_->setEnabled(false);
    const QString searchText = searchEdit_->text().trimmed();
    summary_->setText(searchText.isEmpty() ? tr("Rows that contain all the search words appear here.")
                                           : tr("Searching…"));
    if (searchText.isEmpty())
        return;
    const int index = column_->currentIndex();
    worker_.post([table = getCustomerTable(*document_, *navigation_), text = searchText.toStdString(),
                  column = index > 0 ? std::optional<std::size_t>(index - 1) : std::nullopt](
                     Progress& progress) { return searchRows(table, text, column, progress); },
                 [this](const auto& found) { showRows(found); });
}

void CustomerSearchPane::showRows(const Result<std::shared_ptr<const RowSearchResult>>& found) {
    constexpr std::size_t maxColumns = 60;
    if (!found) {
        summary_->setText(found.error().code() == ErrorCode::ProdNoId ? tr("Choose the ID column first.")
                                                                      : toQString(found.error().render()));
        return;
    }
    found_ = *found;
    std::vector<std::size_t> columns{found_->idColumn};
    for (std::size_t column = 0; column < std::min(maxColumns, found_->schema.size()); ++column) {
        if (column != found_->idColumn)
            columns.push_back(column);
    }
    QStringList titles;
    for (const std::size_t column : columns) {
        QList<QStandardItem*> cells;
        for (const Cell& cell : found_->previewRows.originalCells(column))
            cells << new QStandardItem(formatOriginalValue(cell.text()));
        model_.appendColumn(cells);
        titles << formatColumnName(found_->schema[column].name);
    }
    model_.setHorizontalHeaderLabels(titles);
    fitColumns(*view_);
    summary_->setText((found_->rowCount > found_->previewRows.rowCount ? tr("Rows found: %1. The first %2 are shown.")
                                                                             .arg(formatNumberText(found_->rowCount))
                                                                             .arg(found_->previewRows.rowCount)
                                                                       : tr("Rows found: %1.").arg(found_->rowCount)));
    addAll_->setEnabled(found_->ids.size() > 0);
}

void CustomerSearchPane::emitNewIds(const IdList& ids) {
    const CustomerList candidates(ids);
    IdList newIds;
    for (std::size_t entry = 0; entry < ids.size(); ++entry) {
        const auto listed = document_->workspace().customers().list().find(ids[entry]);
        if (candidates.getFirstOccurrence(entry) == entry && !(listed && listed->isExact))
            newIds.add(ids[entry]);
    }
    emit idsSelected(newIds);
}

void CustomerSearchPane::addSelectedRows() {
    IdList ids;
    for (const QModelIndex& index : view_->selectionModel()->selectedRows()) {
        if (const std::string_view id =
                getTrimmedText(found_->previewRows.originalCells(found_->idColumn)[index.row()]);
            !id.empty())
            ids.add(id);
    }
    emitNewIds(ids);
}

} // namespace mw::ui
