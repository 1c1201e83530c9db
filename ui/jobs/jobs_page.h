#pragma once

#include "ui/jobs/job_artifacts.h"
#include "ui/jobs/job_queue.h"
#include "ui/session/key_store.h"
#include "ui/session/navigation_model.h"
#include "ui/session/notification_center.h"
#include "ui/session/workspace_document.h"

#include <QTimer>
#include <QWidget>

class QPlainTextEdit;
class QTreeWidget;

namespace mw::ui {

/// The Jobs page: lists the queued jobs and the workspace's job history, most recent first.
class JobsPage : public QWidget {
    Q_OBJECT

public:
    JobsPage(const WorkspaceDocument& document, const NavigationModel& navigation, const KeyStore& keyStore,
             NotificationCenter& notifications, JobQueue& queue);

signals:
    void watchRequested();
    void rerunRequested(const mw::JobRecord& job);

private:
    QLayout* makeButtons();
    void addNewRows();
    void updateRow(std::size_t recordIndex);
    void updateRunningRow();
    void updateDetails();
    [[nodiscard]] std::optional<std::size_t> selectedRecordIndex() const;

    const WorkspaceDocument* document_;
    JobQueue* queue_;
    JobArtifacts artifacts_;
    QTreeWidget* list_;
    QPlainTextEdit* summaryView_;
    std::vector<std::pair<QAction*, bool (*)(const JobRecord&)>> actions_;
    QTimer progressTimer_;
};

} // namespace mw::ui
