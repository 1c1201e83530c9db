#include "app/cli/commands.h"
#include "core/io/key_file.h"

#include <CLI/CLI.hpp>

namespace mw::cli {
namespace {

struct RestoreOptions {
    JobSpec job;
    RestoreRequest request;
    SourceOptions source;
    std::string keyFile;
};

Status runRestoreCommand(RestoreOptions& options) {
    JobSpec& job = options.job;
    MW_TRY(options.source.applyTo(job));
    job.operation = options.request;
    job.destination.protectedFiles = {options.keyFile, getDefaultKeyPath()};
    const SecretKey key = MW_TRY(loadKeyFile(options.keyFile));
    MW_TRY(runJobWithProgress(job, key));
    return {};
}

} // namespace

Command declareRestoreCommand(CLI::App& app) {
    app.description("Copy a table, with the originals in place of its tokens");
    app.footer(R"(Reverses mw:Token Consistent and mw:Token Unique in any later file, whatever its other columns and
its row order. It needs the vault and the key that made the tokens.

Example:
  maskwright-cli mask orders.csv -o shared.csv --assignment tokens.json --vault orders.vault
  maskwright-cli restore scored.csv -o results.csv --vault orders.vault --column name email)");
    auto options = std::make_shared<RestoreOptions>();
    declareCopyOptions(app, options->job);
    declareFileOption(app, "--vault", options->job.vaultPath, "The vault that the tokens were recorded in")->required();
    app.add_option("--column", options->request.columns, "The columns of tokens")->required()->type_name("COLUMN");
    declareKeyFileOption(app, options->keyFile);
    app.add_flag("--keep-other-values", options->request.keepsOtherValues,
                 "Copy values that are not tokens, such as those in a PROD output");
    app.add_flag("--keep-erased", options->request.keepsErased, "Leave the tokens of erased values in place");
    options->source.declareOptions(app);
    return [options] { return runRestoreCommand(*options); };
}

} // namespace mw::cli
