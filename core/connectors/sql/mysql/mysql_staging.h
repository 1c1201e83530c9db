#pragma once

#include "core/connectors/sql/database_writer.h"
#include "core/connectors/sql/mysql/mysql_collations.h"
#include "core/connectors/sql/mysql/mysql_connection.h"
#include "core/connectors/sql/mysql/mysql_definitions.h"

#include <set>

namespace mw::db {

/// Builds tables under temporary names, with their constraints and triggers, and then swaps them in with one atomic
/// RENAME. MySQL cannot roll back a definition, so everything that can fail the job happens before `swapTables`.
///
/// The names of constraints and triggers are unique within a database. While the old tables exist the new ones get
/// temporary names, which `restoreNames` replaces. The caller holds the database's job lock.
class MysqlStagingArea {
public:
    /// `server` outlives the area. `replacedTables` are the existing tables that the swap replaces.
    MysqlStagingArea(MysqlConnection& server, std::string connectionId, std::set<std::string> replacedTables);

    /// Call it first. A name that any other table holds then fails before the swap.
    Status readNamesInUse();
    /// Drops the staging tables, and the old tables, that a failed or killed job left.
    static Status dropLeftovers(Connection& server);
    /// The quoted staging name of the job's table at `index`.
    static std::string getTableSql(std::size_t index);

    /// Creates `table` from the column and key clauses `clauses`. The constraints among them get staging names.
    Status createTable(const DestinationTable& table, const std::vector<MysqlClause>& clauses,
                       const std::string& options);
    /// Registers a foreign key for `addForeignKeys`. `stagedSql` is `sql` with its parent's staging name.
    void deferForeignKey(const DestinationTable& table, const std::string& sql, const std::string& stagedSql);
    Status addForeignKeys();
    /// Creates `trigger` on `table`, or only proves that it can be created if `isTrial` is true.
    Status createTrigger(const MysqlObject& trigger, const DestinationTable& table, bool keepsDefiner, bool isTrial);
    /// Creates a view, a routine or an event. With `replaces`, an existing one is dropped after a trial has succeeded.
    Status createObject(const MysqlObject& object, bool replaces);

    Status swapTables(std::span<const DestinationTable> tables);
    /// A failure leaves a constraint or a trigger in force under its temporary name.
    Status restoreNames();

    /// Whether a table that the swap replaces has a constraint or a trigger called `name`.
    [[nodiscard]] bool isNameInUse(const std::string& name) const;
    [[nodiscard]] MysqlCollationMapper& collations() { return collations_; }
    /// The tables that got an invisible primary key because the server requires one.
    [[nodiscard]] const std::vector<Message>& tablesWithAddedKey() const { return tablesWithAddedKey_; }

private:
    std::string makeTemporaryName();
    std::string stageConstraint(const DestinationTable& table, const std::string& sql, const std::string& stagedSql,
                                std::string_view kind);
    Status executeInMode(const std::string& sql, const std::string& sqlMode);

    MysqlConnection* server_;
    std::string connectionId_;
    std::set<std::string> replacedTables_;
    std::set<std::string> namesInUse_; ///< Of the replaced tables' constraints and triggers, case-folded.
    MysqlCollationMapper collations_;
    std::size_t temporaryNameCount_ = 0;
    std::optional<bool> requiresPrimaryKey_;
    std::vector<std::pair<std::string, std::string>> foreignKeys_; ///< A table's name and a statement.
    std::vector<std::string> renamingStatements_;
    std::vector<Message> tablesWithAddedKey_;
};

} // namespace mw::db
