#pragma once

#include "core/connectors/sql/database.h"
#include "core/table/table_writer.h"

#include <functional>

namespace mw::db {

struct LoadedTable {
    TableMetadata metadata; ///< The source's metadata. A file has only a name and columns.
    ColumnChanges changes;
    std::vector<bool> masked;
};

/// The tables to write to a database, and the options for writing them.
struct LoadSpec {
    Address destination;
    std::shared_ptr<Database> source; ///< Null for files.
    /// For a reload, the existing destination; otherwise null.
    std::shared_ptr<Database> reloadedDatabase;
    std::vector<LoadedTable> tables; ///< In the order in which they are written.
    bool overwrite = false;

    /// Called before any row is written, with the label and the SQL of each copied definition. It may change literals
    /// and comments. An error stops the job.
    std::function<Status(const Message& label, std::string& sql)> maskDefinition;
    std::function<Status()> beforeRelease;
    const Progress* progress = nullptr; ///< Must outlive the writer.
};

/// Creates or empties the tables. Other sessions see no change before `commit`.
Result<std::unique_ptr<TableWriter>> openWriter(LoadSpec load);

/// Whether `metadata` is created from the source's own definition, with its indexes, constraints and triggers.
bool copiesDefinition(const Database* source, const Address& destination, const TableMetadata& metadata);

/// The table of `destination` that a reload fills, with its columns in the order of `source`. A column that it lacks
/// has the source's name and no type.
Result<TableMetadata> findReloadedTable(const Database& destination, const TableMetadata& source);

} // namespace mw::db
