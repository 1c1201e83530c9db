#include "core/connectors/sql/postgres/postgres_connection.h"

#include "core/common/limits.h"
#include "core/connectors/sql/postgres/postgres_catalog.h"
#include "core/connectors/sql/sql_text.h"
#include "core/text/ascii.h"

#include <libpq-fe.h>
#include <re2/re2.h>

#include <map>

namespace mw::db {
namespace {

std::string getErrorField(const PGresult* result, int field) {
    const char* text = PQresultErrorField(result, field);
    return text != nullptr ? text : "";
}

MessageTemplate describeSqlState(const std::string& state) {
    static const std::map<std::string_view, MessageTemplate> meanings{
        {"22001", MessageTemplate::tr("a value is too long")},
        {"22003", MessageTemplate::tr("a number is out of range")},
        {"22021", MessageTemplate::tr("a text has a NUL, or bytes that are not valid in its encoding")},
        {"23502", MessageTemplate::tr("a null is in a NOT NULL column")},
        {"23503", MessageTemplate::tr("a row refers to a key that is missing")},
        {"23505", MessageTemplate::tr("two rows have the same key")},
        {"23514", MessageTemplate::tr("a row fails a check")}};
    if (const auto found = meanings.find(state); found != meanings.end())
        return found->second;
    return state.starts_with("22") ? MessageTemplate::tr("a value does not fit its type")
                                   : MessageTemplate::tr("it refused a row");
}

} // namespace

class PostgresConnection::CopyOut final : public RowStream {
public:
    CopyOut(PostgresConnection& connection, std::size_t columns) : connection_(&connection), columns_(columns) {}
    ~CopyOut() override {
        if (!isFinished_)
            connection_->interrupt();
    }

    [[nodiscard]] std::size_t columnCount() const override { return columns_; }

    Status fill(Batch& batch) override {
        while (!isFinished_ && batch.rowCount < maxBatchRows && batch.bytes.size() < maxBatchBytes) {
            char* line = nullptr;
            const int size = PQgetCopyData(connection_->handle_.get(), &line, 0);
            const std::unique_ptr<char, void (*)(void*)> owned(line, PQfreemem);
            isFinished_ = size < 0;
            if (isFinished_)
                return connection_->finishCopy();
            if (static_cast<std::size_t>(size) > 2 * limits::maxRowBytes)
                return makeRowSizeError();
            batch.bytes.append({line, static_cast<std::size_t>(size)});
            ++batch.rowCount;
        }
        return {};
    }

private:
    PostgresConnection* connection_;
    std::size_t columns_;
    bool isFinished_ = false;
};

PostgresConnection::PostgresConnection(pg_conn* handle) : handle_(handle, PQfinish), cancel_(nullptr, PQfreeCancel) {}

Result<std::unique_ptr<PostgresConnection>> PostgresConnection::connect(const Address& address, Access access) {
    // The URL's own parameters override the defaults that precede it.
    std::vector<const char*> names{"connect_timeout",  "keepalives_idle", "keepalives_interval",
                                   "keepalives_count", "dbname",          "password"};
    std::vector<const char*> values{"10", "30", "10", "3", address.location.c_str(), address.password.c_str()};
    for (const auto& [name, value] : address.secrets) {
        names.push_back(name.c_str());
        values.push_back(value.c_str());
    }
    names.push_back(nullptr);
    values.push_back(nullptr);
    PGconn* handle = PQconnectdbParams(names.data(), values.data(), 1);
    std::unique_ptr<PostgresConnection> connection(new PostgresConnection(handle));
    if (PQstatus(handle) != CONNECTION_OK) {
        const std::string_view reason = PQerrorMessage(handle);
        return makeConnectError(reason,
                                PQconnectionNeedsPassword(handle) != 0 || reason.contains("password authentication"));
    }
    // A notice from a trigger or a function may quote a row.
    PQsetNoticeReceiver(handle, [](void*, const PGresult*) {}, nullptr);
    connection->cancel_.reset(PQgetCancel(handle));
    connection->socket_ = platform::SocketInterrupter(PQsocket(handle));
    connection->access_ = access;
    // A pooler in statement mode rejects the first transaction, and its message says why.
    if (const Status begun = connection->ensureTransaction(); !begun && begun.error().code() == ErrorCode::DatabaseLost)
        return makeConnectError(PQerrorMessage(handle), false);
    MW_TRY(connection->ensureTransaction());
    return connection;
}

Status PostgresConnection::ensureTransaction() {
    const PGTransactionStatusType status = PQtransactionStatus(handle_.get());
    // A snapshot and a load must not continue in another transaction.
    const bool restarts = status == PQTRANS_INERROR && access_ == Access::ReadOnly && !isSnapshot_;
    if (status != PQTRANS_IDLE && !restarts)
        return {};
    const std::string sql =
        std::string(restarts ? "ROLLBACK; " : "") + "BEGIN; " + getPostgresTransactionSettings(access_);
    MW_TRY(checkResult(PQexec(handle_.get(), sql.c_str())));
    return {};
}

// A pooler discards a server connection whose client disconnects within a transaction.
PostgresConnection::~PostgresConnection() {
    PostgresConnection::rollBack();
}

void PostgresConnection::rollBack() {
    const PGTransactionStatusType status = PQtransactionStatus(handle_.get());
    if (status == PQTRANS_INTRANS || status == PQTRANS_INERROR)
        PQclear(PQexec(handle_.get(), "ROLLBACK"));
}

Result<bool> PostgresConnection::beginSnapshot() {
    rollBack();
    isSnapshot_ = true;
    MW_TRY(ensureTransaction());
    return true;
}

std::string getPostgresTransactionSettings(Access access) {
    // With row security off, a table whose policy would hide rows is an error. Scans keep the stored order.
    // PgBouncer would not clear an application name that is given at connection time.
    return std::string(access == Access::ReadOnly ? "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY; "
                                                  : "") +
           R"(SET LOCAL client_encoding = 'UTF8'; SET LOCAL TimeZone = 'UTC'; SET LOCAL DateStyle = 'ISO, MDY';
    SET LOCAL IntervalStyle = 'postgres'; SET LOCAL extra_float_digits = 3; SET LOCAL bytea_output = 'hex';
    SET LOCAL lc_monetary = 'C'; SET LOCAL standard_conforming_strings = on; SET LOCAL row_security = off;
    SET LOCAL statement_timeout = 0; SET LOCAL idle_in_transaction_session_timeout = 0;
    SET LOCAL synchronize_seqscans = off; SET LOCAL max_parallel_workers_per_gather = 0;
    SET LOCAL client_min_messages = error;
    SELECT set_config('application_name', coalesce(nullif(current_setting('application_name'), ''), 'maskwright'), true),
        count(set_config(name, '0', true)) FROM unnest('{jit,transaction_timeout}'::text[]) name
    WHERE current_setting(name, true) IS NOT NULL)";
}

