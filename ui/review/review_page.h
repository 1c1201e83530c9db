#pragma once

#include "ui/review/review_model.h"
#include "ui/session/index_store.h"
#include "ui/session/key_store.h"
#include "ui/session/navigation_model.h"
#include "ui/session/notification_center.h"
#include "ui/session/scan_scheduler.h"
#include "ui/session/workspace_document.h"

#include <QWidget>

namespace mw::ui {

class FilterBar;
class ReviewActions;
class ReviewList;

/// The Review page: lists the columns under review, which the user decides individually or in bulk.
class ReviewPage : public QWidget {
    Q_OBJECT

public:
    explicit ReviewPage(WorkspaceDocument& document, NavigationModel& navigation, const ScanScheduler& scanScheduler,
                        const KeyStore& keyStore, IndexStore& indexStore, NotificationCenter& notifications);

    // For the window's menus.
    [[nodiscard]] QList<QAction*> decisionActions() const;
    [[nodiscard]] QList<QAction*> viewActions() const { return viewActions_; }

    /// Lists only the columns that `filter` accepts. `title` describes the filter.
    void applyFilter(const ColumnFilter& filter, const QString& title);
    /// Clears the filters and selects an undecided column.
    void showUndecided();
    /// Clears the filters and selects `column`, whose table must be under review.
    void showColumn(ColumnRef column);

private:
    QWidget* makeListPane();
    void makeViewActions();

    const WorkspaceDocument* document_;
    NavigationModel* navigation_;
    SampleEvaluator sampleEvaluator_;
    ReviewModel model_;
    FilterBar* filters_;
    ReviewList* list_;
    ReviewActions* actions_;
    QList<QAction*> viewActions_;
};

} // namespace mw::ui
