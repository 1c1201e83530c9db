#include "core/integrations/watch/watch.h"

#include "app/cli/console.h"
#include "app/cli/mask_options.h"
#include "core/integrations/watch/incoming_file.h"
#include "core/io/key_file.h"
#include "core/platform/output_file.h"
#include "core/reporting/report_documents.h"

#include <CLI/CLI.hpp>

#include <filesystem>
#include <thread>

namespace mw::cli {
namespace {

struct WatchOptions {
    MaskOptions masking;
    bool once = false;
    double quietSeconds = 2;
    std::string reportDirectory;
};

/// Reloads the plan and the customer list whenever they change, after their writers have finished.
class JobReloader {
public:
    JobReloader(const MaskOptions& options, std::chrono::milliseconds quietPeriod)
        : options_(&options), quietPeriod_(quietPeriod) {}

    Result<bool> operator()(JobSpec& job) {
        std::string versions = "read";
        for (const std::string& path : {options_->source.planFile, options_->customersFile}) {
            std::optional<FileState> state = FileState::read(path);
            // The quiet period does not apply to the first load.
            for (;
                 state && !isFileComplete(path, *state, versions_.empty() ? std::chrono::milliseconds() : quietPeriod_);
                 state = FileState::read(path)) {
                if (getInterruptibleProgress().isCancelled())
                    return makeCancelledError();
                std::this_thread::sleep_for(std::chrono::milliseconds(50));
            }
            versions += "/" + state.value_or({}).version;
        }
        if (versions == versions_)
            return false;
        job = MW_TRY(options_->toJob());
        versions_ = versions;
        return true;
    }

private:
    const MaskOptions* options_;
    std::chrono::milliseconds quietPeriod_;
    std::string versions_;
};

Status saveFileReport(const JobSpec& job, const JobReport& report, const WatchOptions& options) {
    const std::filesystem::path path =
        options.reportDirectory / std::filesystem::path(job.destination.location + ".report.json")
                                      .lexically_relative(options.masking.job.destination.location);
    std::error_code error;
    std::filesystem::create_directories(path.parent_path(), error);
    return saveFile(path, formatReportJson(report), {.overwrite = true});
}

Status runWatchCommand(const WatchOptions& options) {
    const SecretKey key = MW_TRY(loadKeyFile(options.masking.keyFile));
    const auto quietPeriod =
        std::chrono::duration_cast<std::chrono::milliseconds>(std::chrono::duration<double>(options.quietSeconds));
    std::size_t maskedCount = 0;
    std::size_t failureCount = 0;
    ErrorKind failureKind = ErrorKind::NeedsDecision;
    const auto printResult = [&](const JobSpec& job, const Result<JobReport>& report) {
        Status status = report ? Status() : Failure(report.error());
        if (report) {
            ++maskedCount;
            printMessage(report->formatSummary());
            status = options.reportDirectory.empty() ? Status() : saveFileReport(job, *report, options);
        }
        if (!status && reportFailure(status.error()) != 3)
            failureKind = ErrorKind::Failed;
        failureCount += !status && job.source.extent == SourceExtent::SeriesMember ? 1 : 0;
    };
    MW_TRY(runWatch(
        {options.masking.job, options.once, quietPeriod, JobReloader(options.masking, quietPeriod), printResult}, key,
        getInterruptibleProgress()));
    const Message summary(MessageTemplate::tr("Files masked: %1. Not masked: %2. Key fingerprint: %3."),
                          formatInteger(maskedCount), formatInteger(failureCount), key.fingerprint());
    if (options.once && failureCount > 0)
        return Failure({failureKind, summary});
    printMessage(summary);
    return {};
}

} // namespace

Command declareWatchCommand(CLI::App& app) {
    app.description("Mask the files that arrive in a directory, to the same relative paths in another");
    app.footer(
        R"(A file is processed after its writer has finished: once, even across restarts, and again if the file, the plan
or the customer list changes. A malformed file, or one whose schema has drifted, is reported and skipped.

Examples:
  maskwright-cli watch Sensitive/ -o Masked/ --plan plan.json
  maskwright-cli watch Sensitive/ -o Masked/ --plan plan.json --once --environment PROD --customers forget.csv)");
    auto options = std::make_shared<WatchOptions>();
    JobSpec& job = options->masking.job;
    app.add_option("DIRECTORY", job.source.locations, "The input directory")->required()->expected(1)->type_name("");
    app.add_option("-o,--output", job.destination.location, "The output directory")->required()->type_name("DIRECTORY");
    declareFileOption(app, "--plan", options->masking.source.planFile, "A decision for every column")->required();
    app.add_flag("--once", options->once, "Process the existing files, then exit");
    app.add_option("--quiet-seconds", options->quietSeconds,
                   "How long a file must be unchanged before it is processed. Default: 2")
        ->type_name("N")
        ->check(CLI::Range(0.0, 86'400.0).description(""));
    app.add_option("--reports", options->reportDirectory, "Write each file's report under this directory")
        ->type_name("DIRECTORY");
    app.add_flag("--overwrite", job.destination.overwrite,
                 "Replace output files that no watch wrote, or that were written with another key or environment");
    declareOutputOptions(app, job);
    options->masking.declareOptions(app);
    return [options] { return runWatchCommand(*options); };
}

} // namespace mw::cli
