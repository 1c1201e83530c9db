#pragma once

#include "core/common/result.h"
#include "core/table/table_metadata.h"

#include <span>

namespace mw::db {

class Connection;

/// The behaviour of one database product, whichever `Driver` reaches it. The defaults describe an unknown product.
/// There is one constant object for each product, so two dialects are equal if their addresses are.
struct Dialect {
    bool hasSchemas = false;
    bool enforcesTypes = true;
    /// Whether `ALTER TABLE` can add a foreign key; unset to ask the driver.
    std::optional<bool> canAddForeignKeys;
    /// Whether a load drops foreign keys and adds them again with validation, so that it needs no check of its own.
    bool revalidatesForeignKeys = false;
    /// Whether a definition commits the transaction, whatever the driver reports.
    bool commitsOnDefinition = false;
    std::string_view dropColumnOptions;

    /// A pseudo-column by which a table without a primary key can be sampled; empty if there is none.
    std::string_view rowIdColumn;
    /// Selects the SQL of the views, routines, defaults and checks, and each comment as a literal; empty if unknown.
    std::string_view definitionsQuery;
    /// The clause that selects about `percent` of a table's rows repeatably; null if there is none.
    std::string (*makeSampleClause)(double percent) = nullptr;
    /// An integer expression for the last run of digits in the quoted `column`; null for a product without sequences.
    std::string (*makeLastNumberExpression)(const std::string& column) = nullptr;
    /// Prevents changes to `tables` that a snapshot would not hide, such as TRUNCATE; null if none is possible.
    Status (*lockTables)(Connection& connection, std::span<const TableMetadata* const> tables) = nullptr;
    /// Fails if `source` replicates from `destination`, or may do so and the users lack the privileges to rule that
    /// out. An independent clone passes. Null if the connections' identities already cover replicas.
    Status (*checkIsNotPrimaryOf)(Connection& destination, Connection& source) = nullptr;
};

const Dialect& getMysqlDialect();
const Dialect& getPostgresDialect();
const Dialect& getSqliteDialect();

/// The error of `Dialect::checkIsNotPrimaryOf`.
Failure makePrimaryError();

} // namespace mw::db
