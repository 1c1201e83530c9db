#include "ui/jobs/watch_manager.h"

#include "core/integrations/watch/watch.h"
#include "ui/text.h"

#include <QFileInfo>

namespace mw::ui {

WatchManager::WatchManager(WorkspaceDocument& document) : document_(&document) {
    connect(&document, &WorkspaceDocument::customersChanged, this, &WatchManager::updateCustomerLists);
}

void WatchManager::updateCustomerLists() {
    const std::vector<CustomerSettings::List>& lists = document_->workspace().customers().lists;
    for (auto& [recordIndex, watch] : activeWatches_) {
        const auto list = std::ranges::find(lists, watch.customerList, &CustomerSettings::List::name);
        const std::scoped_lock lock(watch.shared->mutex);
        watch.shared->customers = list == lists.end() ? nullptr : list->list;
    }
}

void WatchManager::startWatch(const JobQueue::Entry& entry) {
    const std::size_t recordIndex = document_->workspace().jobs().size();
    JobRecord started =
        JobRecord::create(tr("Watching %1").arg(fromNativePath(entry.job.source.locations[0])).toStdString(), entry.job,
                          entry.key, entry.origin);
    started.arguments[0] = JobRecord::watchCommand;
    document_->setJob(recordIndex, std::move(started));
    ActiveWatch& activeWatch = activeWatches_[recordIndex];
    activeWatch.customerList = entry.origin.customerList;
    updateCustomerLists();

    const auto refresh = [shared = activeWatch.shared](JobSpec& job) -> Result<bool> {
        const std::scoped_lock lock(shared->mutex);
        return job.mask().scope.isProd() &&
               std::exchange(job.mask().scope.customers, shared->customers) != shared->customers;
    };
    const auto onFileFinished = [this, key = entry.key](const JobSpec& job, const Result<JobReport>& report) {
        JobRecord file = JobRecord::create(
            tr("Masking %1").arg(QFileInfo(fromNativePath(job.source.locations[0])).fileName()).toStdString(), job,
            key);
        file.finish(report);
        const auto failure = report ? std::nullopt : std::optional(report.error());
        QMetaObject::invokeMethod(this, [this, file, failure] { recordFileJob(file, failure); }, Qt::QueuedConnection);
    };
    activeWatch.worker.post(
        [watch = WatchSpec{.job = entry.job, .reloadJob = refresh, .onResult = onFileFinished}, key = entry.key,
         shared = activeWatch.shared](Progress& cancellation) {
            shared->progress.parent = &cancellation;
            return runWatch(watch, key, shared->progress);
        },
        [this, recordIndex](const Status& status) {
            JobRecord ended = document_->workspace().jobs()[recordIndex];
            ended.finish(status ? makeCancelledError() : Failure(status.error()));
            const QString title = toQString(ended.title);
            document_->setJob(recordIndex, std::move(ended));
            // Erased later, because this callback runs inside the entry's own worker object.
            QMetaObject::invokeMethod(
                this, [this, recordIndex] { activeWatches_.erase(recordIndex); }, Qt::QueuedConnection);
            if (!status)
                emit failed(title, status.error());
        });
}

void WatchManager::recordFileJob(JobRecord file, const std::optional<Error>& failure) {
    const QString title = toQString(file.title);
    document_->setJob(document_->workspace().jobs().size(), std::move(file));
    if (failure)
        emit failed(title, *failure);
}

void WatchManager::stopWatch(std::size_t recordIndex) {
    if (const auto watch = activeWatches_.find(recordIndex); watch != activeWatches_.end())
        watch->second.shared->progress.cancelled = true;
}

} // namespace mw::ui
