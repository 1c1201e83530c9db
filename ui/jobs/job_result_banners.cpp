#include "ui/jobs/job_result_banners.h"

#include "core/workspace/source_job.h"
#include "ui/jobs/job_artifacts.h"
#include "ui/text.h"
#include "ui/widgets/banner.h"

#include <QVBoxLayout>

namespace mw::ui {

JobResultBanners::JobResultBanners(WorkspaceDocument& document, JobQueue& queue)
    : document_(&document), latestBanner_(new Banner("jobResult", true)) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(latestBanner_);
    connect(&queue, &JobQueue::succeeded, this,
            [this, &document](std::size_t recordIndex) { showReport(document.workspace().jobs()[recordIndex]); });
    connect(&queue, &JobQueue::failed, this, &JobResultBanners::showFailure);
    connect(&queue, &JobQueue::changed, this, [this, &queue] {
        for (const JobQueue::Entry& entry : queue.entries()) {
            if (const auto failure = failureBanners_.find(entry.title); failure != failureBanners_.end())
                failure->second->hide();
        }
    });
}

void JobResultBanners::showReport(const JobRecord& job) {
    if (job.leavesPersonalData)
        latestBanner_->showWarning(toQString(job.summary));
    else
        latestBanner_->showInfo(toQString(job.summary));
    if (JobArtifacts::hasOutputDirectory(job))
        latestBanner_->setButton(tr("Show the directory"), [job] { JobArtifacts::openOutputDirectory(job); });
    // A PROD copy has the other customers' originals by design.
    if (!job.hasKind(JobKind::Mask) || parseEnvironment(job.environment) == Environment::Prod)
        return;
    latestBanner_->setSecondButton(tr("Verify the copy"), [this, job] {
        if (const std::optional<TableId> table = findOriginTable(document_->workspace(), job)) {
            latestBanner_->hide();
            emit verificationRequested(*table, job.destination);
        } else {
            latestBanner_->showWarning(tr("That job's source is no longer in the workspace."));
        }
    });
}

void JobResultBanners::showFailure(const QString& title, const Error& error) {
    if (error.kind == ErrorKind::Cancelled) {
        latestBanner_->showInfo(tr("%1 was cancelled. No partial output remains.").arg(title));
        return;
    }
    latestBanner_->hide();
    // A watch can fail on any number of files, so the banners are limited. The Jobs page lists every failure.
    constexpr std::size_t maxBanners = 2;
    if (!failureBanners_.contains(title) && failureBanners_.size() == maxBanners)
        delete failureBanners_
            .extract(std::ranges::min_element(failureBanners_, {},
                                              [](const auto& each) { return each.second->isVisible(); }))
            .mapped();
    Banner*& banner = failureBanners_[title];
    if (banner == nullptr) {
        banner = new Banner("jobFailure", true);
        layout()->addWidget(banner);
    }
    Error stopped = error;
    stopped.subject = tr("%1 stopped").arg(title).toStdString() + (error.subject.empty() ? "" : ": " + error.subject);
    banner->showWarning(stopped);
    offerFix(*banner, title, error);
}

void JobResultBanners::offerFix(Banner& banner, const QString& title, const Error& error) {
    if (error.code() == ErrorCode::LeakName)
        banner.setButton(tr("Edit the allow list…"), [this] { emit allowListRequested(); });
    const Workspace& workspace = document_->workspace();
    const auto jobs = std::ranges::find_last_if(workspace.jobs(), [&](const JobRecord& job) {
        return job.outcome == JobRecord::Outcome::Failed && toQString(job.title) == title;
    });
    const std::optional<TableId> origin = jobs.empty() ? std::nullopt : findOriginTable(workspace, jobs.front());
    if (!origin)
        return;
    const SourceId source = workspace.table(*origin).source;
    const std::vector<StoppedColumn> columns = findStoppedColumns(workspace, source, error);
    if (columns.empty())
        return;
    const bool isCopy = error.code() == ErrorCode::LeakCopy;
    if (isCopy)
        document_->markCopies(columns);
    banner.setButton(isCopy ? tr("Review the column") : tr("Scan again and review"),
                     [this, &banner, source, error, isCopy] {
                         // A later scan may have moved the columns, and the user may have decided some.
                         const Workspace& current = document_->workspace();
                         std::vector<StoppedColumn> stopped = findStoppedColumns(current, source, error);
                         if (stopped.empty() || !current.containsTable(stopped[0].ref.table)) {
                             banner.showWarning(tr("That job's source is no longer in the workspace."));
                             return;
                         }
                         std::ranges::stable_partition(stopped, [&](const StoppedColumn& column) {
                             return current.table(column.ref.table).needsDecision(column.ref.column);
                         });
                         emit reviewRequested(stopped[0].ref);
                         if (!isCopy)
                             emit rescanRequested();
                     });
}

} // namespace mw::ui
