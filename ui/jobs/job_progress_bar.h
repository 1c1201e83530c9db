#pragma once

#include "core/execution/throughput_estimator.h"
#include "ui/jobs/job_queue.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QProgressBar;

namespace mw::ui {

/// Shows the running job's progress, throughput and remaining time, and a Cancel button. Hidden while no job is
/// running.
class JobProgressBar : public QWidget {
    Q_OBJECT

public:
    explicit JobProgressBar(JobQueue& queue);

private:
    void onQueueChanged();
    void updateProgress();

    JobQueue* queue_;
    std::shared_ptr<Progress> progress_;
    std::optional<ThroughputEstimator> estimator_;
    QLabel* title_;
    QProgressBar* bar_;
    QLabel* details_;
    QTimer timer_;
};

} // namespace mw::ui
