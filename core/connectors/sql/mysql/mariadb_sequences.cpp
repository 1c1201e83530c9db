#include "core/connectors/sql/mysql/mariadb_sequences.h"

#include "core/connectors/sql/free_sequences.h"
#include "core/text/ascii.h"

#include <format>

namespace mw::db {

Status MariaDbSequences::readValue(Connection& server, const std::string& name) {
    const std::vector<std::string> row = MW_TRY(server.queryRow(
        "SELECT greatest(next_not_cached_value, 0), (cache_size + 64) * greatest(increment, 1) FROM " + name));
    sequences_[name].next = parseUnsigned(row[0]);
    sequences_[name].maxUnusedValues = parseUnsigned(row[1]);
    return {};
}

Status MariaDbSequences::readAllValues(Connection& server) {
    for (const std::vector<std::string>& table : MW_TRY(server.query("SHOW FULL TABLES"))) {
        if (table[1] == "SEQUENCE")
            MW_TRY(readValue(server, server.quote(table[0])));
    }
    return {};
}

void MariaDbSequences::addColumn(const std::string& name, const DestinationTable& table, std::string column) {
    sequences_[name].columns.emplace_back(&table, std::move(column));
}

Result<std::vector<std::string>> MariaDbSequences::makeStatements(Connection& destination, Connection* source,
                                                                  std::span<const DestinationTable> targets) const {
    const bool hasFreeSequence =
        std::ranges::any_of(sequences_, [](const auto& entry) { return entry.second.columns.empty(); });
    const std::vector<ManualKey> keys = hasFreeSequence && source != nullptr
                                            ? MW_TRY(readManualKeys(destination, *source, targets))
                                            : std::vector<ManualKey>();
    std::vector<std::string> statements;
    for (const auto& [name, sequence] : sequences_) {
        bool revealsKey = std::ranges::any_of(sequence.columns,
                                              [](const auto& column) { return column.first->isMasked(column.second); });
        std::uint64_t next = revealsKey ? 1 : sequence.next;
        for (const auto& [table, column] : sequence.columns)
            next = std::max(next, 1 + parseUnsigned(MW_TRY(destination.queryValue(
                                          std::format("SELECT greatest(max({}) DIV 1, 0) FROM {}",
                                                      destination.quote(column), table->metadata.sql)))));
        if (const auto concealed =
                sequence.columns.empty() ? concealSequenceValue(next, sequence.maxUnusedValues, keys) : std::nullopt) {
            next = static_cast<std::uint64_t>(*concealed);
            revealsKey = true;
        }
        if (revealsKey)
            statements.push_back(std::format("ALTER SEQUENCE {} MINVALUE 1 START WITH {} RESTART", name, next));
        else if (next != sequence.next || targets[0].origin != DestinationTable::Origin::Existing)
            statements.push_back(std::format("DO SETVAL({}, {}, 0)", name, next));
    }
    return statements;
}

} // namespace mw::db
