#pragma once

#include "core/connectors/sql/database.h"

namespace mw::db {

/// A database's definitions, as pg_dump writes them.
struct PostgresDump {
    struct Entry {
        std::string type; ///< Such as TABLE or FK CONSTRAINT.
        std::string name;
        std::string sql;
    };

    std::vector<std::string> settings;
    std::vector<std::string> drops; ///< The statements that drop the entries' objects if they exist.
    std::vector<Entry> beforeRows;
    std::vector<Entry> afterRows;

    /// Dumps `source` within its snapshot. `excludedTables` holds the quoted names of the tables to exclude.
    static Result<PostgresDump> create(Database& source, const std::vector<std::string>& excludedTables,
                                       const Progress* progress);
};

} // namespace mw::db
