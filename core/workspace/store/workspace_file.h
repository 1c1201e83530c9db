#pragma once

#include "core/io/sqlite_database.h"
#include "core/workspace/workspace.h"

class QLockFile;

namespace mw {

/// Returns the path of the file or directory `name` in the user's Maskwright data directory.
std::string getUserDataPath(std::string_view name);

/// The SQL statements that save a workspace's changes. It owns its data, so it can be passed to another thread.
struct WorkspaceChanges {
    struct Statement {
        const char* sql;
        std::vector<std::string> values;
        /// If set, computes one more parameter, which is too expensive for the calling thread.
        std::function<std::string()> deferredValue;
    };
    std::vector<Statement> statements;
    std::optional<CustomerSettings> customers;

    /// Returns the unsaved changes of `workspace`, and marks them as saved.
    static WorkspaceChanges takeFrom(Workspace& workspace);
};

/// A workspace stored in one SQLite file, with owner-only permissions and locked against other processes. Not
/// thread-safe.
class WorkspaceFile {
public:
    static constexpr int version = 1;
    static constexpr std::string_view extension = ".mwspace";

    /// The workspace file that the window uses unless another is specified.
    static std::string defaultPath();
    /// Whether `path` has the workspace extension or the workspace application ID.
    static bool isWorkspace(const std::string& path);
    /// Creates the file if it does not exist.
    static Result<std::shared_ptr<WorkspaceFile>> open(const std::string& path);
    ~WorkspaceFile();

    /// In the returned workspace, no source is open and every scan is stale.
    Result<Workspace> load();
    /// Writes `changes` in one durable transaction. After a failure, they are retried with the next call.
    Status save(WorkspaceChanges changes);

private:
    WorkspaceFile(std::string path, std::unique_ptr<QLockFile> lock, sqlite::Database database);
    Status validateOrCreateSchema();
    Status writePendingChanges();
    Status writeLists(const CustomerSettings& customers);

    std::string path_;
    std::unique_ptr<QLockFile> lock_;
    sqlite::Database database_;
    WorkspaceChanges pending_;
    std::vector<CustomerSettings::List> storedLists_;
};

} // namespace mw
