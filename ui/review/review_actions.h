#pragma once

#include "ui/review/review_list.h"
#include "ui/session/navigation_model.h"
#include "ui/session/notification_center.h"
#include "ui/session/workspace_document.h"

class QAction;

namespace mw::ui {

class AlgorithmPicker;

/// The actions that decide the listed or the selected columns. Their shortcuts work anywhere in `page`.
class ReviewActions : public QObject {
    Q_OBJECT

public:
    ReviewActions(WorkspaceDocument& document, const NavigationModel& navigation, NotificationCenter& notifications,
                  const ReviewModel& model, ReviewList& list, QWidget* page);

    [[nodiscard]] QList<QAction*> selectionActions() const { return {accept_, keep_, change_}; }
    [[nodiscard]] QList<QAction*> bulkActions() const { return {acceptHighConfidence_, acceptAll_}; }
    [[nodiscard]] QList<QAction*> otherActions() const { return {applyToSimilar_, keepTables_, skipTables_, next_}; }

private:
    using TableEdit = Edit (*)(const Workspace&, TableId, std::span<const std::size_t>);

    [[nodiscard]] Edit buildEdit(const ColumnRefs& columns, TableEdit change) const;
    [[nodiscard]] ColumnRefs getListedColumns(std::initializer_list<ReviewStatus> reviewStatuses) const;
    [[nodiscard]] std::vector<TableId> selectedTables() const;
    [[nodiscard]] bool areSelectedTablesSkipped() const;
    void applyDecision(const QString& title, Edit edit, bool advancesCursor = true);
    void acceptHighConfidence();
    void applyToSimilar();
    void keepTables();
    void skipTables();
    void openAlgorithmPicker();
    void updateSelectionActions();
    void updateCounts();

    WorkspaceDocument* document_;
    const NavigationModel* navigation_;
    NotificationCenter* notifications_;
    const ReviewModel* model_;
    ReviewList* list_;
    /// The last decided column, and the cursor position after that decision.
    std::optional<std::pair<ColumnRef, std::optional<ColumnRef>>> lastDecision_;
    AlgorithmPicker* picker_;
    QAction* accept_;
    QAction* keep_;
    QAction* change_;
    QAction* acceptHighConfidence_;
    QAction* acceptAll_;
    QAction* applyToSimilar_;
    QAction* keepTables_;
    QAction* skipTables_;
    QAction* next_;
};

} // namespace mw::ui
