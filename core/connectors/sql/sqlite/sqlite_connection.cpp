#include "core/connectors/sql/sqlite/sqlite_connection.h"

#include "core/connectors/sql/packed_rows.h"
#include "core/connectors/sql/sqlite/sqlite_catalog.h"
#include "core/io/sqlite_database.h"

#include <QUrl>
#include <sqlite3.h>

namespace mw::db {
namespace {

void packValue(sqlite3_value* value, RowPacker& packer) {
    const int type = sqlite3_value_type(value);
    if (type == SQLITE_INTEGER) {
        packer.add(static_cast<std::int64_t>(sqlite3_value_int64(value)));
    } else if (type == SQLITE_FLOAT) {
        packer.add(sqlite3_value_double(value));
    } else if (type == SQLITE_NULL) {
        packer.addNull();
    } else {
        const void* bytes = type == SQLITE_TEXT ? sqlite3_value_text(value) : sqlite3_value_blob(value);
        packer.add(type == SQLITE_TEXT ? RowPacker::Tag::Text : RowPacker::Tag::Bytes,
                   {static_cast<const char*>(bytes), static_cast<std::size_t>(sqlite3_value_bytes(value))});
    }
}

/// Stands in for an application's own collation. It treats only identical texts as equal, so no key can collide.
int compareBytes(void* /*context*/, int leftSize, const void* left, int rightSize, const void* right) {
    return std::string_view(static_cast<const char*>(left), leftSize)
        .compare({static_cast<const char*>(right), static_cast<std::size_t>(rightSize)});
}

} // namespace

class SqliteConnection::Cursor final : public RowStream {
public:
    Cursor(const SqliteConnection& connection, Statement statement)
        : connection_(&connection),
          statement_(std::move(statement)),
          columns_(sqlite3_column_count(statement_.get())) {}

    [[nodiscard]] std::size_t columnCount() const override { return columns_; }

