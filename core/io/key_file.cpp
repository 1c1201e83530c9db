#include "core/io/key_file.h"

#include "core/io/text_stream.h"
#include "core/platform/output_file.h"
#include "core/text/unicode.h"

#include <QDir>
#include <QStandardPaths>

#include <filesystem>
#include <format>
#include <thread>

namespace mw {
namespace {

Result<SecretKey> readKey(const std::string& path) {
    if (std::error_code error; !std::filesystem::exists(path, error) && !error)
        return makeError(ErrorCode::KeyMissing, MessageTemplate::tr("The key file %1 does not exist."), path);
    const std::string contents = MW_TRY(readTextFile(path, std::size_t{1} << 20));
    if (const std::optional<SecretKey> key = SecretKey::parse(trimSpaces(contents)))
        return *key;
    return makeError(ErrorCode::KeyInvalid, MessageTemplate::tr("%1 is not a Maskwright key file, or it is damaged."),
                     path);
}

} // namespace

Result<SecretKey> generateKeyFile(const std::string& path) {
    SecretKey key = MW_TRY(SecretKey::generateRandom());
    MW_TRY(saveKey(key, path));
    return key;
}

Status saveKey(const SecretKey& key, const std::string& path) {
    if (std::error_code error; !std::filesystem::exists(path, error))
        return saveFile(path, key.serialize() + "\n", {.ownerOnly = true});
    if (const Result<SecretKey> existing = readKey(path); existing && existing->bytes() == key.bytes())
        return {};
    return makeError(ErrorCode::KeyExists, MessageTemplate::tr("%1 already exists, and a key is never replaced."),
                     path);
}

Status replaceDefaultKey(const SecretKey& key) {
    const std::string defaultPath = getDefaultKeyPath();
    std::error_code error;
    if (const Result<SecretKey> previous = loadKeyFile({}))
        MW_TRY(saveKey(*previous, defaultPath + "." + previous->fingerprint()));
    else if (std::filesystem::exists(defaultPath, error))
        std::filesystem::copy_file(defaultPath, std::format("{}-damaged-{}", defaultPath, std::time(nullptr)), error);
    // Renaming replaces a symbolic link, whereas writing would follow it.
    const std::string stagingPath = defaultPath + "." + key.fingerprint();
    MW_TRY(saveKey(key, stagingPath));
    if (!error)
        std::filesystem::rename(stagingPath, defaultPath, error);
    return error ? makeError(ErrorCode::KeyImport, MessageTemplate::tr("%1 cannot be replaced: %2."), defaultPath,
                             error.message())
                 : Status();
}

std::vector<std::string> listPreviousKeyPaths() {
    std::vector<std::string> paths;
    const QDir directory = QFileInfo(QFile::decodeName(getDefaultKeyPath().c_str())).dir();
    for (const QFileInfo& file : directory.entryInfoList({"key." + QString(16, '?')}, QDir::Files, QDir::Time))
        paths.push_back(QFile::encodeName(file.filePath()).toStdString());
    return paths;
}

Result<SecretKey> loadKeyFile(const std::string& path) {
    if (!path.empty())
        return readKey(path);
    const std::filesystem::path defaultPath = getDefaultKeyPath();
    std::error_code error;
    if (std::filesystem::create_directories(defaultPath.parent_path(), error))
        std::filesystem::permissions(defaultPath.parent_path(), std::filesystem::perms::owner_all, error);
    // Jobs that start concurrently must all use the key of the first one to create the file.
    for (int attempt = 0; !std::filesystem::exists(std::filesystem::symlink_status(defaultPath, error)); ++attempt) {
        Result<SecretKey> generated = generateKeyFile(defaultPath);
        if (generated || (generated.error().code() == ErrorCode::OutputWrite && attempt > 2) || attempt == 200)
            return generated;
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
    return readKey(defaultPath);
}

std::string getDefaultKeyPath() {
    const QString directory = QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation);
    return QFile::encodeName(directory).toStdString() + "/maskwright/key";
}

} // namespace mw
