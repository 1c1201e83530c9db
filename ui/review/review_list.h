#pragma once

#include "ui/review/review_model.h"
#include "ui/session/navigation_model.h"
#include "ui/session/workspace_document.h"

#include <QTableView>

#include <set>

namespace mw::ui {

/// The table view of the Review page. It preserves the cursor and the selection across model resets. Moving the cursor
/// to a row of another table makes that table current.
class ReviewList : public QTableView {
    Q_OBJECT

public:
    ReviewList(const WorkspaceDocument& document, NavigationModel& navigation, ReviewModel& model);

    [[nodiscard]] std::optional<ColumnRef> currentColumn() const;
    [[nodiscard]] ColumnRefs selectedColumns() const;
    /// Does nothing if `ref` is not listed.
    void goToColumn(ColumnRef ref);
    void goToRow(int row);
    void goToNextUndecided();

    /// Disabled, because letter keys are shortcuts.
    void keyboardSearch(const QString& /*search*/) override {}

    /// Sets the text that is displayed when the model has no rows.
    void setEmptyText(const QString& text) { emptyText_ = text; }

signals:
    void cursorMoved();

protected:
    QModelIndex moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void saveSelection();
    void restoreSelection();
    void makeTableCurrent();
    void onCurrentTableChanged();

    const WorkspaceDocument* document_;
    NavigationModel* navigation_;
    ReviewModel* model_;
    QString emptyText_;
    // The state before the model reset.
    std::optional<ColumnRef> lastCursor_;
    int lastRow_ = 0;
    std::set<ColumnRef> lastSelected_;
    bool isRestoring_ = false;
};

} // namespace mw::ui
