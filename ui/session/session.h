#pragma once

#include "ui/session/index_store.h"

namespace mw::ui {

/// Owns and connects the state objects of one window. Only `MainWindow` and tests use it: a page takes the members that
/// it needs as constructor parameters.
struct Session {
    /// Starts to load `workspaceFile`, and then `keyFile`. An empty `keyFile` selects the user's default key.
    Session(std::string keyFile, const std::string& workspaceFile);

    NotificationCenter notifications;
    WorkspaceDocument document;
    NavigationModel navigation;
    /// Shared by `keyStore` and `scanScheduler`, so that the key is loaded before the first source is listed.
    Worker loader;
    KeyStore keyStore;
    ScanScheduler scanScheduler;
    IndexStore indexStore;
};

} // namespace mw::ui
