#pragma once

#include "ui/session/workspace_document.h"

class QAction;

namespace mw::ui {

class Banner;

/// Returns the New, Open and Save As actions for workspaces. `openWindow` must open the given workspace file in a new
/// window.
QList<QAction*> makeWorkspaceActions(WorkspaceDocument& document, QWidget* window,
                                     const std::function<void(const QString&)>& openWindow);

/// Returns a banner that is visible while the workspace cannot be saved.
Banner* makeSaveErrorBanner(WorkspaceDocument& document, QWidget* window);

} // namespace mw::ui
