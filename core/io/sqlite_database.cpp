#include "core/io/sqlite_database.h"

#include <sqlite3.h>

#include <filesystem>

namespace mw::sqlite {
namespace {

Failure makeSqliteError(int code) {
    if (code == SQLITE_BUSY)
        return makeCancelledError();
    if (code == SQLITE_CORRUPT || code == SQLITE_NOTADB || code == SQLITE_ERROR)
        return makeError(ErrorCode::SqliteDamaged,
                         MessageTemplate::tr("The file is damaged, or is not in the expected format."));
    return makeError(ErrorCode::SqliteFailed, MessageTemplate::tr("The file cannot be used: %1."),
                     sqlite3_errstr(code));
}

int waitUnlessCancelled(void* progress, int /*attempts*/) {
    sqlite3_sleep(5);
    return static_cast<const Progress*>(progress)->isCancelled() ? 0 : 1;
}

} // namespace

Statement::Statement(sqlite3_stmt* handle) : handle_(handle, sqlite3_finalize) {}

Result<bool> Statement::execute(std::initializer_list<std::string_view> blobs) {
    sqlite3_reset(handle_.get());
    int index = 0;
    for (const std::string_view blob : blobs) {
        if (const int code = sqlite3_bind_blob64(handle_.get(), ++index, blob.data(), blob.size(), nullptr);
            code != SQLITE_OK)
            return makeSqliteError(code);
    }
    return step();
}

Result<bool> Statement::executeWithTexts(std::span<const std::string> texts) {
    sqlite3_reset(handle_.get());
    int index = 0;
    for (const std::string& text : texts) {
        if (const int code =
                sqlite3_bind_text64(handle_.get(), ++index, text.data(), text.size(), nullptr, SQLITE_UTF8);
            code != SQLITE_OK)
            return makeSqliteError(code);
    }
    return step();
}

Result<bool> Statement::step() {
    const int code = sqlite3_step(handle_.get());
    if (code != SQLITE_ROW && code != SQLITE_DONE)
        return makeSqliteError(code);
    return code == SQLITE_ROW;
}

std::string_view Statement::getBytes(int column) const {
    const auto* data = static_cast<const char*>(sqlite3_column_blob(handle_.get(), column));
    return {data, static_cast<std::size_t>(sqlite3_column_bytes(handle_.get(), column))};
}

std::int64_t Statement::getInteger(int column) const {
    return sqlite3_column_int64(handle_.get(), column);
}

Database::Database(sqlite3* handle) : handle_(handle, sqlite3_close_v2) {}

int openHandle(const std::string& path, bool isReadOnly, sqlite3*& handle) {
    // Memory statistics take a global lock on every allocation.
    [[maybe_unused]] static const int configured = sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
    // SQLite treats some relative names, such as ":memory:", specially.
    const std::filesystem::path file = std::filesystem::path(".") / path;
    return sqlite3_open_v2(file.c_str(), &handle,
                           (isReadOnly ? SQLITE_OPEN_READONLY : SQLITE_OPEN_READWRITE) | SQLITE_OPEN_NOMUTEX, nullptr);
}

Result<Database> Database::open(const std::string& path, const Progress& progress) {
    sqlite3* handle = nullptr;
    const int code = openHandle(path, false, handle);
    Database database(handle);
    if (code != SQLITE_OK)
        return makeSqliteError(code);
    sqlite3_busy_handler(handle, waitUnlessCancelled, const_cast<Progress*>(&progress));
    return database;
}

Status Database::execute(const std::string& sql) {
    if (const int code = sqlite3_exec(handle_.get(), sql.c_str(), nullptr, nullptr, nullptr); code != SQLITE_OK)
        return makeSqliteError(code);
    return {};
}

Result<Statement> Database::prepare(const char* sql) {
    sqlite3_stmt* handle = nullptr;
    if (const int code = sqlite3_prepare_v2(handle_.get(), sql, -1, &handle, nullptr); code != SQLITE_OK)
        return makeSqliteError(code);
    return Statement(handle);
}

Result<std::int64_t> Database::queryInteger(const char* sql) {
    Statement statement = MW_TRY(prepare(sql));
    return MW_TRY(statement.execute()) ? statement.getInteger(0) : 0;
}

} // namespace mw::sqlite
