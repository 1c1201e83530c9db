#include "core/masking/vault/vault_reader.h"

#include "core/table/cell_text.h"
#include "core/text/unicode.h"

namespace mw {

Result<std::unique_ptr<VaultReader>> VaultReader::open(Vault vault, RestoreRequest request) {
    std::unique_ptr<VaultReader> reader(new VaultReader(std::move(vault), std::move(request)));
    sqlite::Database first = MW_TRY(reader->acquireConnection());
    reader->idleConnections_.push_back(std::move(first));
    return reader;
}

Result<sqlite::Database> VaultReader::acquireConnection() {
    const std::scoped_lock lock(mutex_);
    if (idleConnections_.empty()) {
        sqlite::Database connection = MW_TRY(addErrorContext(vault_.path(), vault_.open()));
        // Sorted lookups rarely revisit a page, and a small page cache fits in the processor's cache.
        MW_TRY(addErrorContext(vault_.path(), connection.execute("PRAGMA cache_size = -1000")));
        return connection;
    }
    sqlite::Database database = std::move(idleConnections_.back());
    idleConnections_.pop_back();
    return database;
}

Result<RestoreCounts> VaultReader::restore(Batch& batch, const Schema& schema, std::size_t column) {
    sqlite::Database database = MW_TRY(acquireConnection());
    // One transaction for each batch: locking costs more than a lookup, and a longer transaction would block writers.
    MW_TRY(addErrorContext(vault_.path(), database.execute("BEGIN")));
    const RestoreCounts counts = MW_TRY(restoreColumn(database, batch, schema[column].name, column));
    MW_TRY(addErrorContext(vault_.path(), database.execute("COMMIT")));
    const std::scoped_lock lock(mutex_);
    idleConnections_.push_back(std::move(database));
    return counts;
}

Result<RestoreCounts> VaultReader::restoreColumn(sqlite::Database& database, Batch& batch, const std::string& name,
                                                 std::size_t column) const {
    sqlite::Statement find =
        MW_TRY(addErrorContext(vault_.path(), database.prepare("SELECT sealed FROM entries WHERE token = ?")));
    BatchColumn& target = batch.columns[column];
    target.masked.assign(batch.originalCells(column).begin(), batch.originalCells(column).end());
    target.isMasked = true;
    RestoreCounts counts;
    std::vector<std::pair<VaultToken, std::size_t>> tokens;
    for (std::size_t row = 0; row < batch.rowCount; ++row) {
        const Cell& cell = target.masked[row];
        if (getTrimmedText(cell).empty())
            continue;
        if (const std::optional<VaultToken> token = VaultToken::parse(cell.text()))
            tokens.emplace_back(*token, row);
        else if (request_.keepsOtherValues)
            ++counts.otherValues;
        else
            return makeError(
                ErrorCode::RestoreNotAToken,
                MessageTemplate::tr("On line %1, the column %2 has a value with the pattern %3, which is not a token."),
                batch.lineNumbers[row], quoteName(name), quoteName(toCharacterPattern(cell.text())));
    }
    std::ranges::sort(tokens, {}, [](const std::pair<VaultToken, std::size_t>& element) {
        return std::pair(element.first.sortKey(), element.second);
    });
    std::string storage;
    for (const auto& [token, row] : tokens) {
        Cell& cell = target.masked[row];
        if (!MW_TRY(addErrorContext(vault_.path(), find.execute({token.bytes()}))))
            return makeError(
                ErrorCode::RestoreUnknown,
                MessageTemplate::tr("On line %1, the column %2 has a token that is unknown to the vault %3."),
                batch.lineNumbers[row], quoteName(name), vault_.path());
        const VaultEntry entry =
            MW_TRY(addErrorContext(vault_.path(), vault_.unseal(token, find.getBytes(0), storage)));
        if (entry.form == VaultEntry::Form::Erased) {
            if (!request_.keepsErased)
                return makeDecisionError(
                    ErrorCode::RestoreErased,
                    MessageTemplate::tr("On line %1, the column %2 has the token of a value that was erased."),
                    batch.lineNumbers[row], quoteName(name));
            ++counts.erased;
            continue;
        }
        cell.data = batch.arena.copy(entry.original).data();
        cell.size = static_cast<std::uint32_t>(entry.original.size());
        cell.isReplaced = true;
        if (entry.form == VaultEntry::Form::LooseQuote && cell.quoting != Quoting::Always)
            cell.quoting = Quoting::Unescaped;
        ++counts.restored;
    }
    return counts;
}

} // namespace mw
