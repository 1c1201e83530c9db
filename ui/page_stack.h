#pragma once

#include "ui/jobs/job_queue.h"
#include "ui/session/index_store.h"
#include "ui/session/key_store.h"
#include "ui/session/navigation_model.h"
#include "ui/session/notification_center.h"
#include "ui/session/scan_scheduler.h"
#include "ui/session/workspace_document.h"

#include <QStackedWidget>

class QLabel;
class QTabWidget;

namespace mw::ui {

class JobsPage;
class ReviewPage;
class SourceActions;
class TableBanner;
class VerificationPage;

/// In workflow order, which is also the tab order.
enum class Page : std::uint8_t { Overview, Review, Preview, Risk, Customers, Algorithms, Jobs, Verification };

/// The window's central area. It shows the welcome page, the loading or error state of the current table, or the pages.
class PageStack : public QStackedWidget {
    Q_OBJECT

public:
    PageStack(WorkspaceDocument& document, NavigationModel& navigation, const ScanScheduler& scanScheduler,
              const KeyStore& keyStore, IndexStore& indexStore, NotificationCenter& notifications, JobQueue& jobs,
              SourceActions& sources);

    [[nodiscard]] ReviewPage& reviewPage() { return *review_; }
    [[nodiscard]] JobsPage& jobsPage() { return *jobs_; }
    /// One action for each page, which shows that page.
    [[nodiscard]] QList<QAction*> pageActions() const { return pageActions_; }
    void showPage(Page page);
    /// Shows the Review page with the cursor on `column`.
    void showColumn(ColumnRef column);
    /// Shows the Verification page, and compares the copy at `location` with the source of `table`.
    void verifyCopy(TableId table, const std::string& location);

private:
    enum Layer : std::uint8_t { Welcome, Placeholder, Pages };

    void addPage(QWidget* page, const QString& title, const char* iconName);
    QWidget* makePlaceholder();
    void updateState();

    NavigationModel* navigation_;
    ReviewPage* review_;
    VerificationPage* verification_;
    JobsPage* jobs_;
    QTabWidget* tabs_;
    QList<QAction*> pageActions_;
    TableBanner* tableBanner_;
    QLabel* headline_;
    TableBanner* failureBanner_;
};

} // namespace mw::ui
