#include "app/cli/commands.h"
#include "app/cli/console.h"

#include <CLI/CLI.hpp>

namespace mw::cli {

void declareCopyOptions(CLI::App& app, JobSpec& job) {
    app.add_option("SOURCE", job.source.locations, sourceHelp)->required()->type_name("");
    app.add_option("-o,--output", job.destination.location,
                   "A file, a directory, - for standard output, or a database: a .sqlite or .db file, or a server")
        ->required()
        ->type_name("DEST");
    CLI::Option* overwrite = app.add_flag("--overwrite", job.destination.overwrite,
                                          "Replace an existing file, or a database's tables of the same names");
    app.add_flag("--reload", job.destination.reload, "Truncate and refill the destination database's existing tables")
        ->excludes(overwrite);
    app.add_flag("--allow-schema-findings", job.destination.allowsSchemaFindings,
                 "Copy a table name, view, default or comment even if it contains personal data");
    declareOutputOptions(app, job);
}

void declareOutputOptions(CLI::App& app, JobSpec& job) {
    app.add_option("--output-encoding", job.destination.encoding, "Default: the source's")->type_name("NAME");
    app.add_option("--threads", job.options.threadCount,
                   "Default: one for each core. The output is the same for any number")
        ->type_name("N")
        ->check(CLI::Range(1, 1024).description(""));
}

CLI::Option* declareFileOption(CLI::App& app, const std::string& name, std::string& path, const std::string& help) {
    const CLI::Validator notEmpty([](const std::string& text) { return text.empty() ? "needs a file name" : ""; }, "");
    return app.add_option(name, path, help)->type_name("FILE")->check(notEmpty);
}

void declareKeyFileOption(CLI::App& app, std::string& path) {
    declareFileOption(app, "--key-file", path, "The secret key. Default: the user's key, generated on first use");
}

Result<JobReport> runJobWithProgress(const JobSpec& job, const SecretKey& key) {
    Progress& progress = getInterruptibleProgress();
    std::optional<ProgressBar> bar(std::in_place, progress);
    JobReport report = MW_TRY(runJob(job, key, progress));
    bar.reset();
    std::ranges::for_each(report.collectNotes(), printMessage);
    std::ranges::for_each(report.describeVerdict(), printMessage);
    const Message fingerprint(MessageTemplate::tr("Key fingerprint: %1."), report.keyFingerprint);
    printMessage(report.kind == JobKind::Mask ? Message::join({report.formatHeadline(), fingerprint}, " ")
                                              : report.formatHeadline());
    return report;
}

} // namespace mw::cli
