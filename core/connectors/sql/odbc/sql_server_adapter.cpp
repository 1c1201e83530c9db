#include "core/connectors/sql/odbc/odbc_adapter.h"
#include "core/connectors/sql/sql_text.h"

#include <sqlext.h>

#include <format>

namespace mw::db {
namespace {

std::string toUnicodeLiteral(std::string_view text) {
    return "N" + quoteWith(text, '\'');
}

class SqlServerAdapter final : public OdbcAdapter {
public:
    [[nodiscard]] const Dialect& dialect() const override {
        static constexpr Dialect traits{.hasSchemas = true, .canAddForeignKeys = true};
        return traits;
    }
    /// A login whose language is day-first would read 2024-03-01 as 3 January when it converts text to datetime.
    [[nodiscard]] std::string sessionSettings() const override { return "SET DATEFORMAT ymd"; }
    /// Syntax, name resolution and permission errors, which share the state 42000 with some that quote a value.
    [[nodiscard]] std::string_view valueFreeErrors() const override {
        return "102 156 207 208 229 230 262 297 300 916 1088 1205 2557 2714 2760 3701 3726 4060 4104 15247";
    }

    /// Every other isolation level above READ COMMITTED holds shared locks until the transaction ends.
    Result<bool> beginSnapshot(Connection& connection) const override {
        const bool isAllowed = MW_TRY(connection.queryValue(
                                   "SELECT snapshot_isolation_state FROM sys.databases WHERE name = DB_NAME()")) == "1";
        connection.rollBack();
        MW_TRY(connection.execute(
            std::format("SET TRANSACTION ISOLATION LEVEL {}", isAllowed ? "SNAPSHOT" : "READ COMMITTED")));
        return isAllowed;
    }
    /// All replicas of a database in an availability group share its group_database_id.
    Result<std::string> readIdentity(Connection& connection) const override {
        return connection.queryValue(
            "SELECT coalesce(CONVERT(nvarchar(400), group_database_id), concat(@@SERVERNAME, '/', name)) "
            "FROM sys.databases WHERE name = DB_NAME()");
    }
    Result<std::vector<TableMetadata>> describeTables(Connection& connection,
                                                      const CatalogReader& readDriverCatalog) const override {
        std::vector<TableMetadata> relations = MW_TRY(readDriverCatalog());
        for (TableMetadata& metadata : relations) {
            for (Column& column : metadata.columns)
                column.hasUniqueNull = std::ranges::contains(metadata.uniqueKeys, std::vector{column.name});
        }
        // The type 189 is rowversion.
        const Connection::Rows rows = MW_TRY(connection.query(
            "SELECT SCHEMA_NAME(t.schema_id), t.name, c.name, CAST(c.is_identity AS int), CAST(c.is_computed AS int), "
            "d.definition FROM sys.tables t JOIN sys.columns c ON c.object_id = t.object_id LEFT JOIN "
            "sys.computed_columns d ON d.object_id = c.object_id AND d.column_id = c.column_id WHERE c.is_identity = 1 "
            "OR c.is_computed = 1 OR c.system_type_id = 189 OR COLUMNPROPERTY(c.object_id, c.name, "
            "'GeneratedAlwaysType') > 0"));
        for (const std::vector<std::string>& row : rows) {
            const auto [metadata, column] = findColumn(relations, row[0], row[1], row[2]);
            if (column == nullptr)
                continue;
            column->isAutoIncrement = row[3] == "1";
            column->isGenerated = !column->isAutoIncrement;
            if (row[4] != "1")
                continue;
            column->generatedFrom = findMentionedColumns(row[5], Engine::Odbc, metadata->columns);
            // Without VIEW DEFINITION the expression is null, and any column may be an input.
            for (const Column& other : row[5].empty() ? metadata->columns : std::span<const Column>()) {
                if (&other != column)
                    column->generatedFrom.push_back(other.name);
            }
        }
        return relations;
    }

