#pragma once

#include "core/connectors/connector.h"
#include "core/connectors/sql/load.h"

namespace mw {

/// Every SQL engine: an adapter over `db::Database` and `db::openWriter`.
class SqlConnector final : public Connector {
public:
    SqlConnector();

    /// True for a SQLite file, a URL or a connection string, even if no engine supports the URL.
    [[nodiscard]] bool recognizesLocation(const std::string& location) const override;
    /// Connects to the database, which must be the only source.
    [[nodiscard]] Result<Dataset> openDataset(const DatasetRequest& request) const override;
    [[nodiscard]] Result<std::unique_ptr<TableReader>> createReader(const TableRef& table, const ReadOptions& options,
                                                                    const Progress* progress) const override;
    /// Creates or empties the tables of `load`. Other connections see no change before the writer commits.
    static Result<std::unique_ptr<TableWriter>> createWriter(db::LoadSpec load);
};

} // namespace mw
