#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "core/common/logging.h"
#include "core/io/key_file.h"
#include "core/masking/vault/vault_writer.h"
#include "core/platform/output_file.h"

#include <CLI/CLI.hpp>

#include <filesystem>

namespace mw::cli {
namespace {

struct MergeOptions {
    std::vector<std::string> sources;
    std::string vault;
    std::string keyFile;
};

std::vector<std::string> listVaultFiles(const MergeOptions& options) {
    std::vector<std::string> paths;
    for (const std::string& source : options.sources) {
        std::error_code error;
        for (const auto& entry : std::filesystem::directory_iterator(source, error)) {
            // A task that was killed before its first token leaves an empty file.
            if (std::error_code ignored; entry.path().extension() == ".vault" && entry.file_size(ignored) != 0)
                paths.push_back(entry.path());
        }
        if (error)
            paths.push_back(source);
    }
    std::erase_if(paths, [&](const std::string& path) { return isSameFile(path, options.vault); });
    return paths;
}

Status runMergeVaultsCommand(const MergeOptions& options) {
    const SecretKey key = MW_TRY(loadKeyFile(options.keyFile));
    const std::vector<std::string> paths = listVaultFiles(options);
    if (paths.empty())
        return makeError(ErrorCode::VaultMissing, MessageTemplate::tr("There is no other vault to merge."));
    for (const std::string& path : paths)
        MW_TRY(addErrorContext(path, Vault(path, key, getInterruptibleProgress()).open()));
    VaultWriter writer = MW_TRY(VaultWriter::open({options.vault, key, getInterruptibleProgress()}));
    std::uint64_t entryCount = 0;
    for (const std::string& path : paths)
        entryCount += MW_TRY(addErrorContext(path, writer.merge({path, key, getInterruptibleProgress()})));
    MW_TRY(writer.flush());
    logEvent(LogCategory::Vault, "vaults merged", {{"vaults", paths.size()}, {"entries", entryCount}});
    printMessage({MessageTemplate::tr("Merged into %1. Vaults: %2. Entries read: %3."), options.vault,
                  formatInteger(paths.size()), formatInteger(entryCount)});
    return {};
}

} // namespace

Command declareMergeVaultsCommand(CLI::App& app) {
    app.description("Merge the tokens of other vaults into one vault");
    app.footer(
        R"(All vaults must use the same key. A value erased in any of them is erased in the result. The sources are unchanged:
delete them afterwards, or a later erasure will miss their copies.

Example:
  maskwright-cli merge-vaults task-vaults/ --vault orders.vault)");
    auto options = std::make_shared<MergeOptions>();
    app.add_option("SOURCE", options->sources, "Vaults, or directories of .vault files")->required()->type_name("");
    declareFileOption(app, "--vault", options->vault, "The destination vault; created if it does not exist")
        ->required();
    declareKeyFileOption(app, options->keyFile);
    return [options] { return runMergeVaultsCommand(*options); };
}

} // namespace mw::cli
