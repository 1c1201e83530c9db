#include "core/integrations/watch/watch.h"
#include "core/execution/destination.h"

#include "core/connectors/sql/address.h"
#include "core/execution/command_line.h"
#include "core/integrations/watch/incoming_file.h"
#include "core/integrations/watch/watch_state_store.h"
#include "core/plan/customer_file.h"
#include "core/plan/key_propagation.h"
#include "core/platform/output_file.h"
#include "core/text/ascii.h"

#include <filesystem>
#include <format>
#include <thread>

namespace mw {
namespace {

using Clock = std::chrono::steady_clock;
using namespace std::chrono_literals;

/// Whether a retry may succeed without a change to the input, as after a full disk.
bool isTransientError(const Error& error) {
    return isAnyOf(error.code(),
                   {ErrorCode::OutputWrite, ErrorCode::OutputBusy, ErrorCode::InputRead, ErrorCode::InputChanged,
                    ErrorCode::OutOfMemory, ErrorCode::SqliteDamaged, ErrorCode::SqliteFailed});
}

/// Returns the size and modification time. Unlike a `FileState`, the result survives a change of owner or permissions.
std::string getOutputStamp(const std::string& path) {
    std::error_code error;
    return std::format("{} {}", std::filesystem::file_size(path, error),
                       std::filesystem::last_write_time(path, error).time_since_epoch().count());
}

class Watcher {
public:
    Watcher(WatchSpec watch, const SecretKey& key, Progress& progress, std::unique_ptr<WatchStateStore> stateStore)
        : watch_(std::move(watch)), key_(key), progress_(&progress), stateStore_(std::move(stateStore)) {}

    Status run() {
        // With `once`, wait one quiet period for files that arrived just before the start.
        const Clock::time_point backlogDeadline = Clock::now() + watch_.quietPeriod;
        std::string lastErrorText;
        while (!progress_->isCancelled()) {
            const Clock::time_point start = Clock::now();
            const Result<std::vector<std::string>> incompleteFiles = pollDirectory();
            if (watch_.once && !incompleteFiles)
                return Failure(incompleteFiles.error());
            if (watch_.once && (incompleteFiles->empty() || start > backlogDeadline)) {
                for (const std::string& file : *incompleteFiles)
                    watch_.onResult(
                        createFileJob(file),
                        addErrorContext(
                            file, Result<JobReport>(makeError(
                                      ErrorCode::WatchUnfinished,
                                      MessageTemplate::tr(
                                          "The file is still being written, so it is deferred to the next run.")))));
                return {};
            }
            if (const std::string now = incompleteFiles ? "" : incompleteFiles.error().render();
                std::exchange(lastErrorText, now) != now && !incompleteFiles && !progress_->isCancelled())
                watch_.onResult(watch_.job, Failure(incompleteFiles.error()));
            // Limits the share of CPU time that is spent listing a large directory.
            const Clock::time_point next =
                Clock::now() + std::clamp<Clock::duration>(10 * listingDuration_, 250ms, 30s);
            while (Clock::now() < next && !progress_->isCancelled())
                std::this_thread::sleep_for(50ms);
        }
        return watch_.once ? makeCancelledError() : Status();
    }

private:
    struct FailedAttempt {
        std::string inputVersion;
        Clock::time_point retryTime;
    };

    Status reloadSettings() {
        JobSpec& job = watch_.job;
        if (!MW_TRY(watch_.reloadJob(job)) && !settingsHash_.empty())
            return {};
        settingsHash_.clear();
        MW_TRY(job.mask().scope.validate());
        // Each file is a separate job, so referencing columns inherit their keys' algorithms here.
        plan_ = job.plan;
        for (const KeyPropagationResult& note : propagateKeyDecisions(plan_.tables, plan_.foreignKeys, plan_.catalog)) {
            if (note.problem)
                return makeDecisionError(ErrorCode::KeyConflict,
                                         MessageTemplate::tr("%1.%2 would break its foreign key: %3"), note.table,
                                         note.column, *note.problem);
        }
        tools_ = MW_TRY(JobResources::create(plan_, key_));
        JobSpec options = job;
        options.source.locations = {};
        options.destination.location = options.vaultPath = "";
        options.destination.overwrite = options.mask().scope.allowsNoMatch = false;
        std::string settingsText = plan_.toText() + formatShellCommand(buildCommandArguments(options)) +
                                   formatShellCommand(job.mask().keptColumns) + job.mask().idColumn.value_or("") +
                                   (job.mask().keepUnassigned ? "*" : "");
        for (const auto& [column, pattern] : job.mask().dateFormats)
            settingsText += formatShellCommand({column, pattern});
        if (job.mask().scope.isProd())
            settingsText += formatCustomerList(*job.mask().scope.customers);
        settingsHash_ = key_.derive(key_label::watch).derive(settingsText).fingerprint();
        return {};
    }

    [[nodiscard]] JobSpec createFileJob(const std::string& file) const {
        JobSpec job = watch_.job;
        job.source.locations = {std::filesystem::path(watch_.job.source.locations[0]) / file};
        job.destination.location = std::filesystem::path(watch_.job.destination.location) / file;
        job.source.extent = SourceExtent::SeriesMember;
        job.options.resources = tools_;
        return job;
    }

