#pragma once

#include <QHeaderView>
#include <QTableView>

namespace mw::ui {

/// Configures `view` as a read-only table with single-line rows.
inline void setUpTableView(QTableView& view, const char* name, const QString& accessibleName) {
    view.setObjectName(name);
    view.setAccessibleName(accessibleName);
    view.setEditTriggers(QAbstractItemView::NoEditTriggers);
    view.setWordWrap(false);
    view.setTabKeyNavigation(false);
    view.setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    view.horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    view.horizontalHeader()->setHighlightSections(false);
    view.verticalHeader()->setHighlightSections(false);
    view.verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    view.verticalHeader()->setDefaultSectionSize(view.fontMetrics().height() + 10);
}

inline QTableView* makeTableView(const char* name, const QString& accessibleName) {
    auto* view = new QTableView;
    setUpTableView(*view, name, accessibleName);
    return view;
}

/// Resizes the first 60 columns of `view` to fit their first 30 rows, up to a maximum width.
inline void fitColumns(QTableView& view) {
    constexpr int maxColumns = 60;
    constexpr int maxRows = 30;
    const QAbstractItemModel& model = *view.model();
    const QFontMetrics metrics = view.fontMetrics();
    for (int column = 0; column < std::min(maxColumns, model.columnCount()); ++column) {
        int width = metrics.size(0, model.headerData(column, Qt::Horizontal).toString()).width();
        for (int row = 0; row < std::min(maxRows, model.rowCount()); ++row)
            width = std::max(width, metrics.horizontalAdvance(model.index(row, column).data().toString()));
        view.setColumnWidth(column, std::min((width * 9 / 8) + 20, 36 * metrics.averageCharWidth()));
    }
}

} // namespace mw::ui
