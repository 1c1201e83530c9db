#pragma once

#include "ui/customers/customer_model.h"
#include "ui/session/navigation_model.h"
#include "ui/session/workspace_document.h"

#include <QStandardItemModel>
#include <QTimer>
#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;
class QTableView;

namespace mw::ui {

/// Searches the customer table incrementally as the user types.
class CustomerSearchPane : public QWidget {
    Q_OBJECT

public:
    explicit CustomerSearchPane(const WorkspaceDocument& document, const NavigationModel& navigation);

    /// Updates the pane from the workspace. Requires a scanned current table.
    void refresh();

signals:
    /// `ids` has no duplicates and no ID that is already in the list.
    void idsSelected(const mw::IdList& ids);

private:
    void startSearch();
    void showRows(const Result<std::shared_ptr<const RowSearchResult>>& found);
    void emitNewIds(const IdList& ids);
    void addSelectedRows();

    const WorkspaceDocument* document_;
    const NavigationModel* navigation_;
    QLineEdit* searchEdit_;
    QComboBox* column_;
    QStandardItemModel model_;
    QTableView* view_;
    QLabel* summary_;
    QPushButton* addSelected_;
    QPushButton* addAll_;
    QTimer debounceTimer_;
    std::optional<std::string> idColumn_;
    bool isStale_ = true;
    std::shared_ptr<const RowSearchResult> found_;
    Worker worker_;
};

} // namespace mw::ui
