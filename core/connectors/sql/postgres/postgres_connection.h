#pragma once

#include "core/connectors/sql/connection.h"
#include "core/platform/socket_interrupter.h"

struct pg_conn;
struct pg_result;
struct pg_cancel;

namespace mw::db {

/// The statements that configure a transaction that has just begun. No setting outlives the transaction.
std::string getPostgresTransactionSettings(Access access);

/// Runs every statement in a transaction that it begins on demand, and changes no session state, so that a pooler can
/// hand the server connection to another client afterwards. Only an explicit `COMMIT` commits.
class PostgresConnection final : public Connection {
public:
    using Reply = std::unique_ptr<pg_result, void (*)(pg_result*)>;

    static Result<std::unique_ptr<PostgresConnection>> connect(const Address& address, Access access);
    ~PostgresConnection() override;

    [[nodiscard]] Engine engine() const override { return Engine::Postgres; }
    [[nodiscard]] const Dialect& dialect() const override { return getPostgresDialect(); }
    [[nodiscard]] std::string product() const override;
    Result<std::string> readIdentity() override { return queryValue(identityQuery); }
    Status execute(const std::string& sql) override;
    Result<std::unique_ptr<RowStream>> openStream(const std::string& select) override;
    Result<bool> beginSnapshot() override;
    void rollBack() override;
    void interrupt() override;
    bool isAlive() override;
    Result<std::vector<TableMetadata>> describeTables() override;
    Result<Schema> describeQuery(const std::string& select) override;
    [[nodiscard]] std::string formatLiteral(const Column& column, const Cell& cell) const override;

    [[nodiscard]] std::string serverVersion() const;
    /// Returns the result of the last statement in `sql`.
    Result<Reply> executeForResult(const std::string& sql);
    /// Requires that `execute` has started a COPY FROM STDIN.
    Status putCopyData(std::string_view bytes);
    Status endCopy();
    /// The SQLSTATE of the last failure.
    [[nodiscard]] const std::string& lastState() const { return lastState_; }

    /// Clones of a cluster share its system identifier, but not its start time.
    static constexpr const char* identityQuery =
        "SELECT extract(epoch FROM pg_postmaster_start_time()) || '/' || current_database()";

private:
    class CopyOut;

    explicit PostgresConnection(pg_conn* handle);
    Result<Reply> checkResult(pg_result* result);
    Failure makeServerError(const pg_result* result);
    Status ensureTransaction();
    Status finishCopy();

    std::unique_ptr<pg_conn, void (*)(pg_conn*)> handle_;
    std::unique_ptr<pg_cancel, void (*)(pg_cancel*)> cancel_;
    platform::SocketInterrupter socket_;
    std::string lastState_;
    Access access_ = Access::ReadOnly;
    bool isSnapshot_ = false;
};

} // namespace mw::db
