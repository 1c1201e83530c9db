#pragma once

#include "core/io/sqlite_database.h"
#include "core/workspace/workspace.h"

namespace mw {

/// Builds a workspace from the rows of its file.
class WorkspaceReader {
public:
    static Result<Workspace> read(sqlite::Database& database);

private:
    explicit WorkspaceReader(sqlite::Database& database) : database_(&database) {}
    Status forEachRow(const char* sql, const std::function<void(const sqlite::Statement&)>& visit);
    Status readSettings();
    Status readSources();
    Status readColumns();

    sqlite::Database* database_;
    Workspace workspace_;
    std::map<std::int64_t, TableId> tables_;
};

} // namespace mw
