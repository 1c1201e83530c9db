#include "ui/session/session.h"

namespace mw::ui {

Session::Session(std::string keyFile, const std::string& workspaceFile)
    : navigation(document),
      keyStore(std::move(keyFile), document, loader),
      scanScheduler(document, navigation, notifications, loader),
      indexStore(document, scanScheduler, keyStore) {
    // Slots run in connection order, which matters for `loaded` and `settingsChanged`.
    QObject::connect(&document, &WorkspaceDocument::loaded, &keyStore, &KeyStore::loadKey);
    QObject::connect(&document, &WorkspaceDocument::loaded, &scanScheduler, &ScanScheduler::onWorkspaceLoaded);
    QObject::connect(&document, &WorkspaceDocument::aboutToApplyEdit, &navigation,
                     &NavigationModel::onAboutToApplyEdit);
    QObject::connect(&document, &WorkspaceDocument::aboutToApplyEdit, &scanScheduler,
                     &ScanScheduler::onAboutToApplyEdit);
    QObject::connect(&document, &WorkspaceDocument::catalogApplied, &keyStore, &KeyStore::rebuildMaskerCache);
    QObject::connect(&document, &WorkspaceDocument::settingsApplied, &navigation, &NavigationModel::onSettingsApplied);
    QObject::connect(&document, &WorkspaceDocument::settingsChanged, &navigation, &NavigationModel::onSettingsChanged);
    QObject::connect(&document, &WorkspaceDocument::settingsChanged, &scanScheduler, &ScanScheduler::onSettingsChanged);
    QObject::connect(&document, &WorkspaceDocument::decisionsChanged, &scanScheduler,
                     &ScanScheduler::onDecisionsChanged);
    QObject::connect(&document, &WorkspaceDocument::editReplayed, &navigation, &NavigationModel::onEditReplayed);
    QObject::connect(&navigation, &NavigationModel::tableActivated, &scanScheduler, &ScanScheduler::onTableActivated);
    // A new key changes every masked value, so the views refresh as they do after an edit.
    QObject::connect(&keyStore, &KeyStore::keyLoaded, &document, &WorkspaceDocument::decisionsChanged);
    QObject::connect(&keyStore, &KeyStore::loadFailed, &notifications, &NotificationCenter::reportError);
    QObject::connect(&document.store(), &WorkspaceStore::saveAsFailed, &notifications,
                     &NotificationCenter::reportError);
    document.load(workspaceFile);
}

} // namespace mw::ui
