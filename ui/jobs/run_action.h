#pragma once

#include "ui/jobs/job_queue.h"
#include "ui/session/key_store.h"
#include "ui/session/navigation_model.h"
#include "ui/session/notification_center.h"
#include "ui/session/scan_scheduler.h"
#include "ui/session/workspace_document.h"

#include <QAction>

namespace mw::ui {

class Banner;

/// The Run action: checks that all columns of the current source are decided, asks for the options, and queues the job.
class RunAction : public QAction {
    Q_OBJECT

public:
    RunAction(WorkspaceDocument& document, NavigationModel& navigation, const ScanScheduler& scanScheduler,
              KeyStore& keyStore, NotificationCenter& notifications, JobQueue& queue, Banner& banner, QWidget* window);

    /// Opens the run dialog with the source, environment and options of `job`. The current decisions apply, and they
    /// may mask more columns.
    void rerunJob(const JobRecord& job);
    /// Opens the dialog that starts a directory watch with the current source's decisions.
    void openWatchDialog() { openRunDialog({}, true); }

signals:
    void reviewRequired();
    void customersRequired();
    /// The source cannot be masked because of `error`.
    void failed(const mw::Error& error);

private:
    /// The arguments of an `openRunDialog` call that waits for the analysis of `source`.
    struct PendingRun {
        SourceId source = 0;
        std::optional<JobRecord> previousJob;
        bool isWatch = false;
    };

    void resumeRerun();
    void resumeRun();
    bool ensureDecided(const std::optional<JobRecord>& previousJob, bool isWatch);
    void openRunDialog(const std::optional<JobRecord>& previousJob, bool isWatch);
    [[nodiscard]] QString formatSummary(const CustomerSettings& customers, const JobSpec& job) const;

    WorkspaceDocument* document_;
    NavigationModel* navigation_;
    KeyStore* keyStore_;
    NotificationCenter* notifications_;
    JobQueue* queue_;
    Banner* banner_;
    QWidget* window_;
    std::optional<JobRecord> pendingRerun_; ///< The job to rerun once its source is scanned.
    std::optional<PendingRun> pendingRun_;
};

} // namespace mw::ui
