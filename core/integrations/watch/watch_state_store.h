#pragma once

#include "core/io/sqlite_database.h"

#include <map>

class QLockFile;

namespace mw {

/// Records which files a watch has written, and from which input versions, in a hidden SQLite file in the output
/// directory. Only one watch can open it at a time. Not thread-safe.
class WatchStateStore {
public:
    /// `settingsId` names the environment and the key's fingerprint. Fails if files were written under another
    /// `settingsId`, unless `overwrite` is true.
    static Result<std::unique_ptr<WatchStateStore>> open(const std::string& directory, const std::string& settingsId,
                                                         bool overwrite, const Progress& progress);
    ~WatchStateStore();

    /// Both members are empty for a file whose processing started but did not finish.
    struct Entry {
        std::string inputVersion;
        std::string outputStamp; ///< Distinguishes the output from a file that has replaced it.
    };
    static constexpr const char* noOutput = "nothing"; ///< The `outputStamp` of a file without output.
    /// Null if `file` has no entry.
    [[nodiscard]] const Entry* find(const std::string& file) const;
    Status saveEntry(const std::string& file, const Entry& entry);

private:
    WatchStateStore(std::unique_ptr<QLockFile> lock, sqlite::Database database);

    std::unique_ptr<QLockFile> lock_;
    sqlite::Database database_;
    std::map<std::string, Entry> files_;
};

} // namespace mw
