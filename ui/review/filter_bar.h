#pragma once

#include "ui/review/review_model.h"
#include "ui/session/navigation_model.h"
#include "ui/session/workspace_document.h"

#include <QWidget>

class QButtonGroup;
class QComboBox;
class QLineEdit;
class QToolButton;

namespace mw::ui {

/// Filters the review list by search text, by personal or undecided status, by review scope, or by a chart bar.
class FilterBar : public QWidget {
    Q_OBJECT

public:
    FilterBar(const WorkspaceDocument& document, NavigationModel& navigation, ReviewModel& model);

    /// Replaces the search text and all other filters with `filter`. `title` describes it, and is empty for no filter.
    void applyFilter(const ColumnFilter& filter, const QString& title);

signals:
    /// The user pressed Enter or Down to move the focus to the list.
    void searchConfirmed();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void updateState();

    const WorkspaceDocument* document_;
    NavigationModel* navigation_;
    ReviewModel* model_;
    QLineEdit* search_;
    QToolButton* chartFilterButton_;
    QButtonGroup* filterButtons_;
    QComboBox* reviewScopeBox_;
};

} // namespace mw::ui
