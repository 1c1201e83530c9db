#include "core/workspace/store/workspace_file.h"

#include "core/workspace/store/workspace_reader.h"

#include <QDir>
#include <QLockFile>
#include <QStandardPaths>

#include <format>
#include <ranges>

namespace mw {
namespace {

constexpr std::int64_t applicationId = 0x4D575753;
constexpr std::string_view applicationIdBytes = "MWWS";
constexpr qint64 applicationIdOffset = 68;

constexpr const char* workspaceSchema = R"(
CREATE TABLE settings(name TEXT PRIMARY KEY, value TEXT NOT NULL);
CREATE TABLE sources(id INTEGER PRIMARY KEY, places TEXT NOT NULL, selection TEXT NOT NULL, settings TEXT NOT NULL);
CREATE TABLE tables(id INTEGER PRIMARY KEY, source INTEGER NOT NULL REFERENCES sources ON DELETE CASCADE,
    name TEXT NOT NULL, file TEXT NOT NULL, relative_path TEXT NOT NULL, relation TEXT NOT NULL,
    settings TEXT NOT NULL, is_gone INTEGER NOT NULL, scan TEXT, scanned_at TEXT);
CREATE INDEX tables_by_source ON tables(source);
CREATE TABLE columns(table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE, position INTEGER NOT NULL,
    declaration TEXT NOT NULL, scan TEXT NOT NULL, PRIMARY KEY(table_id, position));
CREATE TABLE decisions(table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE, name TEXT NOT NULL,
    record TEXT NOT NULL, PRIMARY KEY(table_id, name));
CREATE TABLE lists(position INTEGER PRIMARY KEY, name TEXT NOT NULL, ids TEXT NOT NULL);
CREATE TABLE jobs(position INTEGER PRIMARY KEY, record TEXT NOT NULL);
)";

Failure makeWorkspaceLockedError() {
    return makeError(ErrorCode::WorkspaceLocked,
                     MessageTemplate::tr("The workspace is open in another window or program."));
}

/// Adds `path` to an error. Lock waits are cancelled immediately, so a cancellation means that the file is locked.
template <class T>
Result<T> addWorkspaceContext(const std::string& path, Result<T> result) {
    return addErrorContext(path, !result && result.error().kind == ErrorKind::Cancelled ? makeWorkspaceLockedError()
                                                                                        : std::move(result));
}

Result<sqlite::Database> openLocked(const QString& path, QLockFile& lock) {
    static const Progress noWaitProgress{.cancelled = true};
    QDir().mkpath(QFileInfo(path).absolutePath());
    lock.setStaleLockTime(0);
    if (!lock.tryLock())
        return lock.error() == QLockFile::LockFailedError
                   ? makeWorkspaceLockedError()
                   : makeError(ErrorCode::WorkspaceWrite,
                               MessageTemplate::tr("The workspace's directory is not writable."));
    if (QFile file(path); !file.exists() && !file.open(QIODevice::NewOnly, QFile::ReadOwner | QFile::WriteOwner))
        return makeError(ErrorCode::WorkspaceWrite, MessageTemplate::tr("Cannot create the workspace: %1."),
                         file.errorString().toStdString());
    return sqlite::Database::open(QFile::encodeName(path).toStdString(), noWaitProgress);
}

} // namespace

std::string getUserDataPath(std::string_view name) {
    const QString directory = QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation);
    return std::format("{}/maskwright/{}", QFile::encodeName(directory).toStdString(), name);
}

std::string WorkspaceFile::defaultPath() {
    return getUserDataPath("workspace" + std::string(extension));
}

bool WorkspaceFile::isWorkspace(const std::string& path) {
    QFile file(QFile::decodeName(path.c_str()));
    return path.ends_with(extension) ||
           (QFileInfo(file).isFile() && file.open(QIODevice::ReadOnly) && file.seek(applicationIdOffset) &&
            file.read(4).toStdString() == applicationIdBytes);
}

WorkspaceFile::WorkspaceFile(std::string path, std::unique_ptr<QLockFile> lock, sqlite::Database database)
    : path_(std::move(path)), lock_(std::move(lock)), database_(std::move(database)) {}

