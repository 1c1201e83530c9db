#pragma once

#include "ui/import_export_actions.h"
#include "ui/jobs/desktop_notifier.h"
#include "ui/session/session.h"
#include "ui/sources/source_actions.h"

#include <QMainWindow>

namespace mw::ui {

class PageStack;
class SourceTree;

/// Connects the pages, the menus and the job queue to one `Session`.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// An empty `keyFile` selects the user's default key.
    MainWindow(const QString& keyFile, const QString& workspaceFile);
    ~MainWindow() override;

    /// Opens `paths` (files, a directory or a database) as one source. A JSON file is imported into the current table
    /// instead, and a workspace file opens in a new window.
    void openPaths(const QStringList& paths) { sourceActions_.openPaths(paths); }

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    QWidget* makeJobResultBanners(PageStack& pages);
    void showError(const Error& error);
    void openWorkspaceWindow(const QString& path);
    void updateState();

    Session session_;
    JobQueue jobs_;
    DesktopNotifier desktopNotifier_;
    Banner* banner_;
    Banner* keychainBanner_;
    ImportExportActions importExport_;
    SourceActions sourceActions_;
    SourceTree* tree_;
    bool isCloseConfirmed_ = false;
};

} // namespace mw::ui
