#include "app/cli/console.h"
#include "app/cli/report_files.h"
#include "core/analysis/verification/verifier.h"
#include "core/reporting/verification_documents.h"

#include <CLI/CLI.hpp>

namespace mw::cli {
namespace {

struct VerifyOptions {
    JobSpec job;
    SourceOptions source;
    ReportFiles reportFiles;
    bool asJson = false;
};

Result<VerificationReport> verifyWithProgressBar(const JobSpec& job) {
    Progress progress{.parent = &getInterruptibleProgress()};
    const ProgressBar bar(progress);
    return verifyCopy(job, progress);
}

Status runVerifyCommand(VerifyOptions& options) {
    JobSpec& job = options.job;
    MW_TRY(options.source.applyTo(job));
    job.destination.protectedFiles = {options.source.planFile, options.source.assignmentFile};
    MW_TRY(options.reportFiles.create(job));
    const VerificationReport report = MW_TRY(verifyWithProgressBar(job));
    MW_TRY(printOutput(options.asJson ? formatVerificationJson(report) : formatVerificationText(report)));
    MW_TRY(options.reportFiles.write([&](const std::string& path) { return formatVerificationFile(report, path); }));
    if (report.verdict().hasOriginals)
        return makeDecisionError(ErrorCode::VerifyFailed, report.verdict().describe());
    return {};
}

} // namespace

Command declareVerifyCommand(CLI::App& app) {
    app.description("Compare a masked copy with its source");
    app.footer(
        R"(Searches every cell of the copy for the source's names, e-mail addresses, phone and ID numbers, also in
encoded form, and compares personal columns, row counts and foreign keys. Any tool may have made the copy.
Without a plan or an assignment, the source is scanned for its personal columns. No value is printed.
Exit status: 0 if no original is found, 3 if one is.

Examples:
  maskwright-cli verify customers.csv --masked masked.csv
  maskwright-cli verify crm.sqlite --masked test.sqlite --plan plan.json --report evidence.pdf)");
    auto options = std::make_shared<VerifyOptions>();
    JobSpec& job = options->job;
    app.add_option("SOURCE", job.source.locations, "The original files, directories or database")
        ->required()
        ->type_name("");
    declareFileOption(app, "--masked", job.destination.location, "The copy: a file, a directory or a database")
        ->type_name("COPY")
        ->required();
    CLI::Option* assignment =
        declareFileOption(app, "--assignment", options->source.assignmentFile, "The assignment that made the copy");
    declareFileOption(app, "--plan", options->source.planFile, "The plan that made the copy")->excludes(assignment);
    app.add_flag("--json", options->asJson, "Print the report as JSON");
    options->reportFiles.declareOption(app);
    app.add_flag("--overwrite", job.destination.overwrite, "Replace an existing file with a report");
    app.add_option("--threads", job.options.threadCount, "Default: one for each core")
        ->type_name("N")
        ->check(CLI::Range(1, 1024).description(""));
    // Scripts pass one set of options to every command.
    app.add_option("--key-file", "Not needed for a comparison")->group("");
    options->source.declareOptions(app);
    return [options] { return runVerifyCommand(*options); };
}

} // namespace mw::cli
