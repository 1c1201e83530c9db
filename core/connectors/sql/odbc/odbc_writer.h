#pragma once

#include "core/connectors/sql/database_writer.h"

namespace mw::db {

/// Writes in one transaction. If definitions are not transactional, a failure drops the created tables.
std::unique_ptr<DatabaseWriter> makeOdbcWriter();

} // namespace mw::db
