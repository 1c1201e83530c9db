#include "core/connectors/sql/mysql/mysql_catalog.h"
#include "core/connectors/sql/mysql/mysql_connection.h"
#include "core/connectors/sql/mysql/mysql_triggers.h"
#include "core/connectors/sql/odbc/odbc_adapter.h"
#include "core/connectors/sql/sql_text.h"

#include <sqlext.h>

namespace mw::db {
namespace {

class MysqlOdbcAdapter final : public OdbcAdapter {
public:
    [[nodiscard]] const Dialect& dialect() const override { return getMysqlDialect(); }
    [[nodiscard]] bool canRefetchValues() const override { return false; }
    [[nodiscard]] std::string sessionSettings() const override {
        return std::string(MysqlConnection::sessionSettings) + ", foreign_key_checks = 0";
    }
    [[nodiscard]] std::string_view valueFreeErrors() const override { return MysqlConnection::valueFreeErrors; }

    Result<bool> beginSnapshot(Connection& connection) const override {
        MW_TRY(connection.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ"));
        MW_TRY(connection.execute("START TRANSACTION WITH CONSISTENT SNAPSHOT, READ ONLY"));
        return true;
    }
    Result<std::string> readIdentity(Connection& connection) const override {
        return connection.queryValue(MysqlConnection::identityQuery);
    }
    Result<std::vector<TableMetadata>> describeTables(Connection& connection,
                                                      const CatalogReader& /*readDriverCatalog*/) const override {
        return describeMysqlTables(connection);
    }
    [[nodiscard]] std::string getSelectExpression(const Column& column, const std::string& /*name*/) const override {
        return getMysqlSelectExpression(column);
    }

    void correctTypeNames(OdbcTypes& types) const override {
        types.setName(SQL_WLONGVARCHAR, "longtext");
        types.setName(SQL_LONGVARBINARY, "longblob");
        types.setName(SQL_TYPE_TIMESTAMP, "datetime(6)");
        types.setName(SQL_WVARCHAR, "varchar");
        types.setName(SQL_BIT, "boolean");
    }
    Result<ReloadSteps> emptyTables(Connection& connection, std::span<const DestinationTable> targets) const override {
        const MessageTemplate advice = MessageTemplate::tr("Use a mysql:// address, which recreates the table.");
        if (const std::vector<MysqlObject> triggers = MW_TRY(readMysqlTriggers(connection, targets)); !triggers.empty())
            return makeTriggerError(triggers[0].table, advice);
        ReloadSteps steps;
        for (const DestinationTable& target : targets) {
            const std::string definition = MW_TRY(connection.queryRow("SHOW CREATE TABLE " + target.metadata.sql))[1];
            if (definition.contains("WITH SYSTEM VERSIONING") ||
                (target.hasMaskedAutoIncrement() && definition.contains(" DEFAULT nextval(")))
                return makeHistoryError(target.metadata.name, advice);
            // This statement commits, and sets the counter just past the largest key.
            if (target.hasMaskedAutoIncrement())
                steps.afterCommit.push_back("ALTER TABLE " + target.metadata.sql + " AUTO_INCREMENT = 1");
        }
        MW_TRY(deleteRows(connection, targets));
        return steps;
    }
    /// MySQL would take a number's digits for its bits, and accepts no zone in a timestamp's text.
    [[nodiscard]] std::string getParameter(const Column& column, bool isReload) const override {
        if (isReload && column.declaredType.starts_with("bit"))
            return "CAST(? AS UNSIGNED)";
        return isReload && column.type == ColumnType::Timestamp ? "TRIM(TRAILING '+00' FROM ?)" : "?";
    }
};

} // namespace

const OdbcAdapter& getMysqlOdbcAdapter() {
    static const MysqlOdbcAdapter adapter;
    return adapter;
}

} // namespace mw::db
