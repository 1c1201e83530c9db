#include "ui/preview/side_by_side_page.h"

#include "ui/preview/findings_pane.h"
#include "ui/text.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/table_view.h"

#include <QGridLayout>
#include <QLineEdit>
#include <QRegularExpression>
#include <QScrollBar>

namespace mw::ui {

SideBySidePage::SideBySidePage(WorkspaceDocument& document, const NavigationModel& navigation,
                               const ScanScheduler& scanScheduler, const KeyStore& keyStore, IndexStore& indexStore)
    : document_(&document),
      navigation_(&navigation),
      keyStore_(&keyStore),
      rows_(document, navigation, scanScheduler, keyStore, indexStore),
      originalModel_(navigation, rows_, PreviewModel::Side::Original),
      maskedModel_(navigation, rows_, PreviewModel::Side::Masked),
      original_(makeTableView("originalTable", tr("Original rows"))),
      masked_(makeTableView("maskedTable", tr("Masked rows"))),
      originalHeading_(makeHeadingLabel("originalHeading")),
      maskedHeading_(makeHeadingLabel("maskedHeading")),
      summary_(makePlainLabel("previewSummary")),
      rowEdit_(new QLineEdit),
      banner_(new Banner("previewBanner", false)) {
    original_->setModel(&originalModel_);
    masked_->setModel(&maskedModel_);
    synchronizeViews(original_, masked_);
    synchronizeViews(masked_, original_);
    setFocusProxy(masked_);
    rowEdit_->setObjectName("goToRow");
    setPlaceholder(*rowEdit_, tr("Go to row"));
    rowEdit_->setMaximumWidth(18 * fontMetrics().averageCharWidth());

    auto* footer = new QHBoxLayout;
    footer->addWidget(summary_, 1);
    footer->addWidget(rowEdit_);
    auto* layout = new QGridLayout(this);
    layout->addWidget(banner_, 0, 0, 1, 2);
    layout->addWidget(originalHeading_, 1, 0);
    layout->addWidget(maskedHeading_, 1, 1);
    layout->addWidget(original_, 2, 0);
    layout->addWidget(masked_, 2, 1);
    auto* findings = new FindingsPane(document, navigation, keyStore, indexStore, rows_);
    layout->addWidget(findings, 3, 0, 1, 2);
    layout->addLayout(footer, 4, 0, 1, 2);
    layout->setRowStretch(2, 1);
    layout->setColumnStretch(0, 1);
    layout->setColumnStretch(1, 1);

    connect(masked_->selectionModel(), &QItemSelectionModel::currentChanged, findings,
            [this, findings](const QModelIndex& index) {
                if (index.isValid())
                    findings->showCell(firstRow_ + index.row(), index.column());
            });
    connect(rowEdit_, &QLineEdit::returnPressed, this, &SideBySidePage::goToRow);
    connect(&rows_, &PreviewRowCache::changed, this, &SideBySidePage::updateState);
    connect(&rows_, &PreviewRowCache::tableReplaced, this, [this] {
        firstRow_ = 0;
        needsColumnResize_ = true;
    });
}

void SideBySidePage::synchronizeViews(QTableView* from, QTableView* to) {
    from->setSelectionMode(QAbstractItemView::SingleSelection);
    connect(from->verticalScrollBar(), &QScrollBar::valueChanged, to->verticalScrollBar(), &QScrollBar::setValue);
    connect(from->horizontalScrollBar(), &QScrollBar::valueChanged, to->horizontalScrollBar(), &QScrollBar::setValue);
    connect(from->horizontalHeader(), &QHeaderView::sectionResized, to,
            [to](int section, int, int width) { to->setColumnWidth(section, width); });
    connect(from->selectionModel(), &QItemSelectionModel::currentChanged, to,
            [to](const QModelIndex& index) { to->setCurrentIndex(to->model()->index(index.row(), index.column())); });
}

void SideBySidePage::updateState() {
    const WorkspaceTable* table = navigation_->currentTable();
    if (table == nullptr || !table->scan)
        return;
    const std::uint64_t count = rows_.rowCount();
    if (needsColumnResize_ && count > 0 && rows_.getRow(0).page != nullptr) {
        needsColumnResize_ = false;
        fitColumns(*original_);
        // Reserve width for the algorithm name in the masked side's header, and for longer masked values.
        for (int column = 0; column < std::min(60, originalModel_.columnCount()); ++column) {
            if (table->getColumnScan(static_cast<std::size_t>(column)).finding.isPersonal())
                original_->setColumnWidth(column, std::max(original_->columnWidth(column) * 6 / 5,
                                                           fontMetrics().horizontalAdvance("→ CM Alpha-Numeric") + 16));
            else
                original_->setColumnWidth(column, std::max(original_->columnWidth(column),
                                                           fontMetrics().horizontalAdvance(tr("(undecided)")) + 16));
        }
    }

    const bool isProd = document_->workspace().customers().environment == Environment::Prod;
    originalHeading_->setText(tr("Original: %1").arg(toDisplayLine(table->ref.title())));
    maskedHeading_->setText(isProd ? tr("PROD: only the rows marked ● change. The output still contains personal data.")
                                   : tr("Masked"));
    const QString last = formatNumberText(firstRow_ + static_cast<std::uint64_t>(originalModel_.rowCount()));
    if (table->isStale)
        summary_->setText(tr("Rows appear after the table has been read again."));
    else if (!table->scan->isScanned)
        summary_->setText(tr("The first %1 rows. The rest appear after the table is scanned.").arg(last));
    else if (!table->scan->scannedRowCount)
        summary_->setText(tr("The first %1 rows. The rest are still being read.").arg(last));
    else if (count == 0)
        summary_->setText(tr("The table has no rows."));
    else
        summary_->setText(tr("Rows %1 to %2 of %3. Changed cells are shaded and bold.")
                              .arg(formatNumberText(firstRow_ + 1), last, formatNumberText(count)));

    if (const std::optional<Error>& error = rows_.error())
        banner_->showWarning(*error);
    else if (!keyStore_->key() && keyStore_->key().error().code() != ErrorCode::KeyLoading)
        banner_->showWarning(keyStore_->key().error());
    else if (!rows_.indexNotice().isEmpty())
        banner_->showInfo(rows_.indexNotice());
    else if (const std::size_t undecidedCount = table->undecidedCount(); undecidedCount > 0)
        banner_->showInfo(tr("Still to decide: %1 of %2 columns. Undecided columns show their original values.")
                              .arg(undecidedCount)
                              .arg(table->columnCount()));
    else
        banner_->hide();
    if (document_->workspace().target() == TargetPlatform::Delphix)
        summary_->setText(summary_->text() + " " +
                          tr("Delphix's values will differ from these: only their format is the same."));
}

void SideBySidePage::goToRow() {
    static const QRegularExpression notDigit("\\D");
    const std::uint64_t rowNumber = rowEdit_->text().remove(notDigit).toULongLong();
    if (rowNumber > 0)
        showRow(rowNumber - 1);
}

void SideBySidePage::showRow(std::uint64_t row) {
    if (rows_.rowCount() == 0)
        return;
    row = std::min(row, rows_.rowCount() - 1);
    firstRow_ = row - (row % PreviewModel::maxWindowRows);
    originalModel_.setWindowStart(firstRow_);
    maskedModel_.setWindowStart(firstRow_);
    const QModelIndex index = maskedModel_.index(static_cast<int>(row - firstRow_), std::max(0, masked_->columnAt(0)));
    masked_->setCurrentIndex(index);
    masked_->scrollTo(index, QAbstractItemView::PositionAtTop);
    updateState();
}

} // namespace mw::ui
