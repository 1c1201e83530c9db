#include "core/connectors/sql/connection_parameters.h"

#include "core/table/schema.h"
#include "core/text/ascii.h"
#include "core/text/unicode.h"

#include <libpq-fe.h>

#include <memory>

namespace mw::db {
namespace {

/// In lower case, without spaces, hyphens and underscores.
constexpr std::string_view odbcKeywords =
    "dsn filedsn driver description server servername host hostname address addr port socket protocol network "
    "instance database db dbq dbname catalog schema currentschema servicename uid user username userid role "
    "warehouse account region authenticator authentication encrypt trustservercertificate hostnameincertificate "
    "servercertificate trustedconnection serverspn applicationintent multisubnetfailover failoverpartner app "
    "application applicationname wsid language charset clientcharset tdsversion marsconnection columnencryption "
    "querytag timezone option options httppath security sslmode sslca sslcapath sslcert sslkey sslcrl sslcipher "
    "sslrootcert tlsversion privkeyfile plugindir syncpragma journalmode";

bool isLibpqKeyword(std::string_view name) {
    static const std::unique_ptr<PQconninfoOption, void (*)(PQconninfoOption*)> options(PQconninfoParse("", nullptr),
                                                                                        PQconninfoFree);
    for (const PQconninfoOption* option = options.get(); option != nullptr && option->keyword != nullptr; ++option) {
        if (name == option->keyword)
            return true;
    }
    // libpq accepts these two only in a URL.
    return name == "ssl" || name == "requiressl";
}

} // namespace

bool isKnownParameter(Engine engine, std::string_view name) {
    if (engine == Engine::Odbc)
        return isInWordList(normalizeName(name), odbcKeywords);
    return engine == Engine::Postgres ? isLibpqKeyword(name)
                                      : name == "password" || isInWordList(name, mysqlParameterNames);
}

bool isSecretParameter(std::string_view name) {
    const std::string normalized = normalizeName(name);
    const bool isPath = normalized.ends_with("file") || normalized == "sslkey";
    return !isPath && std::ranges::any_of(std::array{"pwd", "pass", "secret", "token", "key", "pin", "credential"},
                                          [&](const char* word) { return normalized.contains(word); });
}

bool isPublicParameter(Engine engine, std::string_view name, std::string_view value) {
    constexpr std::size_t maxFlagDigits = 5;
    const bool isFlag = isInWordList(foldCase(value), "yes no true false on off") ||
                        (!value.empty() && value.size() <= maxFlagDigits && std::ranges::all_of(value, isDigit));
    return !isSecretParameter(name) && (isKnownParameter(engine, name) || (engine == Engine::Odbc && isFlag));
}

} // namespace mw::db
