#include "core/connectors/sql/login.h"

#include "core/text/ascii.h"
#include "core/text/unicode.h"

#include <QByteArray>

namespace mw::db {
namespace {

bool isUserSetting(const std::string& name) {
    const std::string folded = foldCase(name);
    return folded.starts_with("ssl") || isInWordList(folded, "passfile defaults-file priv_key_file authenticator "
                                                             "authentication encrypt trustservercertificate");
}

std::string percentEncode(const std::string& text) {
    return QByteArray::fromStdString(text).toPercentEncoding().toStdString();
}

void append(std::string& list, char separator, std::string_view item) {
    list += (list.empty() || item.empty() ? "" : std::string(1, separator)) + std::string(item);
}

void applyOdbcPairs(ServerLocation& server, const Address& address) {
    auto pairs = parseOdbcPairs(std::string_view(address.location).substr(5));
    pairs.append_range(address.secrets);
    for (const auto& pair : pairs) {
        const auto& [name, value] = pair;
        if (equalsIgnoringCase(name, "uid"))
            server.user = unquoteOdbcValue(value);
        else if (equalsIgnoringCase(name, "pwd"))
            server.password = unquoteOdbcValue(value);
        else if (isUserSetting(name) || std::ranges::contains(address.secrets, pair))
            server.userSettings[name] = value;
        else
            append(server.options, ';', std::string(name).append("=").append(value));
    }
}

void applyUrl(ServerLocation& server, const Address& address) {
    std::string_view rest = std::string_view(address.location).substr(address.location.find("://") + 3);
    const std::string_view query = rest.substr(std::min(rest.find('?'), rest.size()));
    rest.remove_suffix(query.size());
    if (const std::size_t offset = rest.rfind('@'); offset != std::string_view::npos) {
        server.user = percentDecode(rest.substr(0, offset));
        rest.remove_prefix(offset + 1);
    }
    if (const std::size_t slash = rest.find('/'); slash != std::string_view::npos) {
        server.database = percentDecode(rest.substr(slash + 1));
        rest = rest.substr(0, slash);
    }
    if (const std::size_t colon = rest.rfind(':'); colon != std::string_view::npos && !rest.ends_with(']')) {
        server.port = rest.substr(colon + 1);
        rest = rest.substr(0, colon);
    }
    server.host = percentDecode(rest);
    server.password = address.password;
    server.userSettings.insert_range(address.secrets);
    forEachSplit(query, "?&", [&](std::string_view pair) {
        const std::string name = percentDecode(pair.substr(0, pair.find('=')));
        if (name == "user" || isUserSetting(name))
            (name == "user" ? server.user : server.userSettings[name]) = percentDecode(pair.substr(pair.find('=') + 1));
        else
            append(server.options, '&', pair);
    });
}

} // namespace

ServerLocation ServerLocation::parse(const std::string& location) {
    ServerLocation server;
    if (const std::optional<Address> address = Address::parseSource(location)) {
        server.engine = address->engine;
        (server.engine == Engine::Odbc ? applyOdbcPairs : applyUrl)(server, *address);
    }
    return server;
}

std::string ServerLocation::parameters() const {
    const char separator = engine == Engine::Odbc ? ';' : '&';
    std::string pairs = options.substr(0, options.find_last_not_of(separator) + 1);
    for (const auto& [name, value] : userSettings)
        append(pairs, separator, name + "=" + (engine == Engine::Odbc ? value : percentEncode(value)));
    return pairs;
}

std::string ServerLocation::toText() const {
    std::string pairs = parameters();
    if (engine == Engine::Odbc) {
        append(pairs, ';', user.empty() ? "" : "UID=" + quoteOdbcValue(user));
        append(pairs, ';', password.empty() ? "" : "PWD=" + quoteOdbcValue(password));
        return "odbc:" + pairs;
    }
    if (user.empty() && !password.empty())
        append(pairs, '&', "password=" + percentEncode(password));
    std::string url = engine == Engine::Postgres ? "postgresql://" : "mysql://";
    if (!user.empty())
        url += percentEncode(user) + (password.empty() ? "" : ":" + percentEncode(password)) + "@";
    // A host may be the directory of a socket, an IPv6 address in brackets, or a list.
    url += host.starts_with('/') ? percentEncode(host) : host;
    return url + (port.empty() ? "" : ":" + port) + "/" + percentEncode(database) + (pairs.empty() ? "" : "?" + pairs);
}

std::string ServerLocation::title() const {
    if (engine != Engine::Odbc)
        return database.empty() ? host : database;
    for (const char* expected : {"database", "dsn", "server"}) {
        for (const auto& [name, value] : parseOdbcPairs(options)) {
            if (equalsIgnoringCase(name, expected))
                return unquoteOdbcValue(value);
        }
    }
    return "ODBC";
}

std::string removeLogin(const std::string& location) {
    if (!isServer(location))
        return location;
    const ServerLocation server = ServerLocation::parse(location);
    return ServerLocation{server.engine, server.host, server.port, server.database, server.options}.toText();
}

} // namespace mw::db
