#include "ui/page_stack.h"

#include "ui/algorithms/algorithms_page.h"
#include "ui/customers/customers_page.h"
#include "ui/jobs/jobs_page.h"
#include "ui/overview/overview_page.h"
#include "ui/preview/side_by_side_page.h"
#include "ui/review/review_page.h"
#include "ui/risk/risk_page.h"
#include "ui/sources/source_actions.h"
#include "ui/sources/table_banner.h"
#include "ui/text.h"
#include "ui/verification/verification_page.h"
#include "ui/welcome_page.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/labels.h"

#include <QTabBar>
#include <QTabWidget>
#include <QVBoxLayout>

namespace mw::ui {

PageStack::PageStack(WorkspaceDocument& document, NavigationModel& navigation, const ScanScheduler& scanScheduler,
                     const KeyStore& keyStore, IndexStore& indexStore, NotificationCenter& notifications,
                     JobQueue& jobs, SourceActions& sources)
    : navigation_(&navigation),
      review_(new ReviewPage(document, navigation, scanScheduler, keyStore, indexStore, notifications)),
      verification_(new VerificationPage(document, navigation, scanScheduler, keyStore, notifications, jobs)),
      jobs_(new JobsPage(document, navigation, keyStore, notifications, jobs)),
      tabs_(new QTabWidget),
      tableBanner_(new TableBanner("tableBanner", document, navigation, sources)),
      headline_(makeHeadingLabel("headline", {}, 1.6)),
      failureBanner_(new TableBanner("failureBanner", document, navigation, sources)) {
    auto* overview = new OverviewPage(document, navigation, scanScheduler);
    auto* preview = new SideBySidePage(document, navigation, scanScheduler, keyStore, indexStore);
    auto* customers = new CustomersPage(document, navigation, keyStore);
    tabs_->setObjectName("pages");
    tabs_->tabBar()->setAccessibleName(tr("Pages"));
    addPage(overview, tr("Overview"), "chart");
    addPage(review_, tr("Review"), "list");
    addPage(preview, tr("Preview"), "compare");
    addPage(new RiskPage(document, navigation, scanScheduler, keyStore, indexStore), tr("Risk"), "shield");
    addPage(customers, tr("Customers"), "people");
    addPage(new AlgorithmsPage(document, keyStore), tr("Algorithms"), "shuffle");
    addPage(jobs_, tr("Jobs"), "clock");
    addPage(verification_, tr("Verification"), "verified");
    tabs_->setCurrentWidget(review_);

    auto* pages = new QWidget;
    auto* layout = new QVBoxLayout(pages);
    layout->setContentsMargins({});
    layout->addWidget(tabs_, 1);
    // Below the pages, so that rows do not move as the cursor crosses from one table into the next.
    layout->addWidget(tableBanner_);
    auto* welcome = new WelcomePage(document, navigation, sources.openActions());
    addWidget(welcome);
    addWidget(makePlaceholder());
    addWidget(pages);

    connect(welcome, &WelcomePage::workspaceRequested, &sources, &SourceActions::workspaceRequested);
    connect(overview, &OverviewPage::filterSelected, this, [this](const ColumnFilter& filter, const QString& title) {
        showPage(Page::Review);
        review_->applyFilter(filter, title);
    });
    connect(verification_, &VerificationPage::reviewRequested, this, &PageStack::showColumn);
    connect(customers, &CustomersPage::rowActivated, this, [this, preview](std::uint64_t row) {
        navigation_->setCurrentTable(navigation_->getCustomerTableId());
        showPage(Page::Preview);
        preview->showRow(row);
    });
    connect(&scanScheduler, &ScanScheduler::sourceAnalyzed, customers, &CustomersPage::refresh);
    connect(tabs_, &QTabWidget::currentChanged, this, [this] { tabs_->currentWidget()->setFocus(); });
    connect(&navigation, &NavigationModel::currentTableChanged, this, &PageStack::updateState);
    connect(&scanScheduler, &ScanScheduler::tableScanned, this, &PageStack::updateState);
    connect(&document, &WorkspaceDocument::decisionsChanged, this, &PageStack::updateState);
    updateState();
}

void PageStack::addPage(QWidget* page, const QString& title, const char* iconName) {
    const int index = tabs_->addTab(page, loadIcon(iconName), title);
    pageActions_ << makeAction(this, {iconName, title, Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + index), iconName},
                               [this, index] { showPage(static_cast<Page>(index)); });
    tabs_->setTabToolTip(index, pageActions_.last()->shortcut().toString(QKeySequence::NativeText));
}

QWidget* PageStack::makePlaceholder() {
    headline_->setAlignment(Qt::AlignCenter);
    auto* placeholder = new QWidget;
    auto* layout = new QGridLayout(placeholder);
    layout->addWidget(headline_, 1, 1);
    layout->addWidget(failureBanner_, 2, 1);
    layout->setVerticalSpacing(14);
    layout->setRowStretch(0, 2);
    layout->setRowStretch(3, 3);
    for (const auto& [column, stretch] : {std::pair{0, 1}, {1, 3}, {2, 1}})
        layout->setColumnStretch(column, stretch);
    return placeholder;
}

void PageStack::showPage(Page page) {
    tabs_->setCurrentIndex(std::to_underlying(page));
    tabs_->currentWidget()->setFocus();
}

void PageStack::showColumn(ColumnRef column) {
    navigation_->setCurrentTable(column.table);
    showPage(Page::Review);
    review_->showColumn(column);
}

void PageStack::verifyCopy(TableId table, const std::string& location) {
    navigation_->setCurrentTable(table);
    showPage(Page::Verification);
    verification_->verifyLocation(location);
}

void PageStack::updateState() {
    const WorkspaceTable* table = navigation_->currentTable();
    const bool hasPages = table != nullptr && table->scan;
    const bool isEnteringPages = hasPages && currentIndex() != Pages;
    const Layer other = table == nullptr ? Welcome : Placeholder;
    setCurrentIndex(hasPages ? Pages : other);
    if (isEnteringPages)
        tabs_->currentWidget()->setFocus();
    for (QAction* action : pageActions_)
        action->setEnabled(hasPages);
    if (table == nullptr)
        return;
    headline_->setText((table->scanError || table->isMissing ? tr("%1 cannot be read") : tr("Reading %1…"))
                           .arg(toDisplayLine(table->ref.title())));
    (hasPages ? tableBanner_ : failureBanner_)->showStatus(*table);
}

} // namespace mw::ui
