#pragma once

#include "core/connectors/sql/database_writer.h"

namespace mw::db {

/// MySQL commits at every definition, so new tables are filled under other names and then renamed all at once.
std::unique_ptr<DatabaseWriter> makeMysqlWriter();

} // namespace mw::db
