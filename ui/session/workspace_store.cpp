#include "ui/session/workspace_store.h"

namespace mw::ui {
namespace {

using LoadedFile = std::pair<std::shared_ptr<WorkspaceFile>, Workspace>;

Result<LoadedFile> loadWorkspace(const std::string& path) {
    const auto file = MW_TRY(WorkspaceFile::open(path));
    return LoadedFile(file, MW_TRY(file->load()));
}

} // namespace

void WorkspaceStore::setStatus(const Status& status) {
    error_ = status ? std::nullopt : std::optional(status.error());
    emit changed();
}

void WorkspaceStore::load(const std::string& path, std::function<void(Workspace)> callback) {
    path_ = path;
    worker_.post([path](Progress&) { return loadWorkspace(path); },
                 [this, callback = std::move(callback)](Result<LoadedFile> loaded) {
                     file_ = loaded ? loaded->first : nullptr;
                     callback(loaded ? std::move(loaded->second) : Workspace());
                     setStatus(loaded ? Status() : Failure(loaded.error()));
                 });
}

void WorkspaceStore::save(Workspace& workspace) {
    if (!file_)
        return;
    worker_.post([file = file_, changes = WorkspaceChanges::takeFrom(workspace)](
                     Progress&) mutable { return file->save(std::move(changes)); },
                 [this](const Status& saved) {
                     if (!saved || error_)
                         setStatus(saved);
                 });
}

void WorkspaceStore::saveAs(const std::string& path, Workspace& workspace) {
    worker_.post([path](Progress&) { return WorkspaceFile::open(path); },
                 [this, path, &workspace](const Result<std::shared_ptr<WorkspaceFile>>& file) {
                     if (!file) {
                         emit saveAsFailed(file.error());
                         return;
                     }
                     file_ = *file;
                     path_ = path;
                     workspace.markAllUnsaved();
                     save(workspace);
                     setStatus({});
                 });
}

} // namespace mw::ui