    Status fill(Batch& batch) override {
        for (RowPacker packer(batch); !isFinished_ && !packer.isFull();) {
            const int code = sqlite3_step(statement_.get());
            isFinished_ = code != SQLITE_ROW;
            if (isFinished_)
                return code == SQLITE_DONE ? connection_->checkIsUnchanged() : connection_->makeLastError();
            for (int column = 0; column < columns_; ++column)
                packValue(sqlite3_column_value(statement_.get(), column), packer);
            if (!packer.endRow())
                return makeRowSizeError();
        }
        return {};
    }

private:
    const SqliteConnection* connection_;
    Statement statement_;
    int columns_;
    bool isFinished_ = false;
};

SqliteConnection::SqliteConnection(sqlite3* handle) : handle_(handle, sqlite3_close_v2) {}

Result<std::unique_ptr<SqliteConnection>> SqliteConnection::connect(const Address& address, Access access) {
    constexpr int busyTimeoutMs = 10'000;
    sqlite3* handle = nullptr;
    const int code = sqlite::openHandle(address.location, access == Access::ReadOnly, handle);
    std::unique_ptr<SqliteConnection> connection(new SqliteConnection(handle));
    if (code != SQLITE_OK)
        return connection->makeLastError();
    sqlite3_busy_timeout(handle, busyTimeoutMs);
    if (access == Access::ReadOnly && !connection->execute("PRAGMA schema_version") &&
        (sqlite3_errcode(handle) == SQLITE_CANTOPEN || sqlite3_errcode(handle) == SQLITE_READONLY))
        MW_TRY(connection->reopenWithoutLocks());
    handle = connection->handle();
    connection->substituteCollations(true);
    sqlite3_db_config(handle, SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, nullptr);
    // A misspelt name in double quotes must be an error, not a string in every row.
    sqlite3_db_config(handle, SQLITE_DBCONFIG_DQS_DML, access == Access::ReadOnly ? 0 : 1, nullptr);
    return connection;
}

Status SqliteConnection::reopenWithoutLocks() {
    const std::string path = sqlite3_db_filename(handle_.get(), "main");
    // A journal means that the file is incomplete until a writer has rolled it back.
    if (platform::getFileStatus(path + "-journal").value_or({}).size > 0)
        return makeLastError();
    statusAtOpen_ = {platform::getFileStatus(path), platform::getFileStatus(path + "-wal")};
    // An immutable database ignores its log. In exclusive mode the log's index is kept in memory.
    const std::string uri = QUrl::fromLocalFile(QString::fromStdString(path)).toEncoded().toStdString() +
                            (statusAtOpen_.back() ? "?vfs=unix-none" : "?immutable=1");
    sqlite3* handle = nullptr;
    const int code =
        sqlite3_open_v2(uri.c_str(), &handle, SQLITE_OPEN_READONLY | SQLITE_OPEN_URI | SQLITE_OPEN_NOMUTEX, nullptr);
    handle_.reset(handle);
    return code == SQLITE_OK ? execute("PRAGMA locking_mode = EXCLUSIVE") : makeLastError();
}

Status SqliteConnection::checkIsUnchanged() const {
    if (statusAtOpen_.empty())
        return {};
    const std::string path = sqlite3_db_filename(handle_.get(), "main");
    if (statusAtOpen_ == std::vector{platform::getFileStatus(path), platform::getFileStatus(path + "-wal")})
        return {};
    return makeError(ErrorCode::InputChanged, MessageTemplate::tr("The file changed while it was being read."));
}

void SqliteConnection::substituteCollations(bool isEnabled) {
    for (const std::string& name : std::exchange(substitutedCollations_, {}))
        sqlite3_create_collation(handle_.get(), name.c_str(), SQLITE_UTF8, nullptr, nullptr);
    const auto substitute = [](void* self, sqlite3* handle, int /*encoding*/, const char* name) {
        static_cast<SqliteConnection*>(self)->substitutedCollations_.insert(name);
        sqlite3_create_collation(handle, name, SQLITE_UTF8, nullptr, compareBytes);
    };
    sqlite3_collation_needed(handle_.get(), this, isEnabled ? +substitute : nullptr);
}

Result<bool> SqliteConnection::beginSnapshot() {
    MW_TRY(execute("BEGIN; SELECT 1 FROM sqlite_master LIMIT 1"));
    return true;
}

Failure SqliteConnection::makeLastError() const {
    // Its messages name tables, columns and constraints. Only a function that is given a bad value repeats it.
    const std::string_view text = sqlite3_errmsg(handle_.get());
    return makeError(sqlite3_errcode(handle_.get()) == SQLITE_CONSTRAINT ? ErrorCode::DatabaseRefused
                                                                         : ErrorCode::DatabaseFailed,
                     MessageTemplate::tr("SQLite says: %1."), text.substr(0, text.find(" '")));
}

std::string SqliteConnection::product() const {
    return std::string("SQLite ") + sqlite3_libversion();
}

Result<std::string> SqliteConnection::readIdentity() {
    return platform::getFileStatus(sqlite3_db_filename(handle_.get(), "main")).value_or({}).identity;
}

Status SqliteConnection::execute(const std::string& sql) {
    if (isInterrupted_)
        return makeCancelledError();
    return sqlite3_exec(handle_.get(), sql.c_str(), nullptr, nullptr, nullptr) == SQLITE_OK ? Status()
                                                                                            : makeLastError();
}

Result<SqliteConnection::Statement> SqliteConnection::prepare(const std::string& sql) {
    sqlite3_stmt* statement = nullptr;
    if (sqlite3_prepare_v2(handle_.get(), sql.c_str(), -1, &statement, nullptr) != SQLITE_OK)
        return makeLastError();
    return Statement(statement, sqlite3_finalize);
}

Result<std::unique_ptr<RowStream>> SqliteConnection::openStream(const std::string& select) {
    Statement statement = MW_TRY(prepare(select));
    return std::make_unique<Cursor>(*this, std::move(statement));
}

void SqliteConnection::interrupt() {
    isInterrupted_ = true;
    sqlite3_interrupt(handle_.get());
}

Result<std::vector<TableMetadata>> SqliteConnection::describeTables() {
    return describeSqliteTables(*this);
}

Result<Schema> SqliteConnection::describeQuery(const std::string& select) {
    // A query that compares under a substitute would select other rows than it does in the application.
    substituteCollations(false);
    Result<Statement> prepared = prepare(select);
    substituteCollations(true);
    const Statement statement = MW_TRY(std::move(prepared));
    if (sqlite3_stmt_readonly(statement.get()) == 0)
        return makeNotAQueryError();
    Schema schema;
    for (int column = 0; column < sqlite3_column_count(statement.get()); ++column) {
        const char* declared = sqlite3_column_decltype(statement.get(), column);
        schema.push_back(
            makeSqliteColumn(sqlite3_column_name(statement.get(), column), declared != nullptr ? declared : ""));
    }
    return schema;
}

} // namespace mw::db
