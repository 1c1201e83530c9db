#pragma once

#include "core/common/progress.h"
#include "core/connectors/sql/address.h"
#include "core/connectors/sql/dialect.h"
#include "core/table/batch.h"
#include "core/table/table_metadata.h"

#include <functional>
#include <thread>

// An engine's own message is passed on only where it cannot quote a row.
namespace mw::db {

/// A batch ends at the first of these limits, so the same rows always form the same batches.
constexpr std::size_t maxBatchRows = 2048;
constexpr std::size_t maxBatchBytes = std::size_t{512} << 10;

/// The undecoded rows of one statement. It must not outlive its connection, which can run no other statement meanwhile.
class RowStream {
public:
    virtual ~RowStream() = default;

    [[nodiscard]] virtual std::size_t columnCount() const = 0;
    /// Fills `bytes`, `marks` and `rows` of the empty `batch`. `rows` is 0 only at the end of the stream.
    virtual Status fill(Batch& batch) = 0;
};

enum class Access : std::uint8_t { ReadOnly, ReadWrite };

/// Reads and writes in UTF-8, ISO dates and UTC, for one thread at a time. Closing it rolls back what is not committed.
class Connection {
public:
    using Rows = std::vector<std::vector<std::string>>;

    static Result<std::unique_ptr<Connection>> open(const Address& address, Access access);
    virtual ~Connection() = default;

    [[nodiscard]] virtual Engine engine() const = 0;
    [[nodiscard]] virtual const Dialect& dialect() const = 0;
    /// The product and its version.
    [[nodiscard]] virtual std::string product() const = 0;
    /// A string that is equal for all connections to this database, under any address, and differs for any other
    /// database.
    virtual Result<std::string> readIdentity() = 0;

    virtual Status execute(const std::string& sql) = 0;
    virtual Result<std::unique_ptr<RowStream>> openStream(const std::string& select) = 0;
    /// Makes every later read see the data as it is now. Returns false if the engine cannot do that without blocking
    /// writers, in which case reads see committed rows.
    virtual Result<bool> beginSnapshot() = 0;
    /// Aborts the running call. Callable from any thread. Afterwards the connection can only be closed.
    virtual void interrupt() = 0;
    virtual bool isAlive() = 0;
    /// Ends the current transaction, which releases its locks and returns a pooler's server connection.
    virtual void rollBack() {}

    /// All tables and views except the system catalog.
    virtual Result<std::vector<TableMetadata>> describeTables() = 0;
    /// Returns the result columns of `select` without executing it.
    virtual Result<Schema> describeQuery(const std::string& select) = 0;

    [[nodiscard]] virtual std::string quote(std::string_view name) const;
    /// The SELECT expression that returns the exact value of `column`.
    [[nodiscard]] virtual std::string getSelectExpression(const Column& column) const { return quote(column.name); }
    /// `cell` as an SQL literal that compares like a value of `column`.
    [[nodiscard]] virtual std::string formatLiteral(const Column& column, const Cell& cell) const;

    [[nodiscard]] std::string quoteAll(const std::vector<std::string>& names) const;
    /// Returns all rows of `select`, which must be few. A null becomes an empty string.
    Result<Rows> query(const std::string& select);
    /// The first row; empty if there is none.
    Result<std::vector<std::string>> queryRow(const std::string& select);
    /// The first value of the first row; empty if there is none.
    Result<std::string> queryValue(const std::string& select);

protected:
    [[nodiscard]] Result<Rows> readAllRows(RowStream& stream) const;
};

/// Returns the result of `connect`, and logs its duration and any error code.
Result<std::unique_ptr<Connection>>
logConnectionAttempt(const std::function<Result<std::unique_ptr<Connection>>()>& connect);

/// Decodes a `batch` that a row stream of `engine` has filled. Thread-safe.
Status decodeRows(Engine engine, const Schema& schema, Batch& batch);

/// Starts a thread that interrupts `connection` when `progress` is cancelled. Both must outlive the thread.
[[nodiscard]] std::jthread interruptOnCancel(Connection& connection, const Progress* progress);

Failure makeConnectError(std::string_view reason, bool lacksPassword);
Failure makeConnectionLostError();
Failure makeNotAQueryError();
Failure makeRowSizeError();

} // namespace mw::db
