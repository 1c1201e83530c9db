#pragma once

#include "core/connectors/sql/connection.h"
#include "core/platform/file_status.h"

#include <atomic>
#include <set>

struct sqlite3;
struct sqlite3_stmt;

namespace mw::db {

/// A steward's SQLite file, which must exist. Its triggers never fire.
class SqliteConnection final : public Connection {
public:
    using Statement = std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)>;

    static Result<std::unique_ptr<SqliteConnection>> connect(const Address& address, Access access);

    [[nodiscard]] Engine engine() const override { return Engine::Sqlite; }
    [[nodiscard]] const Dialect& dialect() const override { return getSqliteDialect(); }
    [[nodiscard]] std::string product() const override;
    Result<std::string> readIdentity() override;
    Status execute(const std::string& sql) override;
    Result<std::unique_ptr<RowStream>> openStream(const std::string& select) override;
    Result<bool> beginSnapshot() override;
    void interrupt() override;
    bool isAlive() override { return !isInterrupted_ && checkIsUnchanged(); }
    Result<std::vector<TableMetadata>> describeTables() override;
    Result<Schema> describeQuery(const std::string& select) override;

    [[nodiscard]] sqlite3* handle() const { return handle_.get(); }
    Result<Statement> prepare(const std::string& sql);
    /// Whether a collation that only the application defines is replaced by a comparison of bytes, as it is by default.
    void substituteCollations(bool isEnabled);
    /// The collations that statements have needed a substitute for since the last call of `substituteCollations`.
    [[nodiscard]] const std::set<std::string>& substitutedCollations() const { return substitutedCollations_; }
    /// The error of the last SQLite call.
    [[nodiscard]] Failure makeLastError() const;

private:
    class Cursor;

    explicit SqliteConnection(sqlite3* handle);
    /// For a WAL database in a directory where the shared-memory file cannot be created.
    Status reopenWithoutLocks();
    /// Fails if the connection holds no locks and another process has written to the database.
    [[nodiscard]] Status checkIsUnchanged() const;

    std::unique_ptr<sqlite3, int (*)(sqlite3*)> handle_;
    std::atomic<bool> isInterrupted_ = false;
    std::vector<std::optional<platform::FileStatus>> statusAtOpen_; ///< Of the file and its log, if it holds no locks.
    std::set<std::string> substitutedCollations_;
};

} // namespace mw::db
