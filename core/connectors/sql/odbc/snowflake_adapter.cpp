#include "core/connectors/sql/odbc/odbc_adapter.h"

#include <sqlext.h>

namespace mw::db {
namespace {

class SnowflakeAdapter final : public OdbcAdapter {
public:
    [[nodiscard]] const Dialect& dialect() const override {
        static constexpr Dialect traits{.hasSchemas = true, .canAddForeignKeys = true};
        return traits;
    }
    [[nodiscard]] std::string sessionSettings() const override { return "ALTER SESSION SET TIMEZONE = 'UTC'"; }

    /// The driver reports one server name for every account. An account's locator is unique within its region.
    Result<std::string> readIdentity(Connection& connection) const override {
        return connection.queryValue(
            "SELECT CURRENT_REGION() || '/' || CURRENT_ACCOUNT() || '/' || CURRENT_DATABASE()");
    }
    /// The driver reports all three timestamp types as one.
    Result<std::vector<TableMetadata>> describeTables(Connection& connection,
                                                      const CatalogReader& readDriverCatalog) const override {
        std::vector<TableMetadata> relations = MW_TRY(readDriverCatalog());
        for (const std::vector<std::string>& row : MW_TRY(connection.query(
                 "SELECT table_schema, table_name, column_name, data_type FROM information_schema.columns "
                 "WHERE data_type IN ('TIMESTAMP_TZ', 'TIMESTAMP_LTZ')"))) {
            if (Column* column = findColumn(relations, row[0], row[1], row[2]).second) {
                column->type = ColumnType::Timestamp;
                column->declaredType = row[3];
                column->hasTimeZone = true;
            }
        }
        return relations;
    }
    /// The driver would drop the offset.
    [[nodiscard]] std::string getSelectExpression(const Column& column, const std::string& name) const override {
        return column.hasTimeZone ? "TO_VARCHAR(" + name + ", 'YYYY-MM-DD HH24:MI:SS.FF9TZH:TZM')" : name;
    }

    void correctTypeNames(OdbcTypes& types) const override { types.setName(SQL_TYPE_TIMESTAMP, "TIMESTAMP_NTZ"); }
    [[nodiscard]] std::string getTypeName(const Column& column, bool isInKey, const OdbcTypes& types) const override {
        return column.type == ColumnType::Timestamp && column.hasTimeZone ? "TIMESTAMP_TZ"
                                                                          : types.getTypeName(column, isInKey);
    }
    /// Creating a schema makes it the session's current one.
    Status createSchema(Connection& connection, const std::string& name) const override {
        const std::string current = MW_TRY(connection.queryValue("SELECT CURRENT_SCHEMA()"));
        MW_TRY(connection.execute("CREATE SCHEMA IF NOT EXISTS " + connection.quote(name)));
        return current.empty() ? Status() : connection.execute("USE SCHEMA " + connection.quote(current));
    }
    /// Snowflake has no triggers.
    Result<ReloadSteps> emptyTables(Connection& connection, std::span<const DestinationTable> targets) const override {
        MW_TRY(deleteRows(connection, targets));
        return {};
    }
    [[nodiscard]] std::string_view utcOffsetSuffix() const override { return ":00"; }
};

} // namespace

const OdbcAdapter& getSnowflakeAdapter() {
    static const SnowflakeAdapter adapter;
    return adapter;
}

} // namespace mw::db
