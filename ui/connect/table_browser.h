#pragma once

#include "core/analysis/preview.h"
#include "ui/worker.h"

#include <QStandardItemModel>
#include <QTabWidget>

class QLineEdit;
class QPlainTextEdit;
class QTableView;
class QTreeWidget;

namespace mw::ui {

/// Selects what to read from a database: a set of tables and views, or a query, whose first rows it can preview.
class TableBrowser : public QTabWidget {
    Q_OBJECT

public:
    explicit TableBrowser(TableSelection selection);

    /// `database` is null while there is no connection.
    void setDatabase(std::shared_ptr<db::Database> database);
    /// Returns `std::nullopt` if no table is checked, or if the query is empty.
    [[nodiscard]] std::optional<TableSelection> selection() const;

signals:
    void changed();
    void previewFinished(const mw::Result<std::size_t>& rows);

private:
    void applyFilter();
    void startPreview();

    TableSelection initialSelection_;
    std::shared_ptr<db::Database> database_;
    QLineEdit* filter_;
    QTreeWidget* tables_;
    QPlainTextEdit* query_;
    QWidget* previewButton_;
    QTableView* view_;
    QStandardItemModel rows_;
    Worker worker_;
};

} // namespace mw::ui
