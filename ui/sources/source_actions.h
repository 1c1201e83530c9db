#pragma once

#include "ui/session/navigation_model.h"
#include "ui/session/notification_center.h"
#include "ui/session/scan_scheduler.h"
#include "ui/session/workspace_document.h"

class QAction;

namespace mw::ui {

class Banner;

/// The actions that open sources and edit the settings of the current source.
class SourceActions : public QObject {
    Q_OBJECT

public:
    /// `keychainBanner` displays an error if a password cannot be saved.
    SourceActions(WorkspaceDocument& document, const NavigationModel& navigation, ScanScheduler& scanScheduler,
                  NotificationCenter& notifications, Banner& keychainBanner, QWidget* window);

    [[nodiscard]] QList<QAction*> openActions() const { return openActions_; }
    [[nodiscard]] QList<QAction*> currentSourceActions() const { return currentSourceActions_; }

    /// Opens `paths` (files, a directory or a database) as one source. For a workspace file it emits
    /// `workspaceRequested`, and for a JSON file, if a table is current, `importRequested`.
    void openPaths(const QStringList& paths);
    void chooseDatabase();
    // These two functions require a current table.
    void chooseNewLocation();
    void editImportOptions();
    void editRules();

signals:
    void workspaceRequested(const QString& path);
    void importRequested(const QString& path);

private:
    void chooseSource(bool isDirectory);
    void openSample();
    void openConnectionDialog(const std::string& location, const TableSelection& selection);
    void removeSource();
    void updateState();

    WorkspaceDocument* document_;
    const NavigationModel* navigation_;
    ScanScheduler* scanScheduler_;
    NotificationCenter* notifications_;
    Banner* keychainBanner_;
    QWidget* window_;
    QAction* importOptions_;
    QAction* foreignKeys_;
    QAction* relocate_;
    QList<QAction*> openActions_;
    QList<QAction*> currentSourceActions_;
    bool offersImportOptions_ = false;
    Worker worker_;
};

} // namespace mw::ui