    /// Returns no report if the plan skips the file's table.
    Result<std::optional<JobReport>> maskFile(const std::string& file, const std::string& outputStamp, JobSpec& job) {
        const TablePlan table = MW_TRY(addErrorContext(job.source.locations[0], findTableForFile(plan_, file)));
        if (table.mode == TablePlan::Mode::Skip)
            return std::nullopt;
        job.plan = {plan_.catalog, plan_.detection, plan_.target, {table}};
        job.destination.overwrite |= outputStamp.empty() || outputStamp == getOutputStamp(job.destination.location);
        MW_TRY(OutputFile::checkAvailable(job.destination.location, {.overwrite = job.destination.overwrite}));
        MW_TRY(createParentDirectories(job.destination.location));
        // If the process is killed, this entry shows that the output belongs to this watch.
        MW_TRY(stateStore_->saveEntry(file, {}));
        Progress fileProgress{.parent = progress_};
        return MW_TRY(addErrorContext(job.source.locations[0], runJob(job, key_, fileProgress)));
    }

    void processFile(const std::string& file, const std::string& inputVersion) {
        JobSpec job = createFileJob(file);
        const WatchStateStore::Entry* previous = stateStore_->find(file);
        const std::string outputStamp = previous != nullptr ? previous->outputStamp : WatchStateStore::noOutput;
        const Result<std::optional<JobReport>> report = maskFile(file, outputStamp, job);
        const bool hasWritten = report && report->has_value();
        Status done = stateStore_->saveEntry(
            file, {report ? inputVersion : "", hasWritten ? getOutputStamp(job.destination.location) : outputStamp});
        if (!report)
            done = Failure(report.error());
        if (!done)
            failedAttempts_[file] = {inputVersion,
                                     isTransientError(done.error()) ? Clock::now() + 1min : Clock::time_point::max()};
        if (!done && done.error().kind != ErrorKind::Cancelled)
            watch_.onResult(job, Failure(done.error()));
        else if (const std::optional<JobReport> masked = report.value_or(std::nullopt))
            watch_.onResult(job, *masked);
    }

    [[nodiscard]] bool isAlreadyHandled(const std::string& file, const std::string& inputVersion) const {
        const WatchStateStore::Entry* done = stateStore_->find(file);
        const auto failedAttempt = failedAttempts_.find(file);
        return (done != nullptr && done->inputVersion == inputVersion) ||
               (failedAttempt != failedAttempts_.end() && failedAttempt->second.inputVersion == inputVersion &&
                Clock::now() < failedAttempt->second.retryTime);
    }

    /// Processes the new and changed files. Returns those that are still being written.
    Result<std::vector<std::string>> pollDirectory() {
        MW_TRY(reloadSettings());
        const Clock::time_point start = Clock::now();
        const std::vector<std::string> files = MW_TRY(listIncomingFiles(watch_.job.source.locations[0]));
        listingDuration_ = Clock::now() - start;
        std::vector<std::string> incompleteFiles;
        for (const std::string& file : files) {
            const std::string path = std::filesystem::path(watch_.job.source.locations[0]) / file;
            const std::optional<FileState> state = FileState::read(path);
            if (progress_->isCancelled())
                return makeCancelledError();
            // An empty file is a placeholder that a writer has created.
            if (!state || state->size == 0 || isAlreadyHandled(file, state->version + " " + settingsHash_))
                continue;
            MW_TRY(reloadSettings());
            if (isFileComplete(path, *state, watch_.quietPeriod))
                processFile(file, state->version + " " + settingsHash_);
            else
                incompleteFiles.push_back(file);
        }
        return incompleteFiles;
    }

    WatchSpec watch_;
    SecretKey key_;
    Progress* progress_;
    std::unique_ptr<WatchStateStore> stateStore_;
    Plan plan_;
    std::shared_ptr<JobResources> tools_;
    std::string settingsHash_; ///< A hash of all inputs of an output, except the input file.
    std::map<std::string, FailedAttempt> failedAttempts_;
    Clock::duration listingDuration_{};
};

} // namespace

Status runWatch(WatchSpec watch, const SecretKey& key, Progress& progress) {
    const JobSpec& job = watch.job;
    if (std::error_code error;
        job.source.locations.size() != 1 || !std::filesystem::is_directory(job.source.locations[0], error))
        return makeUsageError(ErrorCode::Usage,
                              MessageTemplate::tr("The watched source must be one existing directory."));
    if (isStream(job.destination.location) || db::isServer(job.destination.location) ||
        isWithinDirectory(job.destination.location, job.source.locations[0]) ||
        isWithinDirectory(job.source.locations[0], job.destination.location))
        return makeUsageError(
            ErrorCode::Usage,
            MessageTemplate::tr("The output must be a directory, and neither directory may be inside the other."));
    MW_TRY(checkDestinationExtension(job.destination.location));
    MW_TRY(watch.reloadJob(watch.job));
    MW_TRY(job.mask().scope.validate());
    const std::string settingsId =
        std::format("{} {}", environmentNames.at(std::to_underlying(job.mask().scope.environment)), key.fingerprint());
    auto stateStore =
        MW_TRY(WatchStateStore::open(job.destination.location, settingsId, job.destination.overwrite, progress));
    return Watcher(std::move(watch), key, progress, std::move(stateStore)).run();
}

} // namespace mw
