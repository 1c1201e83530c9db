#pragma once

#include "core/connectors/sql/database_writer.h"
#include "core/connectors/sql/mysql/mysql_definitions.h"

namespace mw::db {

/// The triggers on the existing tables `targets`. Fails if a table may have one that the user cannot see or read, since
/// a reload could then neither suspend nor recreate it.
Result<std::vector<MysqlObject>> readMysqlTriggers(Connection& server, std::span<const DestinationTable> targets);

/// The kinds of object that the server would hide from the user of `source` if the database or `targets` had any.
Result<std::vector<Message>> listHiddenObjectKinds(Connection& source, std::span<const DestinationTable> targets);

/// Whether the lines of `SHOW GRANTS` give `privilege` on `table` in `database`.
bool grantsPrivilege(std::span<const std::string> grants, std::string_view privilege, const std::string& database,
                     const std::string& table);

} // namespace mw::db
