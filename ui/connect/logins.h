#pragma once

#include <QObject>

#include <functional>

// Saved database logins. The user name, TLS settings and key file paths are stored in the user's configuration
// directory. Secrets are stored in the system keychain or not at all. A workspace stores none of this.
namespace mw::ui {

/// Returns the locations of the saved logins, without secrets.
QStringList listSavedLogins();
bool isInKeychain(const std::string& location);

/// Invokes the callback with `location`, completed with the saved login, unless `context` is destroyed first. A
/// `location` that includes a secret, or whose login differs from the saved one, is passed unchanged.
void loadSavedLogin(const std::string& location, QObject* context, std::function<void(const std::string&)> callback);

/// Saves the login of `location`. The callback receives the reason if writing to the keychain fails. If `usesKeychain`
/// is false, a stored secret is no longer used and is marked for `deletePendingSecrets`.
void saveLogin(const std::string& location, bool usesKeychain, QObject* context,
               std::function<void(const QString&)> onError);

/// Deletes the marked secrets from the keychain. For each failure, `onError` gets a message and the mark stays.
void deletePendingSecrets(QObject* context, const std::function<void(const QString&)>& onError);

} // namespace mw::ui
