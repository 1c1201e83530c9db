#include "core/integrations/watch/watch_state_store.h"

#include "core/platform/file_activity.h"

#include <QDir>
#include <QLockFile>

#include <ranges>

namespace mw {

WatchStateStore::WatchStateStore(std::unique_ptr<QLockFile> lock, sqlite::Database database)
    : lock_(std::move(lock)), database_(std::move(database)) {}

WatchStateStore::~WatchStateStore() = default;

Result<std::unique_ptr<WatchStateStore>> WatchStateStore::open(const std::string& directory,
                                                               const std::string& settingsId, bool overwrite,
                                                               const Progress& progress) {
    const std::string path = directory + "/.maskwright-watch";
    QDir().mkpath(QFile::decodeName(directory.c_str()));
    if (const std::error_code error = platform::ensurePrivateFileExists(path))
        return makeError(ErrorCode::OutputWrite, MessageTemplate::tr("Cannot write %1: %2."), directory,
                         error.message());
    auto lock = std::make_unique<QLockFile>(QFile::decodeName(path.c_str()) + ".lock");
    lock->setStaleLockTime(0);
    if (!lock->tryLock())
        return makeError(ErrorCode::OutputBusy, MessageTemplate::tr("Another job is writing %1."), directory);

    std::unique_ptr<WatchStateStore> stateStore(
        new WatchStateStore(std::move(lock), MW_TRY(addErrorContext(path, sqlite::Database::open(path, progress)))));
    MW_TRY(addErrorContext(
        path, stateStore->database_.execute(
                  "PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; "
                  "CREATE TABLE IF NOT EXISTS files (path TEXT PRIMARY KEY, made_from TEXT NOT NULL, "
                  "written TEXT NOT NULL)")));
    sqlite::Statement rows = MW_TRY(stateStore->database_.prepare("SELECT path, made_from, written FROM files"));
    while (MW_TRY(addErrorContext(path, rows.step())))
        stateStore->files_.emplace(rows.getBytes(0),
                                   Entry{std::string(rows.getBytes(1)), std::string(rows.getBytes(2))});
    // The entry with the empty path stores the settings ID.
    if (const Entry* previous = stateStore->find("");
        previous != nullptr && previous->inputVersion != settingsId && !overwrite &&
        std::ranges::any_of(
            stateStore->files_ | std::views::drop(1),
            [](const std::pair<const std::string, Entry>& file) { return file.second.outputStamp != noOutput; }))
        return makeError(
            ErrorCode::WatchSettingsChanged,
            MessageTemplate::tr(
                "%1 contains files that were masked with the environment and key %2, but this watch uses %3."),
            directory, previous->inputVersion, settingsId);
    MW_TRY(stateStore->saveEntry("", {settingsId}));
    return stateStore;
}

const WatchStateStore::Entry* WatchStateStore::find(const std::string& file) const {
    const auto found = files_.find(file);
    return found == files_.end() ? nullptr : &found->second;
}

Status WatchStateStore::saveEntry(const std::string& file, const Entry& entry) {
    sqlite::Statement statement = MW_TRY(database_.prepare("REPLACE INTO files VALUES (?, ?, ?)"));
    MW_TRY(statement.executeWithTexts(std::array{file, entry.inputVersion, entry.outputStamp}));
    files_[file] = entry;
    return {};
}

} // namespace mw
