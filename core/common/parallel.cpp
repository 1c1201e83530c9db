#include "core/common/parallel.h"

#include <QThread>

#include <atomic>
#include <mutex>

namespace mw {
namespace {

thread_local unsigned currentThreadLimit = 0;

} // namespace

ThreadLimit::ThreadLimit(unsigned threads) : previousLimit_(currentThreadLimit) {
    currentThreadLimit = threads != 0 ? threads : previousLimit_;
}

ThreadLimit::~ThreadLimit() {
    currentThreadLimit = previousLimit_;
}

unsigned ThreadLimit::current() {
    return currentThreadLimit != 0 ? currentThreadLimit : static_cast<unsigned>(QThread::idealThreadCount());
}

std::vector<std::jthread> startWorkerThreads(std::size_t count, const std::function<void()>& work) {
    std::vector<std::jthread> workers;
    static_cast<void>(catchExceptions([&]() -> Status {
        while (workers.size() < count) {
            workers.emplace_back([work, threads = currentThreadLimit] {
                const ThreadLimit inherited(threads);
                work();
            });
        }
        return {};
    }));
    return workers;
}

Status forEachInParallel(std::size_t count, const std::function<Status(std::size_t)>& task) {
    const std::size_t threads = std::clamp<std::size_t>(count, 1, ThreadLimit::current());
    const ThreadLimit limit(threads > 1 ? 1 : 0);
    std::atomic<std::size_t> next = 0;
    std::atomic<std::size_t> end = count;
    std::mutex mutex;
    Status firstFailure;
    const auto work = [&] {
        for (std::size_t index = next++; index < end; index = next++) {
            if (Status status = catchExceptions([&] { return task(index); }); !status) {
                if (const std::scoped_lock lock(mutex); index < end) {
                    end = index;
                    firstFailure = std::move(status);
                }
            }
        }
    };
    std::vector<std::jthread> workers = startWorkerThreads(threads - 1, work);
    work();
    workers.clear();
    return firstFailure;
}

} // namespace mw
