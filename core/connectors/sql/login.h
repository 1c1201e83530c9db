#pragma once

#include "core/connectors/sql/address.h"

#include <map>

namespace mw::db {

/// A parsed server location: the endpoint, which a team shares, and one user's login.
struct ServerLocation {
    Engine engine = Engine::Postgres;
    std::string host;
    std::string port;
    std::string database;
    std::string options; ///< The URL's other parameters as they are written, or the ODBC string's other pairs.

    std::string user;
    std::string password;
    /// TLS and key-file settings, by the driver's names for them. An ODBC value is as it is written.
    std::map<std::string, std::string> userSettings;

    /// `location` must satisfy `isServer`.
    static ServerLocation parse(const std::string& location);
    /// `options` and `userSettings` as a URL query or as ODBC pairs.
    [[nodiscard]] std::string parameters() const;
    /// The full location, including its secrets.
    [[nodiscard]] std::string toText() const;
    [[nodiscard]] std::string title() const;
};

/// `location` without the user name, secrets, TLS settings and key files.
std::string removeLogin(const std::string& location);

} // namespace mw::db