    void correctTypeNames(OdbcTypes& types) const override {
        types.setName(SQL_WLONGVARCHAR, "nvarchar(max)");
        types.setName(SQL_LONGVARBINARY, "varbinary(max)");
        types.setName(SQL_TYPE_TIMESTAMP, "datetime2");
    }
    [[nodiscard]] std::string getTypeName(const Column& column, bool isInKey, const OdbcTypes& types) const override {
        if (column.type == ColumnType::Timestamp && column.hasTimeZone)
            return "datetimeoffset";
        if (column.syntax == TextSyntax::Time || column.syntax == TextSyntax::Uuid)
            return column.syntax == TextSyntax::Time ? "time" : "uniqueidentifier";
        return types.getTypeName(column, isInKey);
    }
    /// CREATE SCHEMA must be the only statement in its batch.
    Status createSchema(Connection& connection, const std::string& name) const override {
        return connection.execute(std::format("IF SCHEMA_ID({}) IS NULL EXEC({})", toUnicodeLiteral(name),
                                              toUnicodeLiteral("CREATE SCHEMA " + connection.quote(name))));
    }
    [[nodiscard]] bool hasUniqueNulls() const override { return true; }
    /// A filtered index admits any number of nulls, but a foreign key cannot refer to it.
    Result<bool> addNullableKey(Connection& connection, const TableMetadata& table, const std::vector<std::string>& key,
                                bool isReferenced) const override {
        const std::string columns = connection.quoteAll(key);
        const std::string isSet =
            joinStrings(key, [&](const std::string& name) { return connection.quote(name) + " IS NOT NULL"; }, " AND ");
        if (isReferenced && MW_TRY(connection.queryValue(std::format(
                                       "SELECT TOP 1 1 FROM {} WHERE NOT ({}) GROUP BY {} HAVING count(*) > 1",
                                       table.sql, isSet, columns)))
                                .empty()) {
            MW_TRY(connection.execute(std::format("ALTER TABLE {} ADD UNIQUE ({})", table.sql, columns)));
            return true;
        }
        const auto number = std::ranges::find(table.uniqueKeys, key) - table.uniqueKeys.begin() + 1;
        MW_TRY(connection.execute(
            std::format("CREATE UNIQUE INDEX unique_key_{} ON {} ({}) WHERE {}", number, table.sql, columns, isSet)));
        return false;
    }

    Result<ReloadSteps> emptyTables(Connection& connection, std::span<const DestinationTable> targets) const override {
        ReloadSteps steps;
        for (const DestinationTable& target : targets) {
            const std::string objectId = "OBJECT_ID(" + toUnicodeLiteral(target.metadata.sql) + ")";
            if (MW_TRY(connection.queryValue("SELECT OBJECTPROPERTY(" + objectId + ", 'TableTemporalType')")) == "2")
                return makeHistoryError(target.metadata.name,
                                        MessageTemplate::tr("Turn SYSTEM_VERSIONING off, or make a new copy."));
            for (const std::vector<std::string>& trigger : MW_TRY(connection.query(
                     "SELECT name FROM sys.triggers WHERE is_disabled = 0 AND parent_id = " + objectId))) {
                const auto makeStatement = [&](std::string_view action) {
                    return std::format("ALTER TABLE {} {} TRIGGER {}", target.metadata.sql, action,
                                       connection.quote(trigger[0]));
                };
                MW_TRY(connection.execute(makeStatement("DISABLE")));
                steps.afterRows.push_back(makeStatement("ENABLE"));
            }
        }
        MW_TRY(deleteRows(connection, targets));
        return steps;
    }
    [[nodiscard]] std::string getIdentityInsert(const DestinationTable& table, bool isAllowed) const override {
        if (table.origin != DestinationTable::Origin::Existing ||
            std::ranges::none_of(table.metadata.columns, &Column::isAutoIncrement))
            return {};
        return "SET IDENTITY_INSERT " + table.metadata.sql + (isAllowed ? " ON" : " OFF");
    }
    /// These two types read ISO 8601 alike in every language, and accept seven fractional digits.
    [[nodiscard]] std::string getParameter(const Column& column, bool /*isReload*/) const override {
        if (column.type != ColumnType::Timestamp)
            return "?";
        return column.hasTimeZone ? "CAST(? AS datetimeoffset)" : "CAST(? AS datetime2)";
    }
    [[nodiscard]] std::string_view utcOffsetSuffix() const override { return ":00"; }
    /// The first statement lowers the identity value, and the second raises it to the largest key.
    Status finishLoad(Connection& connection, std::span<const DestinationTable> targets,
                      Connection* /*source*/) const override {
        for (const DestinationTable& target : targets) {
            if (target.origin != DestinationTable::Origin::Existing || !target.hasMaskedAutoIncrement())
                continue;
            for (const char* arguments : {"RESEED, 0", "RESEED"})
                MW_TRY(connection.execute(std::format("DBCC CHECKIDENT ({}, {}) WITH NO_INFOMSGS",
                                                      toUnicodeLiteral(target.metadata.sql), arguments)));
        }
        return {};
    }
};

} // namespace

const OdbcAdapter& getSqlServerAdapter() {
    static const SqlServerAdapter adapter;
    return adapter;
}

} // namespace mw::db
