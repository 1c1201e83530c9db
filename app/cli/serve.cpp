#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "core/integrations/http/http_server.h"
#include "core/io/key_file.h"
#include "core/io/text_stream.h"
#include "core/masking/vault/vault.h"
#include "core/text/unicode.h"

#include <CLI/CLI.hpp>

namespace mw::cli {
namespace {

struct ServeOptions {
    ListenOptions listenOptions;
    SourceOptions source;
    std::string tokenFile;
    std::string table;
    std::string vault;
    std::string keyFile;
};

Status runServeCommand(const ServeOptions& options) {
    JobSpec job;
    MW_TRY(options.source.applyTo(job));
    if (!options.table.empty()) {
        const TablePlan* selectedTable = job.plan.findTableByName(options.table);
        if (selectedTable == nullptr)
            return makeUsageError(ErrorCode::Usage, MessageTemplate::tr("The plan has no table %1."),
                                  quoteName(options.table));
        job.plan.tables = {TablePlan(*selectedTable)};
        job.plan.removeDanglingForeignKeys();
    }
    const std::string token(trimSpaces(MW_TRY(readTextFile(options.tokenFile, std::size_t{1} << 20))));
    if (token.empty() || token.find_first_of("\r\n") != std::string::npos)
        return makeUsageError(ErrorCode::Usage, MessageTemplate::tr("%1 must contain the bearer token on one line."),
                              options.tokenFile);
    const SecretKey key = MW_TRY(loadKeyFile(options.keyFile));
    if (token.starts_with("maskwright-key-"))
        return makeUsageError(
            ErrorCode::Usage,
            MessageTemplate::tr(
                "%1 is a secret key. Clients receive the bearer token, so it must be a different secret."),
            options.tokenFile);
    if (!options.vault.empty())
        MW_TRY(addErrorContext(options.vault, Vault(options.vault, key, getInterruptibleProgress()).openOrCreate()));
    const Endpoints endpoints = MW_TRY(Endpoints::create(
        {job.plan, job.source.language, options.vault, token, [](const std::string& line) { printMessage(line); }},
        key));
    return serveHttp(options.listenOptions, endpoints, getInterruptibleProgress(), [&](const std::string& url) {
        printMessage({MessageTemplate::tr("Listening on %1 with the key %2."), url, key.fingerprint()});
    });
}

} // namespace

Command declareServeCommand(CLI::App& app) {
    app.description("Serve Delphix's masking and profiling API over HTTP");
    app.footer(
        R"(The endpoints are /v1/masking/batchMask, /v1/masking/batchMaskByColumn and /v1/discovery/profileByColumn.
Masked values equal those of "mask" with the same key. The service logs each request's Run-Id but no cell
value, and cannot restore tokens.

Example:
  maskwright-cli serve --port 8080 --token-file token.txt)");
    auto options = std::make_shared<ServeOptions>();
    ListenOptions& listenOptions = options->listenOptions;
    app.add_option("--port", listenOptions.port, "The TCP port; 0 selects a free port")->required()->type_name("N");
    declareFileOption(app, "--token-file", options->tokenFile, "The file with the bearer token that clients must send")
        ->required();
    app.add_option("--address", listenOptions.address, "Default: 127.0.0.1. A non-loopback address requires TLS")
        ->type_name("IP");
    CLI::Option* certificate =
        declareFileOption(app, "--tls-certificate", listenOptions.certificate, "The PEM certificate chain");
    certificate->needs(
        declareFileOption(app, "--tls-key", listenOptions.privateKey, "The certificate's PEM private key")
            ->needs(certificate));
    CLI::Option* plan = declareFileOption(app, "--plan", options->source.planFile,
                                          "Use this plan's custom algorithms and, if it has one table, its decisions");
    app.add_option("--table", options->table, "Use the decisions of this table of the plan")
        ->type_name("NAME")
        ->needs(plan);
    app.add_option("--language", options->source.language, "The language of the data: english (default) or spanish")
        ->type_name("NAME");
    declareFileOption(app, "--vault", options->vault,
                      "The vault that records the originals of tokens; created if it does not exist");
    declareKeyFileOption(app, options->keyFile);
    return [options] { return runServeCommand(*options); };
}

} // namespace mw::cli
