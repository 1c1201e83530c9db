#pragma once

#include "core/connectors/sql/postgres/postgres_connection.h"
#include "core/platform/local_socket.h"

namespace mw::db {

/// Acts as a PostgreSQL server for `client`, and runs its simple queries inside the current transaction of `server`
/// until the client disconnects. The client's settings and prepared statements are then removed.
///
/// pg_dump changes session settings before it begins a transaction. Through a pooler they would stay on a connection
/// that the application uses next, so it never gets a connection of its own.
Status relayQueries(const platform::LocalSocket& client, PostgresConnection& server);

} // namespace mw::db