WorkspaceFile::~WorkspaceFile() = default;

Result<std::shared_ptr<WorkspaceFile>> WorkspaceFile::open(const std::string& path) {
    const QFileInfo fileInfo(QFile::decodeName(path.c_str()));
    const QString canonicalPath = fileInfo.exists() ? fileInfo.canonicalFilePath() : fileInfo.absoluteFilePath();
    auto lock = std::make_unique<QLockFile>(canonicalPath + ".lock");
    sqlite::Database database = MW_TRY(addWorkspaceContext(path, openLocked(canonicalPath, *lock)));
    std::shared_ptr<WorkspaceFile> file(new WorkspaceFile(path, std::move(lock), std::move(database)));
    MW_TRY(addWorkspaceContext(path, file->validateOrCreateSchema()));
    return file;
}

Status WorkspaceFile::validateOrCreateSchema() {
    // A deleted customer list must not remain in the file's free pages.
    MW_TRY(database_.execute("PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON; PRAGMA trusted_schema = OFF"));
    const std::int64_t id = MW_TRY(database_.queryInteger("PRAGMA application_id"));
    if (id == 0 && MW_TRY(database_.queryInteger("SELECT count(*) FROM sqlite_schema")) == 0)
        return database_.execute(std::format("BEGIN; PRAGMA application_id = {}; PRAGMA user_version = {}; {} COMMIT",
                                             applicationId, version, workspaceSchema));
    if (id != applicationId)
        return makeError(ErrorCode::WorkspaceOther, MessageTemplate::tr("This is a database, but not a workspace."));
    if (const std::int64_t stored = MW_TRY(database_.queryInteger("PRAGMA user_version")); stored > version)
        return makeError(ErrorCode::WorkspaceVersion,
                         MessageTemplate::tr("This workspace has version %1, and needs a newer Maskwright."), stored);
    return {};
}

Result<Workspace> WorkspaceFile::load() {
    return addWorkspaceContext(path_, WorkspaceReader::read(database_));
}

Status WorkspaceFile::writeLists(const CustomerSettings& customers) {
    sqlite::Statement statement = MW_TRY(database_.prepare("REPLACE INTO lists VALUES (?, ?, ?)"));
    for (std::size_t position = 0; position < customers.lists.size(); ++position) {
        const auto& [name, list] = customers.lists[position];
        if (position < storedLists_.size() && storedLists_[position].name == name &&
            storedLists_[position].list == list)
            continue;
        std::vector<std::string> values{std::to_string(position), name, ""};
        for (std::size_t entry = 0; entry < list->ids().size(); ++entry)
            values.back().append(list->ids()[entry]).push_back('\0');
        MW_TRY(statement.executeWithTexts(values));
    }
    return database_.execute("DELETE FROM lists WHERE position >= " + std::to_string(customers.lists.size()));
}

Status WorkspaceFile::writePendingChanges() {
    MW_TRY(database_.execute("BEGIN IMMEDIATE"));
    std::map<const char*, sqlite::Statement> prepared;
    for (auto& [sql, values, deferredValue] : pending_.statements) {
        if (deferredValue)
            values.push_back(std::exchange(deferredValue, nullptr)());
        if (!prepared.contains(sql))
            prepared.emplace(sql, MW_TRY(database_.prepare(sql)));
        MW_TRY(prepared.at(sql).executeWithTexts(values));
    }
    if (pending_.customers)
        MW_TRY(writeLists(*pending_.customers));
    return database_.execute("COMMIT");
}

Status WorkspaceFile::save(WorkspaceChanges changes) {
    pending_.statements.append_range(changes.statements | std::views::as_rvalue);
    if (changes.customers)
        pending_.customers = std::move(changes.customers);
    if (Status written = writePendingChanges(); !written) {
        static_cast<void>(database_.execute("ROLLBACK"));
        return addWorkspaceContext(path_, std::move(written));
    }
    if (pending_.customers)
        storedLists_ = pending_.customers->lists;
    pending_ = {};
    return {};
}

} // namespace mw
