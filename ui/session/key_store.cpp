#include "ui/session/key_store.h"

#include "core/io/key_file.h"
#include "core/platform/output_file.h"
#include "ui/settings/preferences.h"

namespace mw::ui {

KeyStore::KeyStore(std::string keyFile, const WorkspaceDocument& document, Worker& loader)
    : document_(&document),
      loader_(&loader),
      keyFile_(std::move(keyFile)),
      key_(mw::makeError(ErrorCode::KeyLoading,
                         MessageTemplate::tr("The key is still being loaded. Try again in a moment."))) {
    connect(&Preferences::instance(), &Preferences::defaultKeyChanged, this, [this] {
        vaultPath_.clear();
        loadKey();
    });
}

std::string KeyStore::vaultPath() const {
    if (!vaultPath_.empty() || !key_)
        return vaultPath_;
    return getUserDataPath(key_->fingerprint() + ".vault");
}

void KeyStore::loadKey() {
    loader_->post([path = keyFile_](Progress&) { return loadKeyFile(path); },
                  [this](Result<SecretKey> key) {
                      key_ = std::move(key);
                      rebuildMaskerCache();
                      emit keyChanged();
                      if (key_)
                          emit keyLoaded();
                      else
                          emit loadFailed(key_.error());
                  });
}

void KeyStore::rebuildMaskerCache() {
    maskerCache_ = key_ ? std::make_shared<MaskerCache>(document_->workspace().catalog(), *key_) : nullptr;
}

} // namespace mw::ui
