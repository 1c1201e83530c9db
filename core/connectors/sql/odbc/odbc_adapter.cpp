#include "core/connectors/sql/odbc/odbc_adapter.h"

#include "core/connectors/sql/sql_text.h"

#include <ranges>

namespace mw::db {

const OdbcAdapter& OdbcAdapter::find(std::string_view dbmsName) {
    static const std::map<std::string_view, const OdbcAdapter*> adapters{
        {"MariaDB", &getMysqlOdbcAdapter()},   {"Microsoft SQL Server", &getSqlServerAdapter()},
        {"MySQL", &getMysqlOdbcAdapter()},     {"PostgreSQL", &getPostgresOdbcAdapter()},
        {"Snowflake", &getSnowflakeAdapter()}, {"SQLite", &getSqliteOdbcAdapter()}};
    static const OdbcAdapter generic;
    const auto found = adapters.find(dbmsName);
    return found == adapters.end() ? generic : *found->second;
}

const Dialect& OdbcAdapter::dialect() const {
    static constexpr Dialect unknownProduct;
    return unknownProduct;
}

Status OdbcAdapter::dropTables(Connection& connection, const std::vector<std::string>& tables) const {
    for (const std::string& table : tables)
        MW_TRY(connection.execute("DROP TABLE " + table));
    return {};
}

Result<OdbcAdapter::ReloadSteps> OdbcAdapter::emptyTables(Connection& connection,
                                                          std::span<const DestinationTable> targets) const {
    // ODBC has no catalogue function for triggers. These are the SQL standard's view, Oracle's and Db2's.
    for (const char* query : {"SELECT event_object_table FROM information_schema.triggers",
                              "SELECT table_name FROM all_triggers", "SELECT tabname FROM syscat.triggers"}) {
        const Connection::Rows tables = connection.query(query).value_or({});
        connection.rollBack();
        for (const DestinationTable& target : targets) {
            if (std::ranges::contains(tables, std::vector{target.metadata.unqualifiedName}))
                return makeTriggerError(target.metadata.name,
                                        MessageTemplate::tr("Drop them for the reload, or make a new copy."));
        }
    }
    MW_TRY(deleteRows(connection, targets));
    return {};
}

std::pair<TableMetadata*, Column*> OdbcAdapter::findColumn(std::vector<TableMetadata>& relations,
                                                           const std::string& schema, const std::string& table,
                                                           const std::string& column) {
    const auto metadata = std::ranges::find_if(relations, [&](const TableMetadata& each) {
        return each.unqualifiedName == table && each.schemaName == schema;
    });
    const auto index = metadata == relations.end() ? std::nullopt : findColumnIndex(metadata->columns, column);
    if (!index)
        return {};
    return {&*metadata, &metadata->columns[*index]};
}

Failure OdbcAdapter::makeHistoryError(const std::string& table, const Message& advice) {
    return makeError(ErrorCode::DatabaseHistory,
                     MessageTemplate::tr(
                         "The table %1 cannot be reloaded: its history or its sequence would keep original values. %2"),
                     quoteName(table), advice);
}

Status OdbcAdapter::deleteRows(Connection& connection, std::span<const DestinationTable> targets) {
    for (const DestinationTable& target : targets | std::views::reverse)
        MW_TRY(connection.execute("DELETE FROM " + target.metadata.sql));
    return {};
}

} // namespace mw::db
