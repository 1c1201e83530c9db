#include "ui/main_window.h"

#include "core/platform/output_file.h"
#include "ui/connect/logins.h"
#include "ui/jobs/job_progress_bar.h"
#include "ui/jobs/job_result_banners.h"
#include "ui/jobs/jobs_page.h"
#include "ui/jobs/run_action.h"
#include "ui/jobs/watch_manager.h"
#include "ui/menus.h"
#include "ui/page_stack.h"
#include "ui/progress_label.h"
#include "ui/review/review_page.h"
#include "ui/sources/source_tree.h"
#include "ui/text.h"
#include "ui/widgets/banner.h"
#include "ui/workspace_actions.h"

#include <QAbstractButton>
#include <QDropEvent>
#include <QFileInfo>
#include <QMessageBox>
#include <QMimeData>
#include <QSplitter>
#include <QStatusBar>
#include <QVBoxLayout>

namespace mw::ui {
namespace {

QStringList getLocalPaths(const QMimeData& data) {
    QStringList paths;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile())
            paths << url.toLocalFile();
    }
    return paths;
}

} // namespace

MainWindow::MainWindow(const QString& keyFile, const QString& workspaceFile)
    : session_(toNativePath(keyFile), toNativePath(workspaceFile)),
      jobs_(session_.document),
      desktopNotifier_(session_.document, jobs_, this),
      banner_(new Banner("banner", true)),
      keychainBanner_(new Banner("keychainBanner", true)),
      importExport_(session_.document, session_.navigation, session_.keyStore, *banner_, this),
      sourceActions_(session_.document, session_.navigation, session_.scanScheduler, session_.notifications,
                     *keychainBanner_, this),
      tree_(new SourceTree(session_.document, session_.navigation, session_.scanScheduler)) {
    setAcceptDrops(true);
    auto* area = new PageStack(session_.document, session_.navigation, session_.scanScheduler, session_.keyStore,
                               session_.indexStore, session_.notifications, jobs_, sourceActions_);
    auto* splitter = new QSplitter;
    splitter->setObjectName("panes");
    splitter->addWidget(tree_);
    splitter->addWidget(area);
    splitter->setCollapsible(1, false);
    splitter->setStretchFactor(1, 1);
    splitter->setSizes({255, 1025});
    auto* center = new QWidget;
    auto* layout = new QVBoxLayout(center);
    layout->setContentsMargins(6, 6, 6, 0);
    layout->addWidget(makeSaveErrorBanner(session_.document, this));
    // Banners are below the pages, so that showing one does not move the rows under the pointer.
    layout->addWidget(splitter, 1);
    layout->addWidget(makeJobResultBanners(*area));
    layout->addWidget(keychainBanner_);
    layout->addWidget(banner_);
    setCentralWidget(center);
    deletePendingSecrets(keychainBanner_,
                         [banner = keychainBanner_](const QString& message) { banner->showWarning(message); });

    auto* run = new RunAction(session_.document, session_.navigation, session_.scanScheduler, session_.keyStore,
                              session_.notifications, jobs_, *banner_, this);
    addMenus(*this, {session_.document, session_.navigation, session_.keyStore, session_.notifications, jobs_,
                     importExport_, sourceActions_, *area, *tree_, *run});
    tree_->setContextMenuPolicy(Qt::ActionsContextMenu);
    tree_->addActions(sourceActions_.currentSourceActions());
    statusBar()->addWidget(new JobProgressBar(jobs_));
    statusBar()->addPermanentWidget(new ProgressLabel(session_.document, session_.navigation, session_.scanScheduler));
    resize(1280, 720);
    Preferences::restoreLayout(*this);

    connect(run, &RunAction::reviewRequired, area, [area] {
        area->showPage(Page::Review);
        area->reviewPage().showUndecided();
    });
    connect(run, &RunAction::failed, &session_.notifications, &NotificationCenter::reportError);
    connect(run, &RunAction::customersRequired, area, [area] { area->showPage(Page::Customers); });
    connect(&area->jobsPage(), &JobsPage::rerunRequested, run, &RunAction::rerunJob);
    connect(&area->jobsPage(), &JobsPage::watchRequested, run, &RunAction::openWatchDialog);
    connect(&sourceActions_, &SourceActions::workspaceRequested, this, &MainWindow::openWorkspaceWindow);
    connect(&sourceActions_, &SourceActions::importRequested, &importExport_, &ImportExportActions::importFile);
    connect(&session_.notifications, &NotificationCenter::errorReported, this, &MainWindow::showError);
    connect(&desktopNotifier_, &DesktopNotifier::failed, &session_.notifications, &NotificationCenter::reportError);
    connect(&session_.notifications, &NotificationCenter::warningReported, banner_,
            qOverload<const QString&>(&Banner::showWarning));
    connect(&session_.notifications, &NotificationCenter::infoReported, banner_, &Banner::showInfo);
    // A banner message refers to the previous table and decisions, so it is hidden when they change.
    connect(&session_.document, &WorkspaceDocument::sourcesChanged, banner_, &QWidget::hide);
    connect(&session_.document, &WorkspaceDocument::decisionsChanged, banner_, &QWidget::hide);
    connect(tree_, &QTreeWidget::currentItemChanged, banner_, &QWidget::hide);
    connect(&session_.navigation, &NavigationModel::currentTableChanged, this, &MainWindow::updateState);
    connect(&session_.document, &WorkspaceDocument::sourcesChanged, this, &MainWindow::updateState);
    connect(&session_.document.store(), &WorkspaceStore::changed, this, [this] {
        if (!session_.document.store().error())
            Preferences::addRecentWorkspace(
                QFileInfo(fromNativePath(session_.document.store().path())).absoluteFilePath());
        updateState();
    });
    updateState();
}