std::string PostgresConnection::product() const {
    const std::string version = serverVersion();
    return "PostgreSQL " + version.substr(0, version.find(' '));
}

std::string PostgresConnection::serverVersion() const {
    const char* version = PQparameterStatus(handle_.get(), "server_version");
    return version != nullptr ? version : "";
}

Failure PostgresConnection::makeServerError(const PGresult* result) {
    lastState_ = getErrorField(result, PG_DIAG_SQLSTATE);
    const std::string group = lastState_.substr(0, 2);
    if (PQstatus(handle_.get()) != CONNECTION_OK || lastState_.empty() || group == "08" ||
        lastState_.starts_with("57P"))
        return makeConnectionLostError();
    if (lastState_ == "53200" && getErrorField(result, PG_DIAG_MESSAGE_HINT).contains("max_locks_per_transaction"))
        return makeError(
            ErrorCode::DatabaseLocks,
            MessageTemplate::tr("PostgreSQL ran out of locks, because the job holds one for each table, index and "
                                "sequence until it commits. Raise max_locks_per_transaction on this server and restart "
                                "it, or copy fewer tables in one job."));
    if (isInWordList(group, "0A 25 28 2B 3D 3F 40 42 53 54 55 57 58"))
        return makeError(ErrorCode::DatabaseFailed, MessageTemplate::tr("PostgreSQL says: %1 (state %2)."),
                         getErrorField(result, PG_DIAG_MESSAGE_PRIMARY), lastState_);
    static const RE2 pattern(R"(^COPY [^\n:]*, line (\d+)(?:, column ([^\n:]*):)?)");
    std::string row;
    std::string column;
    RE2::PartialMatch(getErrorField(result, PG_DIAG_CONTEXT), pattern, &row, &column);
    std::vector<Message> parts{{MessageTemplate::tr("state %1"), lastState_}};
    const auto add = [&](MessageTemplate text, const std::string& name) {
        if (!name.empty())
            parts.emplace_back(text, quoteName(name));
    };
    add(MessageTemplate::tr("table %1"), getErrorField(result, PG_DIAG_TABLE_NAME));
    add(MessageTemplate::tr("column %1"), column.empty() ? getErrorField(result, PG_DIAG_COLUMN_NAME) : column);
    add(MessageTemplate::tr("constraint %1"), getErrorField(result, PG_DIAG_CONSTRAINT_NAME));
    if (!row.empty())
        parts.emplace_back(MessageTemplate::tr("row %1"), row);
    return makeError(ErrorCode::DatabaseRefused, MessageTemplate::tr("PostgreSQL says that %1 (%2)."),
                     describeSqlState(lastState_), Message::join(std::move(parts)));
}

