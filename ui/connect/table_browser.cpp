#include "ui/connect/table_browser.h"

#include "ui/widgets/buttons.h"
#include "ui/widgets/first_rows.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/lines.h"

#include <QLineEdit>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace mw::ui {
namespace {

Result<std::shared_ptr<const PreviewPage>> previewQuery(const std::shared_ptr<db::Database>& database,
                                                        const std::string& query, const Progress& progress) {
    const TableRef table = makeDatabaseTableRef(database, "", MW_TRY(database->describeQuery(query, &progress)));
    return readPreviewPage(table, {}, std::nullopt, std::nullopt, progress);
}

} // namespace

TableBrowser::TableBrowser(TableSelection selection)
    : initialSelection_(std::move(selection)),
      filter_(new QLineEdit),
      tables_(new QTreeWidget),
      query_(makeLinesEdit("query", tr("One SELECT statement. It runs read-only."))),
      previewButton_(makeButton("previewQuery", tr("Preview"), [this] { startPreview(); })),
      view_(makeTableView("queryPreview", tr("First rows"))) {
    setObjectName("browser");
    filter_->setObjectName("tableFilter");
    setPlaceholder(*filter_, tr("Search the tables"));
    filter_->setClearButtonEnabled(true);
    tables_->setObjectName("databaseTables");
    tables_->setAccessibleName(tr("Tables"));
    tables_->setHeaderLabels({tr("Table"), tr("Columns"), tr("Estimated rows")});
    tables_->setUniformRowHeights(true);
    tables_->header()->setStretchLastSection(false);
    tables_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    query_->setAccessibleName(tr("Query"));
    query_->setPlainText(toQString(initialSelection_.query));
    view_->setModel(&rows_);

    auto* layout = new QVBoxLayout(widget(addTab(new QWidget, tr("&Tables"))));
    layout->addWidget(filter_);
    layout->addWidget(tables_);
    layout = new QVBoxLayout(widget(addTab(new QWidget, tr("&Query"))));
    layout->addWidget(query_, 1);
    layout->addWidget(previewButton_, 0, Qt::AlignRight);
    layout->addWidget(view_, 2);
    setCurrentIndex(initialSelection_.query.empty() ? 0 : 1);

    connect(filter_, &QLineEdit::textChanged, this, &TableBrowser::applyFilter);
    connect(tables_, &QTreeWidget::itemChanged, this, &TableBrowser::changed, Qt::QueuedConnection);
    connect(query_, &QPlainTextEdit::textChanged, this, &TableBrowser::changed);
    connect(this, &QTabWidget::currentChanged, this, &TableBrowser::changed);
    setDatabase(nullptr);
}

void TableBrowser::setDatabase(std::shared_ptr<db::Database> database) {
    worker_.cancelAll();
    database_ = std::move(database);
    previewButton_->setEnabled(database_ != nullptr);
    rows_.clear();
    const QSignalBlocker blocker(tables_);
    tables_->clear();
    std::map<std::string, QTreeWidgetItem*> schemas;
    for (const TableMetadata& metadata : database_ ? database_->tables() : std::span<const TableMetadata>()) {
        QTreeWidgetItem*& schema = schemas[metadata.schemaName];
        if (schema == nullptr) {
            schema = new QTreeWidgetItem(
                tables_, {metadata.schemaName.empty() ? tr("All") : toDisplayLine(metadata.schemaName)});
            schema->setFlags(schema->flags() | Qt::ItemIsAutoTristate);
            schema->setExpanded(true);
        }
        const bool isTable = metadata.kind == TableMetadata::Kind::Table;
        auto* item = new QTreeWidgetItem(schema, {toDisplayLine(metadata.unqualifiedName),
                                                  QString::number(metadata.columns.size()),
                                                  isTable ? formatNumberText(metadata.estimatedRows) : tr("view")});
        item->setData(0, Qt::UserRole, toQString(metadata.name));
        const bool isSelected =
            initialSelection_.tables.empty() ? isTable : std::ranges::contains(initialSelection_.tables, metadata.name);
        item->setCheckState(0, isSelected ? Qt::Checked : Qt::Unchecked);
    }
    applyFilter();
}

void TableBrowser::applyFilter() {
    for (QTreeWidgetItemIterator item(tables_, QTreeWidgetItemIterator::NoChildren); *item != nullptr; ++item)
        (*item)->setHidden(!(*item)->text(0).contains(filter_->text().trimmed(), Qt::CaseInsensitive));
}

std::optional<TableSelection> TableBrowser::selection() const {
    if (currentIndex() == 1) {
        const std::string query = query_->toPlainText().trimmed().toStdString();
        return query.empty() ? std::nullopt : std::optional(TableSelection{.query = query});
    }
    if (!database_)
        return TableSelection{initialSelection_.tables};
    TableSelection checkedTables;
    bool isEveryTable = true;
    for (QTreeWidgetItemIterator item(tables_, QTreeWidgetItemIterator::NoChildren); *item != nullptr; ++item) {
        const std::string name = (*item)->data(0, Qt::UserRole).toString().toStdString();
        const bool isSelected = (*item)->checkState(0) == Qt::Checked;
        if (isSelected)
            checkedTables.tables.push_back(name);
        isEveryTable &= isSelected == (database_->find(name)->kind == TableMetadata::Kind::Table);
    }
    if (checkedTables.tables.empty())
        return std::nullopt;
    // An empty selection means all tables, including those that are created later.
    return isEveryTable ? TableSelection() : checkedTables;
}

void TableBrowser::startPreview() {
    worker_.cancelAll();
    worker_.post([database = database_, query = query_->toPlainText().toStdString()](
                     Progress& progress) { return previewQuery(database, query, progress); },
                 [this](const Result<std::shared_ptr<const PreviewPage>>& page) {
                     rows_.clear();
                     if (page)
                         showFirstRows(*view_, rows_, (*page)->schema, (*page)->batch);
                     emit previewFinished(page ? Result<std::size_t>(rows_.rowCount()) : Failure(page.error()));
                 });
}

} // namespace mw::ui
