#pragma once

#include "core/common/message.h"
#include "core/table/schema.h"

namespace mw {

/// Columns of `table` that reference a key of `parentTable`, which may be the same table.
struct ForeignKey {
    std::string table;
    std::vector<std::string> columns;
    std::string parentTable;
    std::vector<std::string> parentColumns;

    bool operator==(const ForeignKey&) const = default;
};

struct CheckConstraint {
    std::string name;
    std::string expression;
    std::vector<std::string> columns;
    bool isTypeConstraint = false; ///< It represents the constraints of its single column's type.
};

/// The catalog information of a table, a view or a query result.
struct TableMetadata {
    enum class Kind : std::uint8_t {
        Table,
        View, ///< Its rows are stored elsewhere, so its definition is never copied.
        Query
    };

    std::string name; ///< Qualified with its schema, unless that is the default schema.
    Kind kind = Kind::Table;
    std::string schemaName;
    std::string unqualifiedName;
    std::string sql;                 ///< The quoted name, or the query text.
    bool mayHaveChildTables = false; ///< Other tables may inherit from it, and a plain SELECT would include their rows.
    std::vector<std::string> partitions; ///< The quoted names of its partitions.

    Schema columns;
    std::vector<std::string> primaryKey;
    std::vector<std::vector<std::string>> uniqueKeys; ///< Excluding the primary key.
    /// The columns of unique indexes that have an expression or a condition.
    std::vector<std::vector<std::string>> expressionUniqueKeys;
    std::vector<CheckConstraint> checks;
    std::vector<ForeignKey> foreignKeys;
    std::uint64_t estimatedRows = 0;
    /// The name that selects SQLite's implicit rowid; empty if the table has none, or a column is an alias of it.
    std::string rowIdName;
    std::vector<Message> notes; ///< Notes on what a copy of the rows omits.

    /// The FROM clause operand that reads each row once, excluding child tables.
    [[nodiscard]] std::string getFromClause() const { return (mayHaveChildTables ? "ONLY " : "") + sql; }
    /// Sets `isUnique` on the columns of each unique key. A key that is a superset of another adds no constraint, and
    /// is ignored.
    void markUniqueColumns();
    /// Whether `column` is part of the primary key, a foreign key or an element of `uniqueKeys`.
    [[nodiscard]] bool isKeyColumn(const std::string& column) const;
    /// Whether `column` by itself is a primary or unique key.
    [[nodiscard]] bool isSingleColumnKey(const std::string& column) const;
};

/// The index of `name` in `names`; else of the only element that is equal to it after `normalizeName`.
std::optional<std::size_t> findNameIndex(const std::vector<std::string>& names, const std::string& name);

} // namespace mw
