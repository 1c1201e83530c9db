#include "app/cli/mask_options.h"
#include "app/cli/report_files.h"
#include "core/io/key_file.h"
#include "core/reporting/report_documents.h"
#include "core/reporting/report_format.h"

#include <CLI/CLI.hpp>

namespace mw::cli {
namespace {

Status runMaskCommand(const MaskOptions& options, ReportFiles& reportFiles) {
    if (options.source.assignmentFile.empty() && options.source.planFile.empty())
        return makeUsageError(
            ErrorCode::Usage,
            MessageTemplate::tr(
                "Pass --assignment FILE or --plan FILE. \"scan --write-plan FILE\" writes an initial plan."));
    JobSpec job = MW_TRY(options.toJob());
    const SecretKey key = MW_TRY(loadKeyFile(options.keyFile));

    MW_TRY(reportFiles.create(job));
    const std::string json = formatReportJson(MW_TRY(runJobWithProgress(job, key)));
    return reportFiles.write(
        [&](const std::string& path) { return formatReportFile(path, json, [&] { return formatReportHtml(json); }); });
}

} // namespace

Command declareMaskCommand(CLI::App& app) {
    app.description("Write a masked copy of files or a database");
    app.footer(R"(With a plan, every column needs a decision. With an assignment, a column without an algorithm is
copied only if it is classified as non-personal. In both cases, every row of an unmasked column is searched
for the identifiers of the masked columns, and for e-mail addresses and card numbers. A match stops the job
with status 3.
The output is written atomically, and unmasked cells keep their exact bytes.

Examples:
  maskwright-cli mask customers.csv -o masked.csv --plan plan.json
  maskwright-cli mask customers.csv -o masked.csv --assignment fields.json --keep City
  maskwright-cli mask extracts/ -o masked/ --plan plan.json          # a mirrored directory
  maskwright-cli mask jan.csv feb.csv -o all.csv --plan plan.json    # one file
  maskwright-cli mask crm.sqlite -o test.sqlite --plan plan.json     # a whole database
  maskwright-cli mask postgresql://me@prod/crm -o postgresql://me@test/crm --plan plan.json
  zcat big.csv.gz | maskwright-cli mask - -o - --plan plan.json | gzip > masked.csv.gz
  maskwright-cli mask customers.csv -o live.csv --plan plan.json --environment PROD --customers forget.csv

An assignment is Delphix's JSON: {"FirstName":"dlpx-core:FirstName","Email":"dlpx-core:Email SL"})");
    auto options = std::make_shared<MaskOptions>();
    JobSpec& job = options->job;
    declareCopyOptions(app, job);
    CLI::Option* assignment =
        app.add_option("--assignment", options->source.assignmentFile, "JSON from column name to algorithm name")
            ->type_name("FILE");
    app.add_option("--plan", options->source.planFile, "A decision for every column, as \"scan --write-plan\" writes")
        ->type_name("FILE")
        ->excludes(assignment);
    auto reports = std::make_shared<ReportFiles>();
    reports->declareOption(app);
    app.add_flag_callback(
        "--partial", [&job] { job.source.extent = SourceExtent::Partition; },
        "The source is one partition: reject any setting that makes a result depend on other rows");
    options->declareOptions(app);
    return [options, reports] { return runMaskCommand(*options, *reports); };
}

} // namespace mw::cli
