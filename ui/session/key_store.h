#pragma once

#include "core/analysis/preview.h"
#include "ui/session/workspace_document.h"
#include "ui/worker.h"

namespace mw::ui {

/// Holds a window's secret key, the maskers that are derived from it, and the path of its vault. UI thread only.
class KeyStore : public QObject {
    Q_OBJECT

public:
    /// An empty `keyFile` selects the user's default key. The key is read on `loader` when `loadKey` is called.
    KeyStore(std::string keyFile, const WorkspaceDocument& document, Worker& loader);

    /// Holds the error `ErrorCode::KeyLoading` until the first load is complete.
    [[nodiscard]] const Result<SecretKey>& key() const { return key_; }
    /// Empty for the user's default key.
    [[nodiscard]] const std::string& keyFile() const { return keyFile_; }
    /// Null unless a key is loaded. It is a new object whenever the key or the algorithm catalog changes.
    [[nodiscard]] std::shared_ptr<MaskerCache> maskerCache() const { return maskerCache_; }
    /// The path that was last set, or else the key's default vault in the user's data directory.
    [[nodiscard]] std::string vaultPath() const;
    void setVaultPath(std::string path) { vaultPath_ = std::move(path); }

    void loadKey();
    void rebuildMaskerCache();

signals:
    /// A load is complete. `keyLoaded` or `loadFailed` follows.
    void keyChanged();
    void keyLoaded();
    void loadFailed(const mw::Error& error);

private:
    const WorkspaceDocument* document_;
    Worker* loader_;
    std::string keyFile_;
    Result<SecretKey> key_;
    std::shared_ptr<MaskerCache> maskerCache_;
    std::string vaultPath_;
};

} // namespace mw::ui
