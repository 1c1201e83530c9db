#pragma once

#include "core/connectors/sql/database_writer.h"

#include <map>

namespace mw::db {

/// Determines the value that each MariaDB sequence gets after a load. Sequence names are quoted.
class MariaDbSequences {
public:
    /// Records the current value of the sequence `name` on `server`.
    Status readValue(Connection& server, const std::string& name);
    /// Calls `readValue` for every sequence of the database.
    Status readAllValues(Connection& server);
    /// Records that the default of `column` is the next value of the sequence `name`. `table` outlives this object.
    void addColumn(const std::string& name, const DestinationTable& table, std::string column);

    /// The statements that move each sequence past its columns' values, and discard a value that reveals a masked key.
    /// `source` is null unless it has the dialect of `destination`.
    Result<std::vector<std::string>> makeStatements(Connection& destination, Connection* source,
                                                    std::span<const DestinationTable> targets) const;

private:
    struct Sequence {
        std::uint64_t next = 0;
        std::uint64_t maxUnusedValues = 0; ///< How far `next` may be ahead of the last value that was used.
        std::vector<std::pair<const DestinationTable*, std::string>> columns;
    };

    std::map<std::string, Sequence> sequences_;
};

} // namespace mw::db
