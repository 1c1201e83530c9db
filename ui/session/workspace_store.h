#pragma once

#include "core/workspace/store/workspace_file.h"
#include "ui/worker.h"

namespace mw::ui {

/// Loads and saves a workspace file in the background. The destructor waits for pending writes.
class WorkspaceStore : public QObject {
    Q_OBJECT

public:
    ~WorkspaceStore() override { worker_.waitForDone(); }

    /// If `path` cannot be loaded, the callback receives an empty workspace and `error` is set.
    void load(const std::string& path, std::function<void(Workspace)> callback);
    void save(Workspace& workspace);
    /// Saves `workspace` to `path`, replacing that file's contents, and uses `path` for later saves.
    void saveAs(const std::string& path, Workspace& workspace);

    [[nodiscard]] const std::string& path() const { return path_; }
    /// The error that prevents saving, if there is one.
    [[nodiscard]] const std::optional<Error>& error() const { return error_; }

signals:
    void changed();
    /// `saveAs` failed. The previous file is still in use.
    void saveAsFailed(const mw::Error& error);

private:
    void setStatus(const Status& status);

    std::string path_;
    std::shared_ptr<WorkspaceFile> file_;
    std::optional<Error> error_;
    Worker worker_;
};

} // namespace mw::ui
