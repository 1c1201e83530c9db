#pragma once

#include "core/connectors/sql/connection.h"

// The output of SHOW CREATE without the definer and the database's own name, so that it can run in another database.
namespace mw::db {

struct MysqlClause {
    std::string sql;
    bool isForeignKey = false;
};

/// A CREATE TABLE statement, split into its column and constraint clauses and its table options.
struct MysqlTable {
    std::vector<MysqlClause> clauses;
    std::string options;

    /// Removes the table's next auto-increment value from `options`.
    void removeCounter();

    static Result<MysqlTable> read(Connection& connection, const std::string& name);
};

struct MysqlObject {
    std::string type; ///< SEQUENCE, FUNCTION, PROCEDURE, VIEW, TRIGGER or EVENT.
    std::string name;
    std::string table; ///< The table of a trigger; otherwise empty.
    std::string sql;   ///< Empty if the user may not see it.
    std::string sqlMode;
    bool readsOtherDatabase = false; ///< A view of another database's rows.
    std::string definer;             ///< Its `DEFINER=…` clause, which `sql` lacks.

    [[nodiscard]] Message label() const;
    /// Its definition under `newName`. A trigger is attached to `tableSql`, and an event is disabled.
    [[nodiscard]] std::string getRenamedSql(const std::string& newName, const std::string& tableSql) const;
    /// Returns the current database's objects in an order in which they can be created.
    static Result<std::vector<MysqlObject>> readAll(Connection& connection);
};

} // namespace mw::db
