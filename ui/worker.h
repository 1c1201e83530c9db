#pragma once

#include "core/common/parallel.h"
#include "core/common/progress.h"

#include <QObject>
#include <QThreadPool>

#include <memory>

namespace mw::ui {

/// Runs tasks sequentially on a background thread, and delivers each result on the UI thread. A task must own all data
/// that it uses. The destructor cancels the running task and waits for it.
class Worker : public QObject {
public:
    Worker() { pool_.setMaxThreadCount(1); }
    ~Worker() override {
        cancelAll();
        pool_.waitForDone();
    }

    /// Cancels all posted tasks, and discards their results.
    void cancelAll() {
        cancellation_->cancelled = true;
        cancellation_ = std::make_shared<Progress>();
    }

    /// Blocks until all posted tasks have run.
    void waitForDone() { pool_.waitForDone(); }

    /// `task` takes a `Progress&`, which `cancelAll` cancels, and returns a `Result`, which is passed to `done`. An
    /// exception from `task` becomes the error of that result.
    template <class Task, class Done>
    void post(Task task, Done done) {
        pool_.start([this, cancellation = cancellation_, task = std::move(task), done = std::move(done)]() mutable {
            if (cancellation->cancelled)
                return;
            Progress progress{.parent = cancellation.get()};
            auto result = std::make_shared<decltype(task(progress))>(catchExceptions([&] { return task(progress); }));
            const auto deliver = [cancellation, result, done] {
                if (!cancellation->cancelled)
                    done(std::move(*result));
            };
            QMetaObject::invokeMethod(this, deliver, Qt::QueuedConnection);
        });
    }

private:
    QThreadPool pool_;
    std::shared_ptr<Progress> cancellation_ = std::make_shared<Progress>();
};

} // namespace mw::ui