MainWindow::~MainWindow() {
    // Pages and dialogs hold pointers to members, which are destroyed before the children of a QObject.
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
    delete takeCentralWidget();
}

QWidget* MainWindow::makeJobResultBanners(PageStack& pages) {
    auto* banners = new JobResultBanners(session_.document, jobs_);
    connect(banners, &JobResultBanners::verificationRequested, &pages, &PageStack::verifyCopy);
    connect(banners, &JobResultBanners::reviewRequested, &pages, &PageStack::showColumn);
    connect(banners, &JobResultBanners::rescanRequested, &session_.scanScheduler, &ScanScheduler::rescanCurrentSource);
    connect(banners, &JobResultBanners::allowListRequested, &sourceActions_, &SourceActions::editRules);
    return banners;
}

void MainWindow::showError(const Error& error) {
    banner_->showWarning(error);
    if (error.code() == ErrorCode::LeakName)
        banner_->setButton(tr("Edit the allow list…"), [this] { sourceActions_.editRules(); });
}

void MainWindow::openWorkspaceWindow(const QString& path) {
    if (isSameFile(toNativePath(path), session_.document.store().path()) && !session_.document.store().error()) {
        banner_->showInfo(tr("That workspace is already open in this window."));
        return;
    }
    auto* other = new MainWindow(fromNativePath(session_.keyStore.keyFile()), path);
    other->setAttribute(Qt::WA_DeleteOnClose);
    other->show();
}

void MainWindow::updateState() {
    tree_->setVisible(tree_->topLevelItemCount() > 0);
    QStringList title{"Maskwright"};
    if (session_.document.store().path() != WorkspaceFile::defaultPath())
        title.prepend(QFileInfo(toQString(session_.document.store().path())).completeBaseName());
    if (const WorkspaceTable* table = session_.navigation.currentTable())
        title.prepend(toDisplayLine(table->ref.title()));
    setWindowTitle(title.join(" — "));
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!getLocalPaths(*event->mimeData()).isEmpty()) {
        // After a move action, the file manager would delete the source file.
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    openPaths(getLocalPaths(*event->mimeData()));
}

void MainWindow::closeEvent(QCloseEvent* event) {
    QStringList warnings;
    if (!jobs_.entries().empty())
        warnings << tr("A job is still running. Closing the window cancels it.");
    if (!jobs_.watches().isEmpty())
        warnings << tr("A directory is being watched. Closing the window stops the watch.");
    if (session_.document.store().error() && session_.document.undoStack().canUndo())
        warnings << tr("Your decisions are not saved in a workspace. Closing the window discards them.");
    if (isCloseConfirmed_ || warnings.isEmpty()) {
        Preferences::saveLayout(*this);
        return;
    }
    event->ignore();
    auto* question = new QMessageBox(QMessageBox::Question, tr("Close Maskwright?"), warnings.join('\n'),
                                     QMessageBox::Close | QMessageBox::Cancel, this);
    question->button(QMessageBox::Close)->setText(tr("Close anyway"));
    question->button(QMessageBox::Cancel)->setText(tr("Keep working"));
    question->setAttribute(Qt::WA_DeleteOnClose);
    question->setDefaultButton(QMessageBox::Cancel);
    connect(
        question, &QDialog::finished, this,
        [this](int answer) {
            isCloseConfirmed_ = answer == QMessageBox::Close;
            if (isCloseConfirmed_)
                close();
        },
        Qt::QueuedConnection);
    question->open();
}

} // namespace mw::ui
