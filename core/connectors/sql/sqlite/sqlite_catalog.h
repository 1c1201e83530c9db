#pragma once

#include "core/connectors/sql/connection.h"

namespace mw::db {

/// Omits shadow tables and external-content indexes. The first column of a full-text table is its `rowid`.
Result<std::vector<TableMetadata>> describeSqliteTables(Connection& connection);

/// Infers the intended type from `declared`. SQLite does not enforce it.
Column makeSqliteColumn(std::string name, const std::string& declared);

/// The kind of table that a CREATE TABLE or CREATE VIRTUAL TABLE statement defines.
enum class SqliteTableKind : std::uint8_t {
    Plain,
    FullText,
    FullTextIndex, ///< An external-content index, which can be rebuilt from its content table.
    Contentless,   ///< An index of text that is not stored.
    Derived,       ///< It stores nothing.
    OtherModule
};
SqliteTableKind classifySqliteTable(std::string_view definition);

} // namespace mw::db
