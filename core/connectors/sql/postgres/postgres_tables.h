#pragma once

#include "core/connectors/sql/database_writer.h"

// Statements for loading PostgreSQL, shared by libpq and ODBC.
namespace mw::db {

std::string getPostgresType(const Column& column);

/// Does nothing if `name` exists, in which case the user needs no privilege on the database.
Status createPostgresSchema(Connection& server, const std::string& name);

/// A parenthesized SQL list of the OIDs of `targets` and their partitions.
std::string makeOidList(std::span<const DestinationTable> targets);

/// Pauses the tables' foreign keys and triggers too, and gives the statements that are to follow the new rows.
Result<std::vector<std::string>> emptyPostgresTables(Connection& server, std::span<const DestinationTable> targets);
/// Refreshes every materialized view that depends on `targets`, in dependency order.
Status refreshPostgresViews(Connection& server, std::span<const DestinationTable> targets);

} // namespace mw::db
