#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "core/common/limits.h"
#include "core/io/key_file.h"
#include "core/io/text_stream.h"
#include "core/masking/vault/erasure.h"

#include <CLI/CLI.hpp>

namespace mw::cli {
namespace {

struct EraseOptions {
    std::string vault;
    std::string keyFile;
    std::vector<std::string> values;
    std::string valuesFile;
};

Status runEraseCommand(EraseOptions& options) {
    if (!options.valuesFile.empty()) {
        const std::string text = MW_TRY(readTextFile(options.valuesFile, limits::maxDocumentBytes));
        std::ranges::move(parseValuesToErase(text), std::back_inserter(options.values));
    }
    const SecretKey key = MW_TRY(loadKeyFile(options.keyFile));
    printMessage(MW_TRY(eraseValues({options.vault, key, getInterruptibleProgress()}, options.values)).describe());
    return {};
}

} // namespace

Command declareEraseCommand(CLI::App& app) {
    app.description("Permanently remove values from a vault");
    app.footer(R"(Their tokens can never be restored again, even if a later job masks the same values. Letter case and
surrounding spaces are ignored. Copies of the vault are not changed.

Example:
  maskwright-cli erase --vault orders.vault --values forget.txt)");
    auto options = std::make_shared<EraseOptions>();
    declareFileOption(app, "--vault", options->vault, "The vault")->required();
    declareFileOption(app, "--values", options->valuesFile, "One whole value on each line; - for standard input");
    app.add_option("--value", options->values, "One value, which the shell history will record; repeatable")
        ->type_name("TEXT")
        ->allow_extra_args(false);
    declareKeyFileOption(app, options->keyFile);
    return [options] { return runEraseCommand(*options); };
}

} // namespace mw::cli
