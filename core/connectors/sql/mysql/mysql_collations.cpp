#include "core/connectors/sql/mysql/mysql_collations.h"

#include "core/connectors/sql/sql_text.h"

#include <format>

namespace mw::db {
namespace {

/// In order of preference, each without its character set. MySQL's 0900 collations do not pad with spaces.
std::vector<std::string> listSubstitutes(std::string_view name) {
    if (name.ends_with("_bin"))
        return {"nopad_bin", "0900_bin", "bin"};
    const bool isCaseSensitive = name.contains("_cs");
    const std::string sensitivity =
        std::string(name.contains("_as_") ? "as" : "ai") + (isCaseSensitive ? "_cs" : "_ci");
    std::vector<std::string> names{"uca1400_nopad_" + sensitivity, "0900_" + sensitivity};
    // A stricter collation keeps distinct values distinct.
    if (sensitivity == "ai_ci")
        names.insert(names.end(), {"unicode_520_nopad_ci", "unicode_520_ci"});
    else
        names.insert(names.end(), {"0900_as_cs", "nopad_bin", "bin"});
    return names;
}

} // namespace

const std::string& MysqlCollationMapper::mapName(const std::string& name) {
    const auto [entry, isNew] = mapped_.try_emplace(name, name);
    const std::string characterSet = name.substr(0, name.find('_'));
    const auto exists = [&](const std::string& collation) {
        return server_
            ->queryValue(std::format("SELECT CONVERT('' USING {}) COLLATE {}", server_->quote(characterSet),
                                     server_->quote(collation)))
            .has_value();
    };
    if (isNew && !exists(name)) {
        for (const std::string& suffix : listSubstitutes(name)) {
            if (std::string substitute = std::format("{}_{}", characterSet, suffix); exists(substitute))
                return entry->second = std::move(substitute);
        }
    }
    return entry->second;
}

std::string MysqlCollationMapper::mapDefinition(std::string_view sql) {
    const std::vector<Token> tokens = tokenizeSql(sql, Engine::Mysql);
    std::string result;
    const char* copied = sql.data();
    for (std::size_t index = 0; index + 1 < tokens.size(); ++index) {
        if (!tokens[index].is("COLLATE"))
            continue;
        const Token& token = tokens[std::min(index + (tokens[index + 1].is("=") ? 2 : 1), tokens.size() - 1)];
        const std::string name = token.unquoted();
        const bool isNew = !mapped_.contains(name);
        const std::string& substitute = mapName(name);
        if (substitute == name)
            continue;
        result.append(std::exchange(copied, token.text.end()), token.text.begin()).append(substitute);
        if (isNew)
            replacements_.emplace_back(std::format("{} → {}", name, substitute));
    }
    return result.append(copied, sql.end());
}

} // namespace mw::db
