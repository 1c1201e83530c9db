#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "core/common/logging.h"
#include "core/io/key_file.h"

#include <CLI/CLI.hpp>

namespace mw::cli {

Command declareKeygenCommand(CLI::App& app) {
    app.description("Generate a new secret key");
    app.footer(R"(The same key always gives the same masked values, so tables that are masked with it still join.
Anyone with the key can test guesses against masked data: keep it secret, and keep a backup.
An existing file is never replaced. Without --key-file, "mask" uses the user's key, generated on first use.

Example:
  maskwright-cli keygen team.key
  maskwright-cli mask customers.csv -o masked.csv --plan plan.json --key-file team.key)");
    auto path = std::make_shared<std::string>();
    app.add_option("FILE", *path, "The key file to create, with owner-only permissions")->required()->type_name("");
    return [path]() -> Status {
        const SecretKey key = MW_TRY(generateKeyFile(*path));
        logEvent(LogCategory::Key, "key generated");
        printMessage({MessageTemplate::tr("Generated the key %1, with the fingerprint %2."), *path, key.fingerprint()});
        return {};
    };
}

} // namespace mw::cli
