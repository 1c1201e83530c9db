#pragma once

#include "core/common/result.h"

#include <array>
#include <optional>

namespace mw::db {

enum class Engine : std::uint8_t { Sqlite, Postgres, Mysql, Odbc };

constexpr std::string_view sqliteSignature("SQLite format 3\0", 16);
constexpr auto sqliteExtensions = std::to_array<std::string_view>({".sqlite", ".sqlite3", ".db", ".db3"});

/// The location of a database, and the credentials for it.
struct Address {
    Engine engine = Engine::Sqlite;
    std::string location; ///< A path, a URL or `odbc:…`, without secrets, so that it can be displayed and stored.
    std::string password;
    /// The name and value of each other parameter that is not known to be public, such as a key file's passphrase.
    std::vector<std::pair<std::string, std::string>> secrets;
    bool isMalformed = false; ///< The URL could not be split into its parts, so `location` is only its scheme.

    /// Unset if `location` is not a database. A password in `location` takes precedence over `password`.
    static std::optional<Address> parseSource(const std::string& location, const std::string& password = {});
    /// Like `parseSource`, but a path that has one of `sqliteExtensions` is a database even if it does not exist.
    static std::optional<Address> parseDestination(const std::string& location, const std::string& password = {});
};

/// Whether the location is a URL or a connection string, rather than a path.
bool isServer(std::string_view location);

/// The error for a `location` whose scheme is not supported.
Failure makeUnknownServerError(const std::string& location);

/// `location` without its secrets, for messages, reports and workspaces.
std::string removeSecrets(const std::string& location);

/// The pairs of an ODBC connection string, with each value as it is written, braces included.
std::vector<std::pair<std::string, std::string>> parseOdbcPairs(std::string_view text);
std::string quoteOdbcValue(std::string_view value);
std::string unquoteOdbcValue(std::string_view written);

std::string percentDecode(std::string_view text);

} // namespace mw::db
