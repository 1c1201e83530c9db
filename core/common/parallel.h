#pragma once

#include "core/common/result.h"

#include <functional>
#include <thread>

namespace mw {

/// During its lifetime, work started by the current thread uses at most `threads` threads, including the current one. A
/// value of 0 keeps the enclosing limit.
class ThreadLimit {
public:
    explicit ThreadLimit(unsigned threads);
    ThreadLimit(const ThreadLimit&) = delete;
    ThreadLimit& operator=(const ThreadLimit&) = delete;
    ~ThreadLimit();

    /// Returns the current thread's limit, or the number of cores if it has none.
    static unsigned current();

private:
    unsigned previousLimit_;
};

/// Invokes `call` and converts any exception into an error. Libraries throw when memory is exhausted, and an exception
/// must not terminate a worker thread.
template <class Call>
auto catchExceptions(const Call& call) -> decltype(call()) {
    try {
        return call();
    } catch (const std::bad_alloc&) {
        return makeError(ErrorCode::OutOfMemory, MessageTemplate::tr("There is not enough memory."));
    } catch (const std::exception& error) {
        return makeError(ErrorCode::Internal, MessageTemplate::tr("Internal error: %1."), error.what());
    } catch (...) {
        return makeError(ErrorCode::Internal, MessageTemplate::tr("Internal error: an exception of unknown type."));
    }
}

/// Starts up to `count` threads that run `work` and inherit the thread limit. It returns fewer if the system cannot
/// create them, so the caller must be able to complete the work itself.
std::vector<std::jthread> startWorkerThreads(std::size_t count, const std::function<void()>& work);

/// Runs `task` for each index below `count`, on up to `ThreadLimit::current()` threads. If several threads are used,
/// each task has a limit of one thread. A failure prevents tasks with higher indexes from starting, and the error with
/// the lowest index is returned.
Status forEachInParallel(std::size_t count, const std::function<Status(std::size_t)>& task);

} // namespace mw
