#pragma once

#include "ui/jobs/job_queue.h"
#include "ui/session/key_store.h"
#include "ui/session/navigation_model.h"
#include "ui/session/notification_center.h"
#include "ui/session/workspace_document.h"

class QAction;
class QMainWindow;

namespace mw::ui {

class ImportExportActions;
class SourceActions;
class PageStack;

/// The objects that menu actions operate on. All must live as long as the window.
struct MenuTargets {
    WorkspaceDocument& document;
    NavigationModel& navigation;
    KeyStore& keyStore;
    NotificationCenter& notifications;
    JobQueue& jobs;
    ImportExportActions& importExport;
    SourceActions& sources;
    PageStack& area;
    QWidget& tree;
    QAction& run;
};

/// Fills the window's menu bar and tool bar.
void addMenus(QMainWindow& window, const MenuTargets& targets);

} // namespace mw::ui
