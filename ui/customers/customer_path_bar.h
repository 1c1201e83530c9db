#pragma once

#include "ui/session/navigation_model.h"
#include "ui/session/workspace_document.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace mw::ui {

/// For a source with foreign keys, selects the customer table and the path from the current table to it.
class CustomerPathBar : public QWidget {
    Q_OBJECT

public:
    explicit CustomerPathBar(WorkspaceDocument& document, const NavigationModel& navigation);

    /// Requires a current table. Hides the bar if ID columns, and not foreign keys, select the rows.
    void refresh();

private:
    void populatePaths(const CustomerPaths::Route& route);

    WorkspaceDocument* document_;
    const NavigationModel* navigation_;
    QComboBox* table_;
    QLabel* pathLabel_;
    QComboBox* path_;
};

} // namespace mw::ui
