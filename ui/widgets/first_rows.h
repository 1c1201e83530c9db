#pragma once

#include "core/table/batch.h"
#include "core/table/schema.h"
#include "ui/text.h"
#include "ui/widgets/table_view.h"

#include <QStandardItemModel>

namespace mw::ui {

/// Fills `model`, which must be empty, with the first rows of `batch`, and resizes the columns of `view`.
inline void showFirstRows(QTableView& view, QStandardItemModel& model, const Schema& schema, const Batch& batch) {
    constexpr std::size_t maxRows = 50;
    constexpr std::size_t maxColumns = 200;
    for (std::size_t column = 0; column < std::min(maxColumns, schema.size()); ++column) {
        QList<QStandardItem*> cells;
        for (const Cell& cell : batch.originalCells(column).first(std::min(maxRows, batch.rowCount)))
            cells << new QStandardItem(formatOriginalValue(cell.text()));
        model.appendColumn(cells);
        model.setHorizontalHeaderItem(static_cast<int>(column),
                                      new QStandardItem(formatColumnName(schema[column].name)));
    }
    fitColumns(view);
}

} // namespace mw::ui
