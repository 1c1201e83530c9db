#include "core/connectors/sql/mysql/mysql_definitions.h"

#include "core/common/translation.h"
#include "core/connectors/sql/sql_text.h"
#include "core/text/ascii.h"
#include "core/text/unicode.h"

#include <re2/re2.h>

#include <set>

namespace mw::db {
namespace {

/// Removes the definer from `sql`, and the qualifier `database` from each name for which `isOwn` returns true.
std::string makePortable(std::string_view sql, const std::string& database, auto isOwn) {
    const std::vector<Token> tokens = tokenizeSql(sql, Engine::Mysql);
    std::string portable;
    const char* copied = sql.data();
    const auto cut = [&](std::size_t first, std::size_t last) {
        portable.append(copied, tokens[first].text.begin());
        copied = tokens[last].text.end();
    };
    for (std::size_t index = 0; index + 2 < tokens.size(); ++index) {
        if (tokens[index].is("DEFINER") && tokens[index + 1].is("=") && copied == sql.data())
            cut(index, index + (index + 4 < tokens.size() && tokens[index + 3].is("@") ? 4 : 2));
        else if (tokens[index].text.begin() >= copied && tokens[index].unquoted() == database &&
                 tokens[index + 1].is(".") && (index == 0 || !tokens[index - 1].is(".")) && isOwn(tokens, index + 2))
            cut(index, index + 1);
    }
    return portable.append(copied, sql.end());
}

bool referencesOtherDatabase(std::string_view view) {
    const std::vector<Token> tokens = tokenizeSql(view, Engine::Mysql);
    for (std::size_t index = 0; index + 2 < tokens.size(); ++index) {
        std::size_t name = index + 1;
        while (name + 2 < tokens.size() && tokens[name].is("("))
            ++name;
        if ((tokens[index].is("from") || tokens[index].is("join")) && tokens[name + 1].is("."))
            return true;
    }
    return false;
}

} // namespace

Result<MysqlTable> MysqlTable::read(Connection& connection, const std::string& name) {
    const Connection::Rows shown = MW_TRY(connection.query("SHOW CREATE TABLE " + connection.quote(name)));
    // Only a sequence is named with the table's own database.
    const std::string database = !shown[0][1].contains("`.`") ? "" : MW_TRY(connection.queryValue("SELECT database()"));
    const std::string sql = makePortable(shown[0][1], database, [](auto&&...) { return true; });
    const std::vector<Token> tokens = tokenizeSql(sql, Engine::Mysql);
    const auto open = static_cast<std::size_t>(std::ranges::find(tokens, "(", &Token::text) - tokens.begin());
    const std::size_t close = findClosingParenthesis(tokens, open);
    MysqlTable table{.options = std::string(getTokenText(std::span(tokens).subspan(close + 1)))};
    for (std::size_t begin = open + 1, index = begin; index <= close; ++index) {
        if (tokens[index].is("(")) {
            index = findClosingParenthesis(tokens, index);
        } else if (index == close || tokens[index].is(",")) {
            const std::span clause = std::span(tokens).subspan(begin, index - begin);
            table.clauses.push_back(
                {std::string(getTokenText(clause)), clause.size() > 2 && clause[2].text == "FOREIGN"});
            begin = index + 1;
        }
    }
    return table;
}

void MysqlTable::removeCounter() {
    static const RE2 counter(R"( AUTO_INCREMENT=\d+)");
    RE2::Replace(&options, counter, "");
}

std::string MysqlObject::getRenamedSql(const std::string& newName, const std::string& tableSql) const {
    std::vector<Token> tokens = tokenizeSql(sql, Engine::Mysql);
    std::erase_if(tokens, [](const Token& token) { return token.kind == Token::Kind::Comment; });
    const auto findKeyword = [&](std::vector<Token>::iterator from, std::string_view word) {
        return std::find_if(from, tokens.end(), [&](const Token& token) { return token.is(word); });
    };
    std::string result;
    const char* copied = sql.data();
    // Replaces the name at `first`, which may be qualified, and returns the token after it.
    const auto replaceName = [&](std::vector<Token>::iterator first, const std::string& replacement) {
        const auto last = first + (tokens.end() - first > 2 && first[1].is(".") ? 2 : 0);
        result.append(std::exchange(copied, last->text.end()), first->text.begin()).append(replacement);
        return last + 1;
    };
    auto position = findKeyword(tokens.begin(), type);
    if (tokens.end() - position < 3)
        return sql;
    position = replaceName(position + (position[1].is("IF") ? 4 : 1), quoteWith(newName, '`'));
    if (const auto on = findKeyword(position, "ON"); type == "TRIGGER" && tokens.end() - on > 1)
        replaceName(on + 1, tableSql);
    if (const auto enable = findKeyword(position, "ENABLE"); type == "EVENT" && enable < findKeyword(position, "DO"))
        replaceName(enable, "DISABLE");
    return result.append(copied, sql.c_str() + sql.size());
}

Message MysqlObject::label() const {
    return Message::join({translateKeyword(foldCase(type)), quoteName(name)}, " ");
}

Result<std::vector<MysqlObject>> MysqlObject::readAll(Connection& connection) {
    const std::string database = MW_TRY(connection.queryValue("SELECT database()"));
    const Connection::Rows rows =
        MW_TRY(connection.query(R"(SELECT CAST(a AS CHAR), CAST(b AS CHAR), CAST(c AS CHAR) FROM (
        SELECT table_type a, table_name b, '' c, IF(table_type = 'VIEW', 2, 0) place FROM information_schema.tables
            WHERE table_schema = database()
        UNION ALL SELECT routine_type, routine_name, '', 1 FROM information_schema.routines WHERE routine_schema = database()
        UNION ALL SELECT 'TRIGGER', trigger_name, event_object_table, 2 + action_order FROM information_schema.triggers
            WHERE trigger_schema = database()
        UNION ALL SELECT 'EVENT', event_name, '', 1000000 FROM information_schema.events
            WHERE event_schema = database()) t ORDER BY place, b)"));
    std::set<std::string> names;
    for (const std::vector<std::string>& row : rows)
        names.insert(row[1]);
    const auto isOwn = [&](const std::vector<Token>& tokens, std::size_t index) {
        return names.contains(tokens[index].unquoted());
    };
    std::vector<MysqlObject> objects;
    for (const std::vector<std::string>& row : rows) {
        const bool hasMode = isInWordList(row[0], "FUNCTION PROCEDURE TRIGGER EVENT");
        if (!hasMode && row[0] != "VIEW" && row[0] != "SEQUENCE")
            continue;
        MysqlObject& object = objects.emplace_back(MysqlObject{row[0], row[1], row[2]});
        const auto shown = connection.query("SHOW CREATE " + row[0] + " " + connection.quote(row[1]));
        if (!shown && shown.error().code() == ErrorCode::DatabaseLost)
            return Failure(shown.error());
        if (!shown)
            continue;
        // An event has its time zone between its SQL mode and its definition.
        const std::string& definition = (*shown)[0][1 + (hasMode ? 1 : 0) + (row[0] == "EVENT" ? 1 : 0)];
        static const RE2 definer("^CREATE (DEFINER=(?:`[^`]*`|@)+) ");
        RE2::PartialMatch(definition, definer, &object.definer);
        object.sql = makePortable(definition, database, isOwn);
        object.sqlMode = hasMode ? (*shown)[0][1] : "";
        object.readsOtherDatabase = object.type == "VIEW" && referencesOtherDatabase(object.sql);
    }
    return objects;
}

} // namespace mw::db
