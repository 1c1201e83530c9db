#include "core/connectors/sql/address.h"

#include "core/connectors/file_signature.h"
#include "core/connectors/sql/connection_parameters.h"
#include "core/text/ascii.h"
#include "core/text/unicode.h"

#include <QByteArray>
#include <re2/re2.h>

#include <filesystem>

namespace mw::db {
namespace {

std::string getParameterName(std::string_view pair) {
    return percentDecode(pair.substr(0, pair.find('=')));
}

/// Whether `text` is `host[:port]`, or a comma-separated list of them.
bool isHostList(std::string_view text) {
    static const RE2 hosts(R"((?:(?:\[[^\]]*\]|[^:,\[\]?&=]*)(?::\d{0,5})?(?:,|$))*)");
    return RE2::FullMatch(std::string(text), hosts);
}

/// Whether the `?` at `offset` of `rest`, a URL without its scheme, starts the query and is not part of a password.
bool isQueryStart(Engine engine, std::string_view rest, std::size_t offset) {
    const std::size_t separator = rest.find('@', offset);
    if (separator == std::string_view::npos)
        return true;
    const std::string_view before = rest.substr(0, offset);
    const std::string_view server = before.substr(before.rfind('@') + 1);
    if (!server.contains('/') && before.contains(':') && rest.substr(separator).contains('/'))
        return false;
    const std::string_view firstPair = rest.substr(offset + 1, separator - offset - 1);
    return isHostList(server.substr(0, server.find('/'))) && firstPair.contains('=') &&
           isKnownParameter(engine, getParameterName(firstPair));
}

void parseQuery(std::string_view query, Address& address) {
    char separator = '?';
    std::string* secret = nullptr;
    forEachSplit(query, "&", [&](std::string_view pair) {
        const std::string name = getParameterName(pair);
        const std::string value = percentDecode(pair.substr(pair.find('=') + 1));
        if (secret != nullptr && !isKnownParameter(address.engine, name)) {
            // The remainder of a secret whose ampersand was not escaped.
            *secret += "&" + percentDecode(pair);
        } else if (name == "password") {
            secret = &(address.password = value);
        } else if (isPublicParameter(address.engine, name, value)) {
            secret = nullptr;
            address.location += std::exchange(separator, '&') + std::string(pair);
        } else {
            secret = &address.secrets.emplace_back(name, value).second;
        }
    });
}

/// No URL library applies: libpq's URLs may have several hosts or none, and users type passwords without escaping them.
Address parseUrl(Engine engine, std::string_view url) {
    const std::string_view scheme = url.substr(0, url.find("://") + 3);
    const std::string_view rest = url.substr(scheme.size());
    std::size_t query = rest.find('?');
    while (query != std::string_view::npos && !isQueryStart(engine, rest, query))
        query = rest.find('?', query + 1);
    const std::size_t separator = rest.substr(0, query).rfind('@');
    const std::string_view server = rest.substr(0, query).substr(separator + 1);
    if (!isHostList(server.substr(0, server.find('/'))) || server.contains('='))
        return {.engine = engine, .location = std::string(scheme) + "…", .isMalformed = true};

    Address address{engine, std::string(scheme)};
    if (separator != std::string_view::npos) {
        const std::string_view login = rest.substr(0, separator);
        address.location.append(login.substr(0, login.find(':'))).append("@");
        if (login.contains(':'))
            address.password = percentDecode(login.substr(login.find(':') + 1));
    }
    address.location += server;
    if (query != std::string_view::npos)
        parseQuery(rest.substr(query + 1), address);
    return address;
}

Address parseOdbcString(std::string_view text) {
    Address address{Engine::Odbc, "odbc:"};
    for (auto& [name, value] : parseOdbcPairs(text)) {
        // A missing semicolon puts the next pair, which may be the password, into this value.
        if (!isPublicParameter(Engine::Odbc, name, value) || value.contains('='))
            address.secrets.emplace_back(std::move(name), std::move(value));
        else
            address.location.append(address.location.size() > 5 ? ";" : "").append(name).append("=").append(value);
    }
    return address;
}

} // namespace

std::string percentDecode(std::string_view text) {
    return QByteArray::fromPercentEncoding(QByteArrayView(text).toByteArray()).toStdString();
}

std::optional<Address> Address::parseSource(const std::string& location, const std::string& password) {
    const std::string scheme = foldCase(location.substr(0, location.find("://")));
    std::optional<Address> address;
    if (location.starts_with("odbc:"))
        address = parseOdbcString(std::string_view(location).substr(5));
    else if (isServer(location) && isInWordList(scheme, "postgresql postgres"))
        address = parseUrl(Engine::Postgres, location);
    else if (isServer(location) && isInWordList(scheme, "mysql mariadb"))
        address = parseUrl(Engine::Mysql, location);
    else if (hasFileSignature(location, sqliteSignature))
        address = {Engine::Sqlite, location};
    if (address && address->password.empty())
        address->password = password;
    return address;
}

std::optional<Address> Address::parseDestination(const std::string& location, const std::string& password) {
    const std::string extension = foldCase(std::filesystem::path(location).extension().string());
    std::error_code error;
    if (!isServer(location) && std::ranges::contains(sqliteExtensions, extension) &&
        !std::filesystem::is_directory(location, error))
        return Address{Engine::Sqlite, location};
    return parseSource(location, password);
}

bool isServer(std::string_view location) {
    static const RE2 credential(R"((?i)(?:^|[;\s])(?:pwd|password)\s*=)");
    return location.starts_with("odbc:") || location.contains("://") ||
           (location.contains('=') && RE2::PartialMatch(std::string(location), credential));
}

Failure makeUnknownServerError(const std::string& location) {
    return makeUsageError(
        ErrorCode::DatabaseAddress,
        MessageTemplate::tr("%1 has an unsupported scheme. A server address is postgresql://…, mysql://… or odbc:…"),
        removeSecrets(location));
}

std::string removeSecrets(const std::string& location) {
    if (!isServer(location))
        return location;
    const std::optional<Address> address = Address::parseSource(location);
    const std::size_t schemeSize = skipWhile(location, 0, [](char c) { return isAlnum(c) || c == '+'; });
    return address ? address->location : location.substr(0, schemeSize) + "://…";
}

std::vector<std::pair<std::string, std::string>> parseOdbcPairs(std::string_view text) {
    std::vector<std::pair<std::string, std::string>> pairs;
    for (std::size_t offset = 0, equals = 0; (equals = text.find('=', offset)) != std::string_view::npos;) {
        // A fragment without a name may be the remainder of a password that was not enclosed in braces.
        const std::string_view name = text.substr(offset, equals - offset);
        std::size_t end = skipWhile(text, equals + 1, [](char c) { return c == ' '; });
        if (charAt(text, end) == '{') {
            while ((end = text.find('}', end + 1)) != std::string_view::npos && charAt(text, end + 1) == '}')
                ++end;
        }
        end = std::min(text.find(';', end), text.size());
        pairs.emplace_back(trimSpaces(name.substr(name.rfind(';') + 1)),
                           trimSpaces(text.substr(equals + 1, end - equals - 1)));
        offset = end + 1;
    }
    return pairs;
}

std::string quoteOdbcValue(std::string_view value) {
    if (value.find_first_of(";{}= ") == std::string_view::npos)
        return std::string(value);
    std::string braced = "{";
    for (const char c : value)
        braced.append(c == '}' ? 2 : 1, c);
    return braced + "}";
}

std::string unquoteOdbcValue(std::string_view written) {
    if (!written.starts_with('{') || !written.ends_with('}'))
        return std::string(written);
    return QByteArray(written.data() + 1, std::ssize(written) - 2).replace("}}", "}").toStdString();
}

} // namespace mw::db
