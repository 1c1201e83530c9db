#include "ui/review/review_list.h"

#include "ui/review/confidence_bar.h"
#include "ui/widgets/colors.h"
#include "ui/widgets/table_view.h"

#include <QPainter>
#include <QScopedValueRollback>

namespace mw::ui {

ReviewList::ReviewList(const WorkspaceDocument& document, NavigationModel& navigation, ReviewModel& model)
    : document_(&document), navigation_(&navigation), model_(&model) {
    setUpTableView(*this, "reviewTable", tr("Columns"));
    connect(&model, &ReviewModel::modelAboutToBeReset, this, &ReviewList::saveSelection);
    setModel(&model);
    setItemDelegateForColumn(ReviewModel::Confidence, new ConfidenceBar(this));
    setSelectionBehavior(SelectRows);
    setShowGrid(false);
    setAlternatingRowColors(true);
    verticalHeader()->hide();
    horizontalHeader()->setObjectName("reviewColumns");
    horizontalHeader()->setStretchLastSection(true);
    horizontalHeader()->setSortIndicatorClearable(true);
    horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    setSortingEnabled(true);
    int section = 0;
    for (const int characters : {16, 15, 21, 11, 20, 7}) {
        const int title =
            fontMetrics().horizontalAdvance(model.headerData(section, Qt::Horizontal, Qt::DisplayRole).toString());
        setColumnWidth(section++, std::max(title + 8, characters * fontMetrics().horizontalAdvance('x')));
    }

    const auto updateVisibleColumns = [this] {
        // Only one of these two columns fits. The inspector also shows the number of non-conforming values.
        setColumnHidden(ReviewModel::Table, navigation_->reviewScope() == ReviewScope::Table);
        setColumnHidden(ReviewModel::NonConformingCount,
                        navigation_->reviewScope() != ReviewScope::Table || !model_->hasNonConformingValues());
    };
    // Results are briefly unknown after each decision, so a data change only ever shows the column.
    connect(&model, &ReviewModel::dataChanged, this, [this, updateVisibleColumns] {
        if (isColumnHidden(ReviewModel::NonConformingCount))
            updateVisibleColumns();
    });
    updateVisibleColumns();
    connect(&navigation, &NavigationModel::reviewScopeChanged, this, updateVisibleColumns);
    connect(&model, &ReviewModel::modelReset, this, updateVisibleColumns);
    connect(&model, &ReviewModel::modelReset, this, &ReviewList::restoreSelection);
    connect(&navigation, &NavigationModel::currentTableChanged, this, &ReviewList::onCurrentTableChanged);
    connect(&navigation, &NavigationModel::columnEditReplayed, this, &ReviewList::goToColumn);
    connect(selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this] {
        if (!isRestoring_)
            makeTableCurrent();
        emit cursorMoved();
    });
}

std::optional<ColumnRef> ReviewList::currentColumn() const {
    const QModelIndex index = currentIndex();
    return index.isValid() && model_->hasColumn(model_->rows()[index.row()])
               ? std::optional(model_->rows()[index.row()])
               : std::nullopt;
}

ColumnRefs ReviewList::selectedColumns() const {
    ColumnRefs columns;
    for (const QItemSelectionRange& range : selectionModel()->selection())
        columns.append_range(std::span(model_->rows()).subspan(range.top(), range.height()));
    std::erase_if(columns, [this](ColumnRef ref) { return !model_->hasColumn(ref); });
    return columns;
}

void ReviewList::saveSelection() {
    lastCursor_ = currentColumn();
    lastRow_ = std::max(0, currentIndex().row());
    lastSelected_ = {std::from_range, selectedColumns()};
}

void ReviewList::restoreSelection() {
    const ColumnRefs& rows = model_->rows();
    if (rows.empty()) {
        emit cursorMoved();
        return;
    }
    const auto indexOfRow = [this](std::size_t row) { return model_->index(static_cast<int>(row), ReviewModel::Name); };
    QItemSelection selection;
    for (std::size_t first = 0; first < rows.size(); ++first) {
        const std::size_t start = first;
        while (first < rows.size() && lastSelected_.contains(rows[first]))
            ++first;
        if (first > start)
            selection.select(indexOfRow(start), indexOfRow(first - 1));
    }
    std::size_t row = std::ranges::find(rows, lastCursor_) - rows.begin();
    const bool keepsCursor = row < rows.size();
    // If the cursor's row was removed, select the row that now has its index.
    if (!keepsCursor)
        row = lastCursor_ && (navigation_->reviewScope() != ReviewScope::Table || lastCursor_->table == rows[0].table)
                  ? std::min<std::size_t>(lastRow_, rows.size() - 1)
                  : 0;
    if (!keepsCursor || selection.isEmpty())
        selection = {indexOfRow(row), indexOfRow(row)};

    const QScopedValueRollback restoring(isRestoring_, true);
    // Rows that a scan adds must not change the user's scroll position.
    setAutoScroll(!keepsCursor || std::cmp_not_equal(row, lastRow_));
    selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    selectionModel()->setCurrentIndex(indexOfRow(row), QItemSelectionModel::NoUpdate);
    setAutoScroll(true);
    if (!keepsCursor && isVisible())
        QMetaObject::invokeMethod(this, &ReviewList::makeTableCurrent, Qt::QueuedConnection);
}

void ReviewList::makeTableCurrent() {
    if (const auto ref = currentColumn(); ref && isVisible())
        navigation_->setCurrentTable(ref->table);
}

void ReviewList::onCurrentTableChanged() {
    const ColumnRefs& rows = model_->rows();
    const auto first = std::ranges::find(rows, navigation_->currentTableId(), &ColumnRef::table);
    if (const auto ref = currentColumn(); first != rows.end() && (!ref || ref->table != first->table))
        goToColumn(*first);
}

void ReviewList::goToColumn(ColumnRef ref) {
    if (const auto found = std::ranges::find(model_->rows(), ref); found != model_->rows().end())
        goToRow(static_cast<int>(found - model_->rows().begin()));
}

void ReviewList::goToRow(int row) {
    selectionModel()->setCurrentIndex(model_->index(row, ReviewModel::Name),
                                      QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
}

void ReviewList::goToNextUndecided() {
    const int rows = model_->rowCount();
    for (int step = 1; step <= rows; ++step) {
        const int row = (currentIndex().row() + step) % rows;
        const ColumnRef ref = model_->rows()[row];
        if (model_->hasColumn(ref) && document_->workspace().table(ref.table).needsDecision(ref.column)) {
            goToRow(row);
            break;
        }
    }
    setFocus();
}

QModelIndex ReviewList::moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) {
    const bool isHomeOrEnd = action == MoveHome || action == MoveEnd;
    return QTableView::moveCursor(action, isHomeOrEnd ? modifiers | Qt::ControlModifier : modifiers);
}

void ReviewList::paintEvent(QPaintEvent* event) {
    QTableView::paintEvent(event);
    if (model_->rowCount() > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(getMutedTextColor(palette()));
    painter.drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap, emptyText_);
}

} // namespace mw::ui
