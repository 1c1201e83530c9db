#pragma once

#include "core/connectors/sql/database_writer.h"

namespace mw::db {

/// One transaction. Indexes, constraints and triggers are made after the rows are in.
std::unique_ptr<DatabaseWriter> makePostgresWriter();

} // namespace mw::db
