#include "core/masking/vault/vault_writer.h"

#include "core/masking/vault/erasure.h"

namespace mw {

Result<VaultWriter> VaultWriter::open(Vault vault) {
    sqlite::Database database = MW_TRY(addErrorContext(vault.path(), vault.openOrCreate()));
    return VaultWriter(std::move(vault), std::move(database));
}

Status VaultWriter::add(const VaultToken& token, const VaultEntry& entry) {
    constexpr std::size_t maxPendingBytes = std::size_t{96} << 20;
    pending_.push_back(
        {token, originals_.copy(entry.original).data(), static_cast<std::uint32_t>(entry.original.size()), entry.form});
    pendingBytes_ += sizeof(PendingEntry) + entry.original.size();
    return pendingBytes_ < maxPendingBytes ? Status() : flush();
}

Status VaultWriter::add(const Batch& batch, std::size_t column) {
    for (std::size_t row = 0; row < batch.rowCount; ++row) {
        const Cell& masked = batch.outputCells(column)[row];
        const std::optional<VaultToken> token = masked.isReplaced ? VaultToken::parse(masked.text()) : std::nullopt;
        if (!token)
            continue;
        const Cell& cell = batch.originalCells(column)[row];
        const bool isLoose = cell.quoting != Quoting::Always && cell.text().contains('"');
        MW_TRY(add(*token, {isLoose ? VaultEntry::Form::LooseQuote : VaultEntry::Form::Plain, cell.text()}));
    }
    return {};
}

Result<std::uint64_t> VaultWriter::merge(const Vault& source) {
    sqlite::Database database = MW_TRY(source.open());
    std::set<Vault::Tombstone> newTombstones = MW_TRY(Vault::readTombstones(database));
    for (const Vault::Tombstone& known : MW_TRY(Vault::readTombstones(database_)))
        newTombstones.erase(known);
    if (!newTombstones.empty())
        MW_TRY(eraseByTombstones(newTombstones, vault_));
    std::uint64_t count = 0;
    std::string storage;
    sqlite::Statement rows = MW_TRY(database.prepare("SELECT token, sealed FROM entries"));
    for (; MW_TRY(rows.step()); ++count) {
        const VaultToken token = MW_TRY(Vault::parseStoredToken(rows.getBytes(0)));
        MW_TRY(add(token, MW_TRY(source.unseal(token, rows.getBytes(1), storage))));
    }
    return count;
}

Status VaultWriter::flush() {
    if (!pending_.empty())
        MW_TRY(addErrorContext(vault_.path(), writePending()));
    pending_.clear();
    originals_ = {};
    pendingBytes_ = 0;
    return {};
}

Status VaultWriter::writePending() {
    // For duplicate tokens, `LooseQuote` takes precedence: a quoted token is restored in quotes in either form.
    std::ranges::sort(pending_, [](const PendingEntry& a, const PendingEntry& b) {
        return a.token.sortKey() != b.token.sortKey() ? a.token.sortKey() < b.token.sortKey() : a.form > b.form;
    });
    const auto duplicates =
        std::ranges::unique(pending_, {}, [](const PendingEntry& entry) { return entry.token.bytes(); });
    pending_.erase(duplicates.begin(), duplicates.end());

    MW_TRY(database_.execute("BEGIN IMMEDIATE"));
    // Read under the lock, so that no erasure can intervene.
    const std::set<Vault::Tombstone> tombstones = MW_TRY(Vault::readTombstones(database_));
    // Overwrites a damaged entry, but `Plain` (0) never replaces `LooseQuote` (1).
    sqlite::Statement insert = MW_TRY(database_.prepare(
        "INSERT INTO entries VALUES (?1, ?2) ON CONFLICT (token) DO UPDATE SET sealed = ?2 WHERE sealed != ?2 "
        "AND NOT (substr(sealed, 1, 1) = x'01' AND substr(?2, 1, 1) = x'00')"));
    std::string storage;
    for (const PendingEntry& pending : pending_) {
        if (vault_.progress().isCancelled())
            return makeCancelledError();
        VaultEntry entry{pending.form, {pending.original, pending.size}};
        if (!tombstones.empty() && tombstones.contains(vault_.computeTombstone(entry.original)))
            entry = {VaultEntry::Form::Erased};
        MW_TRY(insert.execute({pending.token.bytes(), vault_.seal(pending.token, entry, storage)}));
    }
    return database_.execute("COMMIT");
}

} // namespace mw
