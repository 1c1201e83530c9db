#pragma once

#include "ui/session/workspace_document.h"

// Tool bar controls for the workspace's target platform and environment.
namespace mw::ui {

QWidget* makeTargetBox(WorkspaceDocument& document);
QWidget* makeEnvironmentBox(WorkspaceDocument& document);

} // namespace mw::ui
