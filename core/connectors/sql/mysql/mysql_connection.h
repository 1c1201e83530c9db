#pragma once

#include "core/connectors/sql/connection.h"
#include "core/platform/socket_interrupter.h"

#include <map>

struct st_mysql; // NOLINT(readability-identifier-naming)

namespace mw::db {

/// A connection to one database of a MariaDB or MySQL server.
class MysqlConnection final : public Connection {
public:
    static Result<std::unique_ptr<MysqlConnection>> connect(const Address& address, Access access);

    [[nodiscard]] Engine engine() const override { return Engine::Mysql; }
    [[nodiscard]] const Dialect& dialect() const override { return getMysqlDialect(); }
    [[nodiscard]] std::string product() const override;
    Result<std::string> readIdentity() override { return queryValue(identityQuery); }
    Status execute(const std::string& sql) override { return run(sql, true); }
    Result<std::unique_ptr<RowStream>> openStream(const std::string& select) override;
    Result<bool> beginSnapshot() override;
    void interrupt() override;
    bool isAlive() override;
    Result<std::vector<TableMetadata>> describeTables() override;
    Result<Schema> describeQuery(const std::string& select) override;
    [[nodiscard]] std::string quote(std::string_view name) const override;
    [[nodiscard]] std::string getSelectExpression(const Column& column) const override;
    [[nodiscard]] std::string formatLiteral(const Column& column, const Cell& cell) const override;

    [[nodiscard]] bool isMariaDb() const;
    [[nodiscard]] const std::string& connectionId() const { return connectionId_; }
    [[nodiscard]] bool supportsVectorType() const;
    /// Makes later errors report `finalName` wherever the server's message has `temporaryName`.
    void addNameAlias(std::string temporaryName, std::string finalName);
    /// Executes `sql`, which contains row values that no error may quote. Fails if the server rounds or truncates a
    /// value.
    Status insert(std::string_view sql);

    static constexpr const char* identityQuery = "SELECT concat_ws('/', @@hostname, @@port, @@datadir, database())";
    /// The SQL mode is strict, but accepts what a laxer server has stored. A snapshot's connection may be idle for
    /// hours while the destination builds an index. Each product skips the other's executable comment.
    static constexpr const char* sessionSettings =
        "SET time_zone = '+00:00', sql_mode = 'STRICT_ALL_TABLES,NO_AUTO_VALUE_ON_ZERO,ALLOW_INVALID_DATES', "
        "net_write_timeout = 86400, wait_timeout = 604800, sql_select_limit = 18446744073709551615, "
        "sql_quote_show_create = 1, sql_safe_updates = 0 /*!50708 , max_execution_time = 0 */ "
        "/*M!100300 , max_statement_time = 0, idle_transaction_timeout = 0, idle_readonly_transaction_timeout = 0 */";
    /// The numbers of errors whose messages name only privileges, tables, columns, constraints and limits.
    static constexpr std::string_view valueFreeErrors = "1021 1044 1048 1054 1114 1142 1143 1146 1153 1205 1213 1227 "
                                                        "1264 1265 1290 1317 1356 1364 1406 1412 1449 1792 1969 3024 "
                                                        "3819 4025";

private:
    class Cursor;

    MysqlConnection();
    Status run(std::string_view sql, bool includesMessage);
    [[nodiscard]] Failure makeServerError(unsigned number, std::string_view text, bool includesMessage) const;
    [[nodiscard]] std::string replaceTemporaryNames(std::string_view text) const;
    Failure makeLastError(bool includesMessage);
    Failure makeReadError();

    std::unique_ptr<st_mysql, void (*)(st_mysql*)> handle_;
    platform::SocketInterrupter socket_;
    Address address_;
    std::string connectionId_;
    /// In descending order, so that a name is replaced before any prefix of it.
    std::map<std::string, std::string, std::greater<>> finalNames_;
};

/// Appends `cell` to `out` as an SQL literal for `column`.
void appendMysqlLiteral(Buffer& out, const Column& column, const Cell& cell);

} // namespace mw::db
