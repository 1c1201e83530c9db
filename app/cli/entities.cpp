#include "app/cli/commands.h"
#include "core/io/key_file.h"

#include <CLI/CLI.hpp>

namespace mw::cli {
namespace {

struct EntitiesOptions {
    JobSpec job;
    EntityRequest request;
    SourceOptions source;
};

Status runEntitiesCommand(EntitiesOptions& options) {
    JobSpec& job = options.job;
    MW_TRY(options.source.applyTo(job));
    job.operation = options.request;
    // Only the plan's detection rules apply.
    job.plan.tables.clear();
    job.destination.protectedFiles = {options.source.planFile, getDefaultKeyPath()};
    MW_TRY(runJobWithProgress(job, SecretKey({})));
    return {};
}

} // namespace

Command declareEntitiesCommand(CLI::App& app) {
    app.description("Copy a table and add the personal data entities found in its text columns");
    app.footer(
        R"(For each column C, the copy has two more. C_entities contains JSON in Amazon Comprehend's response format,
with offsets in Unicode code points; C_error says why a cell could not be read. The copy is not masked.

Example:
  maskwright-cli entities tickets.csv --column subject body -o findings.csv)");
    auto options = std::make_shared<EntitiesOptions>();
    declareCopyOptions(app, options->job);
    app.add_option("--column", options->request.columns, "The columns to read")->required()->type_name("COLUMN");
    app.add_option("--threshold", options->request.threshold, "The minimum score of a listed entity, from 0 to 1")
        ->type_name("SCORE")
        ->check(CLI::Range(0.0, 1.0).description(""))
        ->capture_default_str();
    app.add_option("--plan", options->source.planFile, "Use this plan's custom classifiers and allow list")
        ->type_name("FILE");
    app.add_option("--key-file", "Not needed here")->group("");
    options->source.declareOptions(app);
    return [options] { return runEntitiesCommand(*options); };
}

} // namespace mw::cli
