#pragma once

#include "core/common/progress.h"
#include "core/common/result.h"

#include <initializer_list>
#include <memory>
#include <span>

struct sqlite3;
struct sqlite3_stmt;

// A thin wrapper of SQLite for the application's own files. Errors have the code `sqlite.damaged` or `sqlite.failed`,
// and never contain row data.
namespace mw::sqlite {

/// Opens the existing file `path` for use by one thread at a time, and returns the SQLite result code. The caller must
/// close `handle` even on failure.
int openHandle(const std::string& path, bool isReadOnly, sqlite3*& handle);

/// A prepared statement. It must not outlive its `Database`.
class Statement {
public:
    /// Resets the statement, binds `blobs` and steps once. Returns whether there is a row. `blobs` must stay valid
    /// until the next execution.
    Result<bool> execute(std::initializer_list<std::string_view> blobs = {});
    Result<bool> executeWithTexts(std::span<const std::string> texts);
    Result<bool> step();

    /// The view is valid until the next step.
    [[nodiscard]] std::string_view getBytes(int column) const;
    [[nodiscard]] std::int64_t getInteger(int column) const;

private:
    friend class Database;
    explicit Statement(sqlite3_stmt* handle);

    std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> handle_;
};

/// A connection to an existing file, used by one thread at a time. Closing it rolls back any open transaction.
class Database {
public:
    /// The connection waits for other connections' locks until `progress` is cancelled. `progress` must outlive it.
    static Result<Database> open(const std::string& path, const Progress& progress);

    Status execute(const std::string& sql);
    Result<Statement> prepare(const char* sql);
    /// Runs `sql` and returns the first column of the first row, or 0 if there is no row.
    Result<std::int64_t> queryInteger(const char* sql);

private:
    explicit Database(sqlite3* handle);

    std::unique_ptr<sqlite3, int (*)(sqlite3*)> handle_;
};

} // namespace mw::sqlite
