#include "core/connectors/sql/odbc/odbc_adapter.h"
#include "core/connectors/sql/postgres/postgres_catalog.h"
#include "core/connectors/sql/postgres/postgres_connection.h"
#include "core/connectors/sql/postgres/postgres_sequences.h"
#include "core/connectors/sql/postgres/postgres_tables.h"
#include "core/connectors/sql/sql_text.h"

namespace mw::db {
namespace {

class PostgresOdbcAdapter final : public OdbcAdapter {
public:
    [[nodiscard]] const Dialect& dialect() const override { return getPostgresDialect(); }
    /// Otherwise the driver holds a whole table in memory, changes line ends and logs statements to a file.
    [[nodiscard]] std::string driverOptions() const override {
        return ";UseDeclareFetch=1;Fetch=2048;BoolsAsChar=0;LFConversion=0;ByteaAsLongVarBinary=1;CommLog=0;Debug=0;"
               "Protocol=7.4-1";
    }
    /// The driver sets it for the session when it connects, and a pooler does not restore it.
    [[nodiscard]] std::string sessionSettings() const override { return "RESET extra_float_digits"; }
    [[nodiscard]] std::string getTransactionSettings(Access access) const override {
        return getPostgresTransactionSettings(access);
    }

    Result<bool> beginSnapshot(Connection& connection) const override {
        MW_TRY(connection.execute("SELECT 1"));
        return true;
    }
    Result<std::string> readIdentity(Connection& connection) const override {
        return connection.queryValue(PostgresConnection::identityQuery);
    }
    /// The driver knows nothing of partitions or generated columns, and makes up a size for a type that has none.
    Result<std::vector<TableMetadata>> describeTables(Connection& connection,
                                                      const CatalogReader& /*readDriverCatalog*/) const override {
        return describePostgresTables(connection);
    }

    [[nodiscard]] std::string getTypeName(const Column& column, bool /*isInKey*/,
                                          const OdbcTypes& /*types*/) const override {
        return getPostgresType(column);
    }
    Status createSchema(Connection& connection, const std::string& name) const override {
        return createPostgresSchema(connection, name);
    }
    Status dropTables(Connection& connection, const std::vector<std::string>& tables) const override {
        return connection.execute("DROP TABLE " + joinStrings(tables, std::identity()));
    }
    Result<ReloadSteps> emptyTables(Connection& connection, std::span<const DestinationTable> targets) const override {
        return ReloadSteps{MW_TRY(emptyPostgresTables(connection, targets))};
    }
    [[nodiscard]] std::string_view insertOptions() const override { return "OVERRIDING SYSTEM VALUE "; }
    Status finishLoad(Connection& connection, std::span<const DestinationTable> targets,
                      Connection* source) const override {
        MW_TRY(refreshPostgresViews(connection, targets));
        MW_TRY(setPostgresSequences(connection, targets, source));
        return {};
    }
};

} // namespace

const OdbcAdapter& getPostgresOdbcAdapter() {
    static const PostgresOdbcAdapter adapter;
    return adapter;
}

} // namespace mw::db
