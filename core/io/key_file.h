#pragma once

#include "core/crypto/secret_key.h"

namespace mw {

/// Generates a random key and saves it to `path` with mode 0600. Never replaces a file.
Result<SecretKey> generateKeyFile(const std::string& path);

/// Loads the key file at `path`, which must exist. If `path` is empty, loads the user's default key, which is generated
/// on first use.
Result<SecretKey> loadKeyFile(const std::string& path);

/// Saves `key` to `path` with mode 0600. Never replaces a file, but succeeds if the file already contains `key`.
Status saveKey(const SecretKey& key, const std::string& path);

std::string getDefaultKeyPath();

/// Makes `key` the user's default key. The previous one is kept in the same directory, named by its fingerprint.
Status replaceDefaultKey(const SecretKey& key);

/// Returns the files of the keys that `replaceDefaultKey` has replaced, newest first.
std::vector<std::string> listPreviousKeyPaths();

} // namespace mw
