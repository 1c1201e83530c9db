#pragma once

#include "core/execution/throughput_estimator.h"
#include "ui/jobs/job_queue.h"
#include "ui/session/key_store.h"
#include "ui/verification/card.h"
#include "ui/verification/verification_runner.h"

#include <QTimer>

class QLabel;
class QProgressBar;
class QPushButton;

namespace mw::ui {

class Banner;
class CopyField;
class ReportView;

/// The Verification page: compares a copy with the current source, and shows the verdict and its evidence.
class VerificationPage : public QWidget {
    Q_OBJECT

public:
    VerificationPage(const WorkspaceDocument& document, const NavigationModel& navigation,
                     const ScanScheduler& scanScheduler, const KeyStore& keyStore, NotificationCenter& notifications,
                     const JobQueue& jobs);

    /// Starts to compare the copy at `location` with the current source.
    void verifyLocation(const std::string& location);

signals:
    void reviewRequested(mw::ColumnRef column);

private:
    using Verification = VerificationRunner::Verification;

    QWidget* makeVerdictCard();
    void onCurrentTableChanged();
    void onJobSucceeded(std::size_t recordIndex);
    void startVerification();
    void chooseReportPath();
    void updateState();
    void updateProgress();
    void showVerdict(const Verification* verification);
    void setVerdict(StatusKind status, const QString& headline, const QString& explanation);
    /// Null if the current source has no verification.
    [[nodiscard]] const Verification* currentVerification() const;

    const WorkspaceDocument* document_;
    const NavigationModel* navigation_;
    const KeyStore* keyStore_;
    NotificationCenter* notifications_;
    VerificationRunner runner_;
    std::optional<SourceId> source_;
    bool isChoosingCopy_ = false; ///< The copy's field is shown although there is a report.
    Card* verdictCard_;
    StatusIcon* verdictIcon_;
    QLabel* headline_;
    QLabel* explanation_;
    CopyField* copyField_;
    QPushButton* verifyButton_;
    QPushButton* cancelButton_;
    QPushButton* anotherButton_;
    QPushButton* saveButton_;
    QProgressBar* progressBar_;
    Banner* errorBanner_;
    ReportView* reportView_;
    QTimer progressTimer_;
    std::shared_ptr<Progress> monitoredProgress_; ///< Keeps the progress of `estimator_` alive.
    std::optional<ThroughputEstimator> estimator_;
    Worker saveWorker_;
};

} // namespace mw::ui
