#include "core/table/pipeline.h"

#include "core/common/parallel.h"

#include <condition_variable>
#include <list>
#include <map>
#include <mutex>

namespace mw {
namespace {

class Pipeline {
public:
    Pipeline(TableReader& reader, Progress& progress, const BatchStep& step)
        : reader_(&reader), progress_(&progress), step_(&step) {}

    Status run() {
        runWorker(true);
        workers_.clear();
        return status_;
    }

private:
    /// Each thread owns two batches, so that their memory stays in its core's cache. It uses the second only while the
    /// first is waiting for its ordered step.
    struct Slot {
        Batch batch;
        bool isBusy = false;
    };
    using Slots = std::array<Slot, 2>;

    struct ProcessedBatch {
        Slot* slot;
        Result<OrderedStep> orderedStep;
    };

    void runWorker(bool isCallingThread) {
        Slots& threadSlots = [this]() -> Slots& {
            const std::scoped_lock lock(mutex_);
            return slots_.emplace_back();
        }();
        while (Slot* const slot = acquireSlot(threadSlots)) {
            Batch& batch = slot->batch;
            std::unique_lock readLock(readMutex_);
            const Result<bool> hasBatch = isAtEnd_ ? false : read(batch);
            isAtEnd_ = !hasBatch || !*hasBatch;
            if (hasBatch && !*hasBatch)
                return;
            const std::size_t batchIndex = batchesRead_++;
            readLock.unlock();

            // Start the workers at the second batch, so that a table of one batch starts no thread.
            if (isCallingThread && batchIndex == 1)
                workers_ = startWorkerThreads(threadCount_ - 1, [this] { runWorker(false); });
            Result<OrderedStep> next = catchExceptions([&]() -> Result<OrderedStep> {
                MW_TRY(hasBatch);
                MW_TRY(reader_->decode(batch));
                return (*step_)(batch);
            });
            submitBatch(batchIndex, {slot, std::move(next)});
        }
    }

    Result<bool> read(Batch& batch) {
        if (progress_->isCancelled())
            return makeCancelledError();
        return catchExceptions([&] { return reader_->read(batch); });
    }

    /// Blocks until one of the slots is free. Returns null if the pipeline has failed.
    Slot* acquireSlot(Slots& threadSlots) {
        std::unique_lock lock(mutex_);
        slotReleased_.wait(lock, [&] { return !status_ || !threadSlots[0].isBusy || !threadSlots[1].isBusy; });
        if (!status_)
            return nullptr;
        Slot& slot = threadSlots[threadSlots[0].isBusy ? 1 : 0];
        slot.isBusy = true;
        return &slot;
    }

    /// The thread that submits the next batch in source order runs its ordered step, and those queued behind it.
    void submitBatch(std::size_t batchIndex, ProcessedBatch processed) {
        std::unique_lock lock(mutex_);
        pendingBatches_.emplace(batchIndex, std::move(processed));
        while (status_) {
            auto nextNode = pendingBatches_.extract(batchesDone_);
            if (nextNode.empty())
                return;
            lock.unlock();
            ProcessedBatch& ready = nextNode.mapped();
            Status status = catchExceptions([&] { return runOrderedStep(ready); });
            lock.lock();
            status_ = std::move(status);
            ++batchesDone_;
            ready.slot->isBusy = false;
            slotReleased_.notify_all();
        }
    }

    Status runOrderedStep(ProcessedBatch& ready) {
        const OrderedStep ordered = MW_TRY(std::move(ready.orderedStep));
        if (ordered)
            MW_TRY(ordered());
        const Batch& batch = ready.slot->batch;
        progress_->rows += batch.rowCount;
        progress_->done += batch.progress - std::exchange(reportedProgress_, batch.progress);
        return {};
    }

    TableReader* reader_;
    Progress* progress_;
    const BatchStep* step_;
    unsigned threadCount_ = ThreadLimit::current();
    std::uint64_t reportedProgress_ = 0;

    std::mutex readMutex_;
    std::size_t batchesRead_ = 0;
    bool isAtEnd_ = false;

    std::mutex mutex_;
    std::condition_variable slotReleased_;
    std::list<Slots> slots_;
    std::map<std::size_t, ProcessedBatch> pendingBatches_;
    std::size_t batchesDone_ = 0;
    Status status_;

    std::vector<std::jthread> workers_;
};

} // namespace

Status runPipeline(TableReader& reader, Progress& progress, const BatchStep& step) {
    return Pipeline(reader, progress, step).run();
}

} // namespace mw
