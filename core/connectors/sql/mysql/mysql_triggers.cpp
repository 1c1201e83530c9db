#include "core/connectors/sql/mysql/mysql_triggers.h"

#include "core/connectors/sql/sql_text.h"
#include "core/text/ascii.h"

#include <re2/re2.h>

#include <map>
#include <ranges>

namespace mw::db {
namespace {

/// A database-level grant names its database with the wildcards of LIKE.
bool matchesDatabasePattern(std::string_view pattern, const std::string& database) {
    std::string expression;
    for (std::size_t offset = 0; offset < pattern.size(); ++offset) {
        if (isOneOf(pattern[offset], "%_")) {
            expression += pattern[offset] == '%' ? ".*" : ".";
            continue;
        }
        offset += pattern[offset] == '\\' && offset + 1 < pattern.size() ? 1 : 0;
        expression += RE2::QuoteMeta(std::string(1, pattern[offset]));
    }
    return RE2::FullMatch(database, RE2(expression));
}

/// From 10.6, MariaDB lists a table's triggers to any user who may write to it.
Result<bool> listsAllTriggers(Connection& server) {
    const std::string version = MW_TRY(server.queryValue("SELECT version()"));
    int majorVersion = 0;
    int minorVersion = 0;
    RE2::PartialMatch(version, R"(^(\d+)\.(\d+))", &majorVersion, &minorVersion);
    return version.contains("MariaDB") && std::pair(majorVersion, minorVersion) >= std::pair(10, 6);
}

} // namespace

bool grantsPrivilege(std::span<const std::string> grants, std::string_view privilege, const std::string& database,
                     const std::string& table) {
    bool isGlobal = false;
    bool isRevoked = false;
    bool isOnTable = false;
    std::map<std::string, bool> byDatabasePattern;
    for (const std::string& grant : grants) {
        const std::vector<Token> tokens = tokenizeSql(grant, Engine::Mysql);
        const auto on = std::ranges::find(tokens, "ON", &Token::text);
        if (tokens.end() - on < 4 || !on[2].is("."))
            continue;
        const bool hasPrivilege =
            std::any_of(tokens.begin(), on, [&](const Token& token) { return token.is(privilege) || token.is("ALL"); });
        const std::string scope = on[1].unquoted();
        if (tokens[0].is("REVOKE"))
            isRevoked |= hasPrivilege && scope == database;
        else if (on[1].is("*"))
            isGlobal |= hasPrivilege;
        else if (!on[3].is("*"))
            isOnTable |= hasPrivilege && scope == database && on[3].unquoted() == table;
        else if (matchesDatabasePattern(scope, database))
            byDatabasePattern[scope] |= hasPrivilege;
    }
    // The server applies only one of several matching patterns.
    const bool isOnDatabase =
        !byDatabasePattern.empty() && std::ranges::all_of(byDatabasePattern | std::views::values, std::identity());
    return (isGlobal && !isRevoked) || isOnDatabase || isOnTable;
}

Result<std::vector<Message>> listHiddenObjectKinds(Connection& source, std::span<const DestinationTable> targets) {
    const std::string database = MW_TRY(source.queryValue("SELECT database()"));
    const std::vector grants(std::from_range, MW_TRY(source.query("SHOW GRANTS")) | std::views::join);
    std::vector<Message> kinds;
    if (!std::ranges::all_of(targets, [&](const DestinationTable& target) {
            return grantsPrivilege(grants, "TRIGGER", database, target.metadata.name);
        }))
        kinds.emplace_back(MessageTemplate::tr("any triggers"));
    // The second matches both CREATE ROUTINE and ALTER ROUTINE.
    if (!grantsPrivilege(grants, "EXECUTE", database, {}) && !grantsPrivilege(grants, "ROUTINE", database, {}))
        kinds.emplace_back(MessageTemplate::tr("any routines"));
    if (!grantsPrivilege(grants, "EVENT", database, {}))
        kinds.emplace_back(MessageTemplate::tr("any events"));
    return kinds;
}

Result<std::vector<MysqlObject>> readMysqlTriggers(Connection& server, std::span<const DestinationTable> targets) {
    const std::string database = MW_TRY(server.queryValue("SELECT database()"));
    const bool areAllListed = MW_TRY(listsAllTriggers(server));
    const std::vector grants(std::from_range, MW_TRY(server.query("SHOW GRANTS")) | std::views::join);
    const std::vector<MysqlObject> objects = MW_TRY(MysqlObject::readAll(server));
    std::vector<MysqlObject> triggers;
    for (const DestinationTable& target : targets) {
        const std::string& table = target.metadata.name;
        bool isReadable = areAllListed || grantsPrivilege(grants, "TRIGGER", database, table);
        for (const MysqlObject& object : objects) {
            if (object.table == table)
                isReadable &= !triggers.emplace_back(object).sql.empty();
        }
        if (!isReadable)
            return makeTriggerError(
                table, MessageTemplate::tr(
                           "The destination's user needs the TRIGGER privilege to see whether there are any."));
    }
    return triggers;
}

} // namespace mw::db
