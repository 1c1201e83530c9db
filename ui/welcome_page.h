#pragma once

#include "ui/session/navigation_model.h"
#include "ui/session/workspace_document.h"

#include <QWidget>

class QTreeWidget;

namespace mw::ui {

/// The page that is shown while no table is current: actions that open a source, and recent sources and workspaces.
class WelcomePage : public QWidget {
    Q_OBJECT

public:
    /// Each of `startActions` gets a button.
    WelcomePage(const WorkspaceDocument& document, NavigationModel& navigation, const QList<QAction*>& startActions);

signals:
    void workspaceRequested(const QString& path);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();

    const WorkspaceDocument* document_;
    NavigationModel* navigation_;
    QWidget* recentHeading_;
    QTreeWidget* recent_;
};

} // namespace mw::ui
