#include "core/masking/vault/erasure.h"

#include "core/common/logging.h"
#include "core/connectors/csv/row_decoder.h"
#include "core/text/ascii.h"
#include "core/text/unicode.h"

namespace mw {
namespace {

/// Returns the tokens whose originals match a tombstone in `requested`, and inserts those tombstones into `found`.
Result<std::vector<VaultToken>> findTokensByTombstones(const std::set<Vault::Tombstone>& requested, const Vault& vault,
                                                       sqlite::Database& database, std::set<Vault::Tombstone>& found) {
    std::vector<VaultToken> tokens;
    std::string storage;
    sqlite::Statement rows = MW_TRY(database.prepare("SELECT token, sealed FROM entries"));
    while (MW_TRY(rows.step())) {
        if (vault.progress().isCancelled())
            return makeCancelledError();
        const VaultToken token = MW_TRY(Vault::parseStoredToken(rows.getBytes(0)));
        const VaultEntry entry = MW_TRY(vault.unseal(token, rows.getBytes(1), storage));
        const Vault::Tombstone tombstone = vault.computeTombstone(entry.original);
        if (entry.form != VaultEntry::Form::Erased && requested.contains(tombstone)) {
            tokens.push_back(token);
            found.insert(tombstone);
        }
    }
    return tokens;
}

} // namespace

Result<ErasureResult> eraseByTombstones(const std::set<Vault::Tombstone>& requested, const Vault& vault) {
    sqlite::Database database = MW_TRY(vault.open());
    MW_TRY(database.execute("BEGIN IMMEDIATE"));
    std::set<Vault::Tombstone> found;
    const std::vector<VaultToken> tokens = MW_TRY(findTokensByTombstones(requested, vault, database, found));
    std::string storage;
    sqlite::Statement clearEntry = MW_TRY(database.prepare("UPDATE entries SET sealed = ? WHERE token = ?"));
    for (const VaultToken& token : tokens)
        MW_TRY(clearEntry.execute({vault.seal(token, {VaultEntry::Form::Erased}, storage), token.bytes()}));
    sqlite::Statement insertTombstone = MW_TRY(database.prepare("INSERT OR IGNORE INTO tombstones VALUES (?)"));
    for (const Vault::Tombstone& tombstone : requested)
        MW_TRY(insertTombstone.execute({{reinterpret_cast<const char*>(tombstone.data()), sizeof tombstone}}));
    // Moving entries between pages can leave copies of them in unused space.
    MW_TRY(database.execute("COMMIT; VACUUM"));
    logEvent(LogCategory::Vault, "values erased",
             {{"requested", requested.size()}, {"found", found.size()}, {"tokens", tokens.size()}});
    return ErasureResult{requested.size(), found.size(), tokens.size()};
}

Message ErasureResult::describe() const {
    return {MessageTemplate::tr("Erasure requested for %1. The vault contained %2 of them, under %3 that can no longer "
                                "be restored. None will be recorded again."),
            formatCount(valueCount, MessageTemplate::tr("%1 value"), MessageTemplate::tr("%1 values")),
            formatInteger(foundCount),
            formatCount(tokenCount, MessageTemplate::tr("%1 token"), MessageTemplate::tr("%1 tokens"))};
}

std::vector<std::string> parseValuesToErase(std::string_view text) {
    std::vector<std::string> values;
    Arena arena;
    forEachSplit(text, "\r\n", [&](std::string_view line) {
        RawSpan raw{0, static_cast<std::uint32_t>(line.size())};
        values.emplace_back(csv::decodeField(line, raw, false, arena).text());
    });
    return values;
}

Result<ErasureResult> eraseValues(const Vault& vault, const std::vector<std::string>& values) {
    if (!std::ranges::all_of(values, isValidUtf8))
        return makeError(ErrorCode::EraseEncoding, MessageTemplate::tr("The values to erase are not UTF-8 text."));
    std::set<Vault::Tombstone> requested;
    for (const std::string& value : values)
        requested.insert(vault.computeTombstone(value));
    requested.erase(vault.computeTombstone(""));
    if (requested.empty())
        return makeUsageError(ErrorCode::Usage, MessageTemplate::tr("There is no value to erase."));
    return addErrorContext(vault.path(), eraseByTombstones(requested, vault));
}

} // namespace mw
