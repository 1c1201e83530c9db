#pragma once

#include "core/connectors/sql/connection.h"

#include <map>

namespace mw::db {

/// Replaces the collations that a server lacks, since MySQL and MariaDB name their newer ones differently.
class MysqlCollationMapper {
public:
    /// `server` outlives the mapper.
    explicit MysqlCollationMapper(Connection& server) : server_(&server) {}

    /// `sql` with each unknown collation replaced by the nearest known one of the same case and accent sensitivity.
    std::string mapDefinition(std::string_view sql);
    /// `name` if the server has that collation, or if there is no substitute.
    const std::string& mapName(const std::string& name);
    /// One "old → new" entry for each replacement that `mapDefinition` made.
    [[nodiscard]] const std::vector<Message>& replacements() const { return replacements_; }

private:
    Connection* server_;
    std::map<std::string, std::string> mapped_;
    std::vector<Message> replacements_;
};

} // namespace mw::db
