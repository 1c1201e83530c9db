#pragma once

#include "ui/jobs/job_queue.h"
#include "ui/session/workspace_document.h"

#include <mutex>

namespace mw::ui {

/// Runs directory watches, each on its own thread, concurrently with the job queue. The job history has one record for
/// each watch and one for each file that it processes. A watch keeps its initial plan and environment, but uses the
/// current contents of its customer list. The destructor stops all watches. UI thread only.
class WatchManager : public QObject {
    Q_OBJECT

public:
    explicit WatchManager(WorkspaceDocument& document);

    void startWatch(const JobQueue::Entry& entry);
    /// Stops the watch whose history index is `recordIndex`, if there is one.
    void stopWatch(std::size_t recordIndex);
    [[nodiscard]] bool isEmpty() const { return activeWatches_.empty(); }

signals:
    /// A file failed, or a watch is blocked or could not start.
    void failed(const QString& title, const mw::Error& error);

private:
    /// State that is shared with the watch's thread.
    struct SharedState {
        Progress progress;
        std::mutex mutex;
        std::shared_ptr<const CustomerList> customers; ///< Null if the list was deleted.
    };
    struct ActiveWatch {
        std::string customerList;
        std::shared_ptr<SharedState> shared = std::make_shared<SharedState>();
        Worker worker;
    };

    void updateCustomerLists();
    void recordFileJob(JobRecord file, const std::optional<Error>& failure);

    WorkspaceDocument* document_;
    std::map<std::size_t, ActiveWatch> activeWatches_;
};

} // namespace mw::ui
