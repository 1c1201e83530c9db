#pragma once

#include "core/connectors/sql/database_writer.h"
#include "core/connectors/sql/odbc/odbc_types.h"

namespace mw::db {

/// What one product's ODBC driver needs beyond standard ODBC. The base class serves an unknown product. An adapter has
/// no state, and reaches the server only through the `Connection` that it is given.
class OdbcAdapter {
public:
    /// `dbmsName` is the driver's SQL_DBMS_NAME.
    static const OdbcAdapter& find(std::string_view dbmsName);
    virtual ~OdbcAdapter() = default;

    [[nodiscard]] virtual const Dialect& dialect() const;
    /// False for a driver that overruns its own buffer when a bound value is fetched again.
    [[nodiscard]] virtual bool canRefetchValues() const { return true; }
    /// Pairs to append to the connection string.
    [[nodiscard]] virtual std::string driverOptions() const { return {}; }
    /// A statement to run once, after connecting.
    [[nodiscard]] virtual std::string sessionSettings() const { return {}; }
    /// A statement to run at the start of each transaction.
    [[nodiscard]] virtual std::string getTransactionSettings(Access /*access*/) const { return {}; }
    /// The native numbers of errors whose messages cannot quote a row, separated by spaces.
    [[nodiscard]] virtual std::string_view valueFreeErrors() const { return {}; }

    /// See `Connection::beginSnapshot`. No transaction is open.
    virtual Result<bool> beginSnapshot(Connection& /*connection*/) const { return false; }
    /// See `Connection::identity`. Empty to use the driver's names of the server and the database.
    virtual Result<std::string> readIdentity(Connection& /*connection*/) const { return {}; }
    using CatalogReader = std::function<Result<std::vector<TableMetadata>>()>;
    /// `readDriverCatalog` describes the tables through ODBC's catalogue functions.
    virtual Result<std::vector<TableMetadata>> describeTables(Connection& /*connection*/,
                                                              const CatalogReader& readDriverCatalog) const {
        return readDriverCatalog();
    }
    /// See `Connection::selected`. `name` is the column's quoted name.
    [[nodiscard]] virtual std::string getSelectExpression(const Column& /*column*/, const std::string& name) const {
        return name;
    }

    virtual void correctTypeNames(OdbcTypes& /*types*/) const {}
    [[nodiscard]] virtual std::string getTypeName(const Column& column, bool isInKey, const OdbcTypes& types) const {
        return types.getTypeName(column, isInKey);
    }
    /// Called only for a product that has schemas. Does nothing if `name` exists.
    virtual Status createSchema(Connection& /*connection*/, const std::string& /*name*/) const { return {}; }
    /// `tables` are quoted, and each comes before those that it refers to.
    virtual Status dropTables(Connection& connection, const std::vector<std::string>& tables) const;
    /// Whether a UNIQUE constraint admits only one null, so that a nullable key needs `addNullableKey`.
    [[nodiscard]] virtual bool hasUniqueNulls() const { return false; }
    /// Adds the unique `key` to the loaded `table`, and returns whether a foreign key can refer to it.
    virtual Result<bool> addNullableKey(Connection& /*connection*/, const TableMetadata& /*table*/,
                                        const std::vector<std::string>& /*key*/, bool /*isReferenced*/) const {
        return true;
    }

    /// The statements that complete a reload.
    struct ReloadSteps {
        std::vector<std::string> afterRows;
        std::vector<std::string> afterCommit;
    };
    /// Suspends the triggers of `targets`, or fails if they would fire, and deletes their rows.
    virtual Result<ReloadSteps> emptyTables(Connection& connection, std::span<const DestinationTable> targets) const;
    /// The statement that allows or forbids explicit values in the identity column of `table`; empty if none is needed.
    [[nodiscard]] virtual std::string getIdentityInsert(const DestinationTable& /*table*/, bool /*isAllowed*/) const {
        return {};
    }
    /// What an INSERT has between its column list and VALUES.
    [[nodiscard]] virtual std::string_view insertOptions() const { return {}; }
    /// The expression that converts a text parameter to the type of `column`.
    [[nodiscard]] virtual std::string getParameter(const Column& /*column*/, bool /*isReload*/) const { return "?"; }
    /// What follows a timestamp that ends in `+00`, for a product that requires an offset's minutes.
    [[nodiscard]] virtual std::string_view utcOffsetSuffix() const { return {}; }
    /// Runs after all rows and constraints, before the commit: sets counters and refreshes derived data.
    /// `source` is null unless the job reloads from a database of the same dialect.
    virtual Status finishLoad(Connection& /*connection*/, std::span<const DestinationTable> /*targets*/,
                              Connection* /*source*/) const {
        return {};
    }

protected:
    /// Both pointers are null if `relations` has no such column.
    static std::pair<TableMetadata*, Column*> findColumn(std::vector<TableMetadata>& relations,
                                                         const std::string& schema, const std::string& table,
                                                         const std::string& column);
    /// The error for a reload of `table`, whose history or sequence would keep original values.
    static Failure makeHistoryError(const std::string& table, const Message& advice);
    /// In the reverse order of `targets`, so children go before their parents.
    static Status deleteRows(Connection& connection, std::span<const DestinationTable> targets);
};

const OdbcAdapter& getMysqlOdbcAdapter();
const OdbcAdapter& getPostgresOdbcAdapter();
const OdbcAdapter& getSnowflakeAdapter();
const OdbcAdapter& getSqliteOdbcAdapter();
const OdbcAdapter& getSqlServerAdapter();

} // namespace mw::db
