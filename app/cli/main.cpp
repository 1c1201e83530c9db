#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/parse_errors.h"
#include "core/common/logging.h"
#include "core/common/translation.h"
#include "core/platform/process.h"

#include <CLI/CLI.hpp>
#include <QLocale>

namespace {

int runCommandLine(int argc, char** argv) {
    using namespace mw::cli;
    CLI::App app("Finds personal data in files and databases, and writes masked copies. Nothing leaves the machine.",
                 "maskwright-cli");
    app.set_version_flag("--version", "Maskwright " MW_VERSION);
    app.require_subcommand(0, 1);
    app.get_formatter()->column_width(32);
    const std::vector<std::pair<const char*, Command (*)(CLI::App&)>> declarations{
        {"scan", declareScanCommand},
        {"mask", declareMaskCommand},
        {"verify", declareVerifyCommand},
        {"restore", declareRestoreCommand},
        {"erase", declareEraseCommand},
        {"entities", declareEntitiesCommand},
        {"algorithms", declareAlgorithmsCommand},
        {"keygen", declareKeygenCommand},
        {"watch", declareWatchCommand},
        {"serve", declareServeCommand},
        {"merge-vaults", declareMergeVaultsCommand}};
    std::vector<std::pair<CLI::App*, Command>> commands;
    for (const auto& [name, declare] : declarations) {
        CLI::App* subcommand = app.add_subcommand(name);
        commands.emplace_back(subcommand, declare(*subcommand));
        subcommand->add_flag_callback("--verbose", mw::enableVerboseLogging,
                                      "Log each step to standard error: names, counts and durations, never a value");
    }
    app.footer(R"(From a file to a masked copy:
  maskwright-cli scan customers.csv --write-plan plan.json    # see what is personal, and why
  $EDITOR plan.json                                           # change any decision
  maskwright-cli mask customers.csv -o masked.csv --plan plan.json

"maskwright-cli COMMAND --help" explains a command.
Exit status: 0 success, 1 failure, 2 usage error, 3 stopped because a decision is required.)");

    constexpr int usageErrorStatus = 2;
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        // CLI11 also reports --help and --version as exceptions.
        if (error.get_exit_code() == 0)
            return app.exit(error);
        const std::vector<std::string> arguments(argv, argv + argc);
        if (!std::ranges::contains(arguments, "--json"))
            mw::installTranslation(QLocale::system());
        std::cerr << formatParseError(error.what(), arguments);
        return usageErrorStatus;
    }
    for (const auto& [subcommand, command] : commands) {
        if (subcommand->parsed()) {
            // JSON output is machine-readable, so it is never translated.
            const CLI::Option* json = subcommand->get_option_no_throw("--json");
            if (json == nullptr || json->empty())
                mw::installTranslation(QLocale::system());
            const mw::Status status = command();
            return status ? 0 : reportFailure(status.error());
        }
    }
    std::cerr << app.help();
    return usageErrorStatus;
}

} // namespace

int main(int argc, char** argv) {
    mw::platform::hardenProcess();
    try {
        return runCommandLine(argc, argv);
    } catch (const std::exception& error) {
        std::cerr << "maskwright-cli: " << error.what() << '\n';
        return 1;
    }
}
