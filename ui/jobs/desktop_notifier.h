#pragma once

#include "ui/jobs/job_queue.h"
#include "ui/session/workspace_document.h"

namespace mw::ui {

/// Sends a desktop notification and alerts the window when a job succeeds or fails.
class DesktopNotifier : public QObject {
    Q_OBJECT

public:
    DesktopNotifier(const WorkspaceDocument& document, const JobQueue& queue, QWidget* window);

signals:
    void failed(const mw::Error& error);

private:
    void sendNotification(const QString& summary, const QString& body);

    QWidget* window_;
    Worker worker_;
};

} // namespace mw::ui
