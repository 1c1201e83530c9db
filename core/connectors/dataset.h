#pragma once

#include "core/connectors/sql/database.h"
#include "core/table/table_reader.h"

namespace mw {

/// Identifies one table of a source, and holds what is needed to open it.
struct TableRef {
    std::string name;         ///< The relative path without its extension, or the table's name in its database.
    std::string location;     ///< The file path, `-`, or the database address without its password.
    std::string relativePath; ///< The path of its file in an output directory.
    /// `database` and `metadata` are null for a file. `database` is also null in a workspace that has not yet
    /// connected.
    std::shared_ptr<db::Database> database;
    std::shared_ptr<const TableMetadata> metadata;

    std::shared_ptr<const std::string> text; ///< JSON Lines text that is read instead of a file, or null.

    /// The name of the table in messages.
    [[nodiscard]] std::string label() const;
    /// The name of the table in lists.
    [[nodiscard]] const std::string& title() const { return metadata ? name : relativePath; }
};

/// The part of a database to read: `tables`, `query`, or every table if both are empty.
struct TableSelection {
    std::vector<std::string> tables;
    std::string query;

    bool operator==(const TableSelection&) const = default;
};

/// How to connect to a database source.
struct DatabaseAccess {
    std::string password;
    db::Database::ReadMode view = db::Database::ReadMode::Live;
    const Progress* progress = nullptr;
};

/// The tables of a source, with their foreign keys: files, directories or one database.
struct Dataset {
    std::vector<TableRef> tables;
    std::vector<Message> notes;
    bool hasDirectory = false;
    std::shared_ptr<db::Database> database;

    /// All foreign keys of the database, including those of tables that are not selected.
    [[nodiscard]] std::vector<ForeignKey> foreignKeys() const;
};

/// Lists the tables of `locations`: any number of files and directories, or one database. Tables are in the order of
/// `locations`, and sorted by path within a directory.
Result<Dataset> openDataset(const std::vector<std::string>& locations, const TableSelection& selection = {},
                            const DatabaseAccess& access = {});

/// Creates the reference to a table, view or query of `database`.
TableRef makeDatabaseTableRef(std::shared_ptr<db::Database> database, const std::string& location,
                              TableMetadata metadata);

/// Creates a reader with the connector of `table`. `progress`, if not null, must outlive the reader.
Result<std::unique_ptr<TableReader>> createTableReader(const TableRef& table, const ReadOptions& options,
                                                       const Progress* progress = nullptr);

/// Whether a file named `path` counts as a table when its directory is listed.
bool isTableFile(const std::string& path);

} // namespace mw
