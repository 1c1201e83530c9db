#include "core/connectors/sql/mysql/mysql_staging.h"

#include "core/connectors/sql/sql_text.h"
#include "core/text/unicode.h"

#include <re2/re2.h>

#include <format>

namespace mw::db {
namespace {

constexpr std::string_view stagingPrefix = "_maskwright_";

std::string makeModeStatement(const MysqlConnection& server, const std::string& sqlMode) {
    // MariaDB and MySQL 5.7 store this mode by default, and MySQL 8 rejects it.
    std::string modes = sqlMode;
    if (!server.isMariaDb())
        RE2::Replace(&modes, "NO_AUTO_CREATE_USER,?", "");
    return "SET sql_mode = " + quoteWith(modes, '\'');
}

} // namespace

MysqlStagingArea::MysqlStagingArea(MysqlConnection& server, std::string connectionId,
                                   std::set<std::string> replacedTables)
    : server_(&server),
      connectionId_(std::move(connectionId)),
      replacedTables_(std::move(replacedTables)),
      collations_(server) {}

Status MysqlStagingArea::readNamesInUse() {
    for (const char* query :
         {"SELECT CAST(table_name AS CHAR), CAST(constraint_name AS CHAR) FROM information_schema.table_constraints "
          "WHERE table_schema = database()",
          "SELECT CAST(event_object_table AS CHAR), CAST(trigger_name AS CHAR) FROM information_schema.triggers "
          "WHERE trigger_schema = database()"}) {
        for (const std::vector<std::string>& row : MW_TRY(server_->query(query))) {
            if (replacedTables_.contains(row[0]))
                namesInUse_.insert(foldCase(row[1]));
        }
    }
    return {};
}

bool MysqlStagingArea::isNameInUse(const std::string& name) const {
    return namesInUse_.contains(foldCase(name));
}

Status MysqlStagingArea::dropLeftovers(Connection& server) {
    MW_TRY(server.execute("SET foreign_key_checks = 0"));
    for (const std::vector<std::string>& table : MW_TRY(server.query("SHOW TABLES"))) {
        if (table[0].starts_with(stagingPrefix))
            MW_TRY(server.execute("DROP TABLE " + server.quote(table[0])));
    }
    return {};
}

std::string MysqlStagingArea::getTableSql(std::size_t index) {
    return std::format("`{}new_{}`", stagingPrefix, index);
}

std::string MysqlStagingArea::makeTemporaryName() {
    return std::format("maskwright_{}_{}", connectionId_, ++temporaryNameCount_);
}

std::string MysqlStagingArea::stageConstraint(const DestinationTable& table, const std::string& sql,
                                              const std::string& stagedSql, std::string_view kind) {
    const std::vector<Token> tokens = tokenizeSql(stagedSql, Engine::Mysql);
    if (!tokens[0].is("CONSTRAINT") || !isNameInUse(tokens[1].unquoted()))
        return stagedSql;
    const std::string name = tokens[1].unquoted();
    const std::string& tableName = table.metadata.name;
    std::string stagedName;
    if (name.starts_with(tableName) && RE2::FullMatch(name.substr(tableName.size()), R"(_(?:ibfk|chk)_\d+)")) {
        // RENAME TABLE renames a constraint that has a generated name along with its table.
        stagedName = tokenizeSql(table.metadata.sql, Engine::Mysql)[0].unquoted() + name.substr(tableName.size());
    } else {
        stagedName = makeTemporaryName();
        server_->addNameAlias(stagedName, name);
        renamingStatements_.push_back(
            std::format("ALTER TABLE {} DROP {} {}, ADD {}", server_->quote(tableName), kind, stagedName, sql));
    }
    return std::format("CONSTRAINT {} {}", server_->quote(stagedName), getTokenText(std::span(tokens).subspan(2)));
}

Status MysqlStagingArea::createTable(const DestinationTable& table, const std::vector<MysqlClause>& clauses,
                                     const std::string& options) {
    server_->addNameAlias(tokenizeSql(table.metadata.sql, Engine::Mysql)[0].unquoted(), table.metadata.name);
    // In MariaDB the name of a check is local to its table.
    const bool isMariaDb = server_->isMariaDb();
    std::string body = joinStrings(clauses, [&](const MysqlClause& clause) {
        const std::string sql = collations_.mapDefinition(clause.sql);
        return isMariaDb ? sql : stageConstraint(table, sql, sql, "CHECK");
    });
    if (table.metadata.primaryKey.empty()) {
        if (!requiresPrimaryKey_)
            requiresPrimaryKey_ = !MW_TRY(server_->query("SHOW VARIABLES WHERE Value = 'ON' AND Variable_name IN "
                                                         "('sql_require_primary_key', 'innodb_force_primary_key')"))
                                       .empty();
        if (*requiresPrimaryKey_) {
            // A table can have only one auto-increment column.
            body += std::format(", maskwright_row_id {} INVISIBLE, PRIMARY KEY (maskwright_row_id)",
                                body.contains(" AUTO_INCREMENT") ? "char(36) NOT NULL DEFAULT (uuid())"
                                                                 : "bigint unsigned NOT NULL AUTO_INCREMENT");
            tablesWithAddedKey_.emplace_back(quoteName(table.metadata.name));
        }
    }
    return server_->execute(
        std::format("CREATE TABLE {} ({}) {}", table.metadata.sql, body, collations_.mapDefinition(options)));
}

void MysqlStagingArea::deferForeignKey(const DestinationTable& table, const std::string& sql,
                                       const std::string& stagedSql) {
    foreignKeys_.emplace_back(table.metadata.name, std::format("ALTER TABLE {} ADD {}", table.metadata.sql,
                                                               stageConstraint(table, sql, stagedSql, "FOREIGN KEY")));
}

Status MysqlStagingArea::addForeignKeys() {
    for (const auto& [table, statement] : foreignKeys_)
        MW_TRY(addErrorContext(table, server_->execute(statement)));
    return {};
}

Status MysqlStagingArea::executeInMode(const std::string& sql, const std::string& sqlMode) {
    const std::string mapped = collations_.mapDefinition(sql);
    MW_TRY(server_->execute(makeModeStatement(*server_, sqlMode)));
    Status executed = server_->execute(mapped);
    MW_TRY(server_->execute(MysqlConnection::sessionSettings));
    return executed;
}

Status MysqlStagingArea::createTrigger(const MysqlObject& trigger, const DestinationTable& table, bool keepsDefiner,
                                       bool isTrial) {
    const std::string name = isNameInUse(trigger.name) ? makeTemporaryName() : trigger.name;
    const std::string prefix = keepsDefiner ? "CREATE " + trigger.definer : "CREATE";
    const auto makeSql = [&](const std::string& newName, const std::string& tableSql) {
        return prefix + trigger.getRenamedSql(newName, tableSql).substr(std::string_view("CREATE").size());
    };
    MW_TRY(executeInMode(makeSql(name, table.metadata.sql), trigger.sqlMode));
    const std::string drop = "DROP TRIGGER " + server_->quote(name);
    if (isTrial)
        return server_->execute(drop);
    if (name != trigger.name)
        renamingStatements_.insert(
            renamingStatements_.end(),
            {makeModeStatement(*server_, trigger.sqlMode),
             collations_.mapDefinition(makeSql(trigger.name, server_->quote(table.metadata.name))), drop,
             MysqlConnection::sessionSettings});
    return {};
}

Status MysqlStagingArea::createObject(const MysqlObject& object, bool replaces) {
    if (replaces) {
        const std::string trialName = makeTemporaryName();
        MW_TRY(executeInMode(object.getRenamedSql(trialName, {}), object.sqlMode));
        for (const std::string& name : {trialName, object.name})
            MW_TRY(server_->execute(std::format("DROP {} IF EXISTS {}", object.type, server_->quote(name))));
    }
    return executeInMode(object.getRenamedSql(object.name, {}), object.sqlMode);
}

Status MysqlStagingArea::swapTables(std::span<const DestinationTable> tables) {
    std::vector<std::string> renames;
    for (const DestinationTable& table : tables) {
        const std::string name = server_->quote(table.metadata.name);
        if (replacedTables_.contains(table.metadata.name))
            renames.push_back(std::format("{} TO `{}old_{}`", name, stagingPrefix, renames.size()));
        renames.push_back(std::format("{} TO {}", table.metadata.sql, name));
    }
    return server_->execute("RENAME TABLE " + joinStrings(renames, std::identity()));
}

Status MysqlStagingArea::restoreNames() {
    for (const std::string& statement : renamingStatements_)
        MW_TRY(server_->execute(statement));
    return {};
}

} // namespace mw::db
