#pragma once

#include "ui/session/workspace_document.h"

#include <deque>

namespace mw::ui {

class WatchManager;

/// Runs jobs in the background, one at a time, and records them in the workspace's job history. The destructor cancels
/// them. UI thread only.
class JobQueue : public QObject {
    Q_OBJECT

public:
    struct Entry {
        QString title; ///< Such as "Masking customers".
        JobSpec job;
        SecretKey key;
        JobOrigin origin;
        std::shared_ptr<Progress> progress = std::make_shared<Progress>();
        std::size_t recordIndex = 0;
    };

    explicit JobQueue(WorkspaceDocument& document);
    ~JobQueue() override;

    void enqueue(Entry entry);
    /// Cancels the running or queued job whose history index is `recordIndex`. Other jobs are not affected.
    void cancel(std::size_t recordIndex);
    /// The running job, followed by the queued jobs.
    [[nodiscard]] const std::deque<Entry>& entries() const { return entries_; }
    /// Watches run concurrently with the queue. `failed` and `cancel` also apply to them.
    [[nodiscard]] WatchManager& watches() { return *watches_; }

signals:
    void changed();
    void succeeded(std::size_t recordIndex);
    void failed(const QString& title, const mw::Error& error);

private:
    void startNextJob();

    WorkspaceDocument* document_;
    std::deque<Entry> entries_;
    std::unique_ptr<WatchManager> watches_;
    Worker worker_;
};

} // namespace mw::ui
