#include "ui/jobs/job_queue.h"

#include "ui/jobs/watch_manager.h"

namespace mw::ui {

JobQueue::JobQueue(WorkspaceDocument& document)
    : document_(&document), watches_(std::make_unique<WatchManager>(document)) {
    connect(watches_.get(), &WatchManager::failed, this, &JobQueue::failed);
}

JobQueue::~JobQueue() {
    if (!entries_.empty())
        entries_.front().progress->cancelled = true;
}

void JobQueue::enqueue(Entry entry) {
    entry.recordIndex = document_->workspace().jobs().size();
    document_->setJob(entry.recordIndex,
                      JobRecord::create(entry.title.toStdString(), entry.job, entry.key, entry.origin));
    entries_.push_back(std::move(entry));
    if (entries_.size() == 1)
        startNextJob();
    emit changed();
}

void JobQueue::cancel(std::size_t recordIndex) {
    watches_->stopWatch(recordIndex);
    const auto entry = std::ranges::find(entries_, recordIndex, &Entry::recordIndex);
    if (entry == entries_.end())
        return;
    entry->progress->cancelled = true;
    if (entry == entries_.begin())
        return;
    entries_.erase(entry);
    JobRecord finishedRecord = document_->workspace().jobs()[recordIndex];
    finishedRecord.finish(makeCancelledError());
    document_->setJob(recordIndex, std::move(finishedRecord));
    emit changed();
}

void JobQueue::startNextJob() {
    using Completion = std::pair<JobRecord, std::optional<Error>>;
    worker_.post(
        [entry = entries_.front(), jobRecord = document_->workspace().jobs()[entries_.front().recordIndex]](
            Progress&) mutable -> Result<Completion> {
            const Result<JobReport> report = runJob(entry.job, entry.key, *entry.progress);
            jobRecord.finish(report);
            return Completion(std::move(jobRecord), report ? std::nullopt : std::optional(report.error()));
        },
        [this](Result<Completion> result) {
            const QString title = entries_.front().title;
            const std::size_t recordIndex = entries_.front().recordIndex;
            Completion completion =
                result ? std::move(*result) : Completion(document_->workspace().jobs()[recordIndex], result.error());
            if (!result)
                completion.first.finish(Failure(result.error()));
            entries_.pop_front();
            document_->setJob(recordIndex, std::move(completion.first));
            if (!entries_.empty())
                startNextJob();
            emit changed();
            if (completion.second)
                emit failed(title, *completion.second);
            else
                emit succeeded(recordIndex);
        });
}

} // namespace mw::ui
