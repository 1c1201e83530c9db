#pragma once

#include "core/connectors/sql/database_writer.h"
#include "core/connectors/sql/sqlite/sqlite_connection.h"

namespace mw::db {

/// Fills `batch.encoded` with each cell in its storage class. Thread-safe.
void encodeSqliteRows(const DestinationTable& target, Batch& batch);

/// Inserts encoded batches into one table. It does not outlive the connection.
///
/// SQLite reads a whole batch through a virtual table in one statement, which is much faster than binding each row.
class SqliteInserter {
public:
    static Result<std::unique_ptr<SqliteInserter>> create(SqliteConnection& connection, const DestinationTable& target);
    SqliteInserter(const SqliteInserter&) = delete;
    SqliteInserter& operator=(const SqliteInserter&) = delete;
    ~SqliteInserter();

    Status insert(const Batch& batch);

    struct Feed;

private:
    explicit SqliteInserter(SqliteConnection& connection);

    SqliteConnection* connection_;
    std::unique_ptr<Feed> feed_;
    SqliteConnection::Statement statement_;
};

} // namespace mw::db
