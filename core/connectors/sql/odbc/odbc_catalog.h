#pragma once

#include "core/connectors/sql/odbc/odbc_connection.h"

namespace mw::db {

/// The tables of the current database, with the keys that the driver reports. ODBC does not report CHECK constraints.
Result<std::vector<TableMetadata>> describeOdbcTables(OdbcConnection& connection);

/// The result columns of `statement`, which is prepared or executed.
Result<Schema> describeOdbcResult(const OdbcHandle& statement);

} // namespace mw::db