Result<PostgresConnection::Reply> PostgresConnection::checkResult(PGresult* result) {
    Reply reply(result, PQclear);
    const ExecStatusType status = PQresultStatus(result);
    if (status == PGRES_FATAL_ERROR || status == PGRES_BAD_RESPONSE)
        return makeServerError(result);
    return reply;
}

Result<PostgresConnection::Reply> PostgresConnection::executeForResult(const std::string& sql) {
    MW_TRY(ensureTransaction());
    return checkResult(PQexec(handle_.get(), sql.c_str()));
}

Status PostgresConnection::execute(const std::string& sql) {
    MW_TRY(executeForResult(sql));
    return {};
}

Result<std::unique_ptr<RowStream>> PostgresConnection::openStream(const std::string& select) {
    MW_TRY(ensureTransaction());
    // With parameters, even none, the server takes only one statement.
    const std::string copy = "COPY (" + select + "\n) TO STDOUT";
    const Reply reply =
        MW_TRY(checkResult(PQexecParams(handle_.get(), copy.c_str(), 0, nullptr, nullptr, nullptr, nullptr, 0)));
    if (PQresultStatus(reply.get()) != PGRES_COPY_OUT)
        return makeNotAQueryError();
    return std::make_unique<CopyOut>(*this, PQnfields(reply.get()));
}

Status PostgresConnection::finishCopy() {
    if (PQstatus(handle_.get()) != CONNECTION_OK)
        return makeConnectionLostError();
    const Result<Reply> reply = checkResult(PQgetResult(handle_.get()));
    if (reply && PQresultStatus(reply->get()) != PGRES_COMMAND_OK)
        return makeConnectionLostError();
    PQclear(PQgetResult(handle_.get()));
    return reply ? Status() : Failure(reply.error());
}

Status PostgresConnection::putCopyData(std::string_view bytes) {
    // libpq buffers any number of bytes for a closed socket, and detects the failure only on a read.
    if (PQputCopyData(handle_.get(), bytes.data(), static_cast<int>(bytes.size())) == 1 &&
        PQconsumeInput(handle_.get()) == 1)
        return {};
    MW_TRY(finishCopy());
    return makeConnectionLostError();
}

Status PostgresConnection::endCopy() {
    PQputCopyEnd(handle_.get(), nullptr);
    return finishCopy();
}

void PostgresConnection::interrupt() {
    socket_.shutDown();
    // The server notices a closed socket only when it next writes, which may be hours into an index or a sort.
    std::array<char, 256> reason{};
    PQcancel(cancel_.get(), reason.data(), reason.size());
}

bool PostgresConnection::isAlive() {
    return PQtransactionStatus(handle_.get()) != PQTRANS_ACTIVE && checkResult(PQexec(handle_.get(), "")).has_value();
}

Result<std::vector<TableMetadata>> PostgresConnection::describeTables() {
    return describePostgresTables(*this);
}

Result<Schema> PostgresConnection::describeQuery(const std::string& select) {
    MW_TRY(ensureTransaction());
    MW_TRY(checkResult(PQprepare(handle_.get(), "", select.c_str(), 0, nullptr)));
    const Reply reply = MW_TRY(checkResult(PQdescribePrepared(handle_.get(), "")));
    std::vector<PostgresField> fields;
    for (int field = 0; field < PQnfields(reply.get()); ++field)
        fields.push_back({PQfname(reply.get(), field), PQftype(reply.get(), field), PQfmod(reply.get(), field)});
    return describePostgresFields(*this, fields);
}

std::string PostgresConnection::formatLiteral(const Column& column, const Cell& cell) const {
    return "CAST(" + (cell.kind == CellKind::Null ? "NULL" : quoteWith(cell.text(), '\'')) + " AS " +
           column.declaredType + ")";
}

} // namespace mw::db
