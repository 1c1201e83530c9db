#include "core/connectors/sql/odbc/odbc_adapter.h"
#include "core/connectors/sql/sql_text.h"
#include "core/connectors/sql/sqlite/sqlite_catalog.h"
#include "core/connectors/sql/sqlite/sqlite_writer.h"
#include "core/platform/file_status.h"

#include <format>

namespace mw::db {
namespace {

class SqliteOdbcAdapter final : public OdbcAdapter {
public:
    [[nodiscard]] const Dialect& dialect() const override { return getSqliteDialect(); }
    /// Otherwise the driver reports INTEGER columns as 32 bits wide.
    [[nodiscard]] std::string driverOptions() const override { return ";BigInt=1"; }
    [[nodiscard]] std::string sessionSettings() const override { return "PRAGMA secure_delete = ON"; }

    Result<bool> beginSnapshot(Connection& connection) const override {
        MW_TRY(connection.queryValue("SELECT count(*) FROM sqlite_master"));
        return true;
    }
    Result<std::string> readIdentity(Connection& connection) const override {
        const std::string path =
            MW_TRY(connection.queryValue("SELECT file FROM pragma_database_list WHERE name = 'main'"));
        return platform::getFileStatus(path).value_or({}).identity;
    }
    /// The driver also lists SQLite's internal tables, and omits generated columns and decimal types.
    Result<std::vector<TableMetadata>> describeTables(Connection& connection,
                                                      const CatalogReader& readDriverCatalog) const override {
        std::vector<TableMetadata> relations = MW_TRY(readDriverCatalog());
        const std::vector<TableMetadata> declared = MW_TRY(describeSqliteTables(connection));
        std::erase_if(relations, [&](const TableMetadata& metadata) {
            return !std::ranges::contains(declared, metadata.name, &TableMetadata::name);
        });
        for (TableMetadata& metadata : relations)
            metadata.columns = std::ranges::find(declared, metadata.name, &TableMetadata::name)->columns;
        return relations;
    }
    /// The driver would print a real with only 15 digits.
    [[nodiscard]] std::string getSelectExpression(const Column& column, const std::string& name) const override {
        return column.type == ColumnType::Real ? std::format("iif(typeof({0}) = 'real', quote({0}), {0})", name) : name;
    }

    [[nodiscard]] std::string getTypeName(const Column& column, bool /*isInKey*/,
                                          const OdbcTypes& /*types*/) const override {
        return getSqliteType(column);
    }
    Result<ReloadSteps> emptyTables(Connection& connection, std::span<const DestinationTable> targets) const override {
        ReloadSteps steps;
        for (const DestinationTable& target : targets) {
            for (const std::vector<std::string>& trigger : MW_TRY(connection.query(
                     "SELECT name, sql FROM sqlite_master WHERE type = 'trigger' AND tbl_name COLLATE NOCASE = " +
                     quoteWith(target.metadata.name, '\'')))) {
                MW_TRY(connection.execute("DROP TRIGGER " + connection.quote(trigger[0])));
                steps.afterRows.push_back(trigger[1]);
            }
        }
        MW_TRY(deleteRows(connection, targets));
        MW_TRY(resetSqliteCounters(connection, targets));
        return steps;
    }
    Status finishLoad(Connection& connection, std::span<const DestinationTable> targets,
                      Connection* /*source*/) const override {
        if (targets[0].origin != DestinationTable::Origin::Existing)
            return {};
        for (const std::vector<std::string>& table :
             MW_TRY(connection.query("SELECT name, sql FROM sqlite_master WHERE type = 'table'")))
            MW_TRY(rebuildFullTextIndex(connection, table[0], table[1]));
        return deleteSqliteSamples(connection);
    }
};

} // namespace

const OdbcAdapter& getSqliteOdbcAdapter() {
    static const SqliteOdbcAdapter adapter;
    return adapter;
}

} // namespace mw::db
