#pragma once

#include "core/connectors/sql/database_writer.h"

namespace mw::db {

/// Writes a new file atomically, or reloads an existing one in a single transaction.
/// The SQLite type for `column`, which is from another engine or from a file.
std::string getSqliteType(const Column& column);

/// Removes the old rows' words from the table `name`, if `definition` makes it a full-text table or index.
Status rebuildFullTextIndex(Connection& database, const std::string& name, const std::string& definition);
/// For a reload: deletes the query planner's samples of the old rows.
Status deleteSqliteSamples(Connection& database);
/// For a reload: forgets the AUTOINCREMENT counter of each emptied table in `targets` whose key is masked.
Status resetSqliteCounters(Connection& database, std::span<const DestinationTable> targets);

std::unique_ptr<DatabaseWriter> makeSqliteWriter();

} // namespace mw::db
