#pragma once

#include "core/connectors/connector.h"
#include "core/connectors/sql/load.h"
#include "core/connectors/unsupported_formats.h"
#include "core/execution/job_tables.h"

namespace mw {

class LeakCheck;
struct PreparedTable;

/// Creates the writers for a job's output: a database, a single file, or one file per table in a mirrored directory.
class Destination {
public:
    /// Fails if an output file already exists or is one of the job's inputs. `job` and `progress` must outlive the
    /// result.
    static Result<Destination> create(const JobSpec& job, const Dataset& sourceCatalog,
                                      std::span<const PlannedTable> tables, const Progress& progress);

    [[nodiscard]] bool mirrorsDirectory() const { return mirrorsDirectory_; }

    /// The connector that writes `table`. Null if the destination is a database.
    [[nodiscard]] const FileConnector* findFileConnector(const PreparedTable& table) const;

    /// The constraints that the destination enforces on a table's rows.
    struct TableConstraints {
        TableMetadata metadata;                 ///< Has one column for each source column.
        std::shared_ptr<db::Database> database; ///< A database that can evaluate the CHECK constraints, or null.
        bool isTranslated = false;              ///< The definition is generated to fit the rows, not copied.
    };
    /// Unset if the destination is not a database.
    [[nodiscard]] Result<std::optional<TableConstraints>> getTableConstraints(const TableRef& table,
                                                                              const Schema& schema) const;

    /// Creates the writer for `tables[firstTableIndex]` and, unless a directory is mirrored, for all later tables. The
    /// writer calls `beforeRelease` before any output becomes visible, and passes each definition to `leakCheck` unless
    /// that is null.
    Result<std::unique_ptr<TableWriter>> createWriter(std::span<const PreparedTable> tables,
                                                      std::size_t firstTableIndex,
                                                      std::function<Status()> beforeRelease,
                                                      LeakCheck* leakCheck) const;

private:
    Status resolveOutputPaths(const Dataset& sourceCatalog, std::span<const PlannedTable> tables);

    const JobSpec* job_ = nullptr;
    std::optional<db::LoadSpec> load_;
    bool mirrorsDirectory_ = false;
    std::vector<std::string> outputPaths_;
};

} // namespace mw
