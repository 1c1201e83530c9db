#pragma once

#include "core/connectors/sql/connection.h"

namespace mw::db {

/// Describes the current database. A table whose storage engine keeps its rows elsewhere is reported as a view.
Result<std::vector<TableMetadata>> describeMysqlTables(Connection& connection);

/// `declared` is a MySQL type such as `decimal(10,2) unsigned`.
Column makeMysqlColumn(std::string name, const std::string& declared);

/// The SELECT expression that returns the exact value of `column`.
std::string getMysqlSelectExpression(const Column& column);

} // namespace mw::db
