#pragma once

#include "ui/jobs/job_queue.h"
#include "ui/session/key_store.h"
#include "ui/session/navigation_model.h"
#include "ui/session/notification_center.h"
#include "ui/session/workspace_document.h"

// Jobs that copy the current table without masking it. Each function requires a scanned current table, and opens a
// dialog that queues the job.
namespace mw::ui {

class RunDialog;

RunDialog* openFindingsDialog(const WorkspaceDocument& document, const NavigationModel& navigation,
                              const KeyStore& keyStore, JobQueue& queue, QWidget* window);
/// Reports an error and returns null if the key is not loaded.
RunDialog* openRestoreDialog(const WorkspaceDocument& document, const NavigationModel& navigation, KeyStore& keyStore,
                             NotificationCenter& notifications, JobQueue& queue, QWidget* window);

} // namespace mw::ui
