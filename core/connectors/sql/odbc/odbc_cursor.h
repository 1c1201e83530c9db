#pragma once

#include "core/connectors/sql/odbc/odbc_connection.h"

namespace mw::db {

/// A stream over the rows of the executed `statement`. All but binary values are fetched as text.
///
/// Rows are fetched in blocks if every value fits its buffer, or if `refetches` says that the driver can fetch a
/// truncated value again.
Result<std::unique_ptr<RowStream>> openOdbcCursor(OdbcConnection::Statement statement, bool refetches,
                                                  bool isSmall = false);

} // namespace mw::db
