#pragma once

#include "core/connectors/sql/connection.h"

namespace mw::db {

/// Reports a partitioned table in place of its partitions, and omits the tables that belong to extensions.
Result<std::vector<TableMetadata>> describePostgresTables(Connection& connection);

struct PostgresField {
    std::string name;
    unsigned type = 0;
    int modifier = -1;
};
Result<Schema> describePostgresFields(Connection& connection, const std::vector<PostgresField>& fields);

} // namespace mw::db
