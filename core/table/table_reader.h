#pragma once

#include "core/common/result.h"
#include "core/table/batch.h"
#include "core/table/schema.h"

#include <optional>

namespace mw {

/// The user's settings for reading a file. Unset members are detected from the file.
struct ReadOptions {
    std::optional<char> delimiter;
    std::string encoding;
    std::optional<bool> header;
    std::optional<std::uint64_t> skipRows; ///< The number of lines above the table.
    bool skipBadRows = false;
    // The following members are set by a job, and are never stored.
    std::string format; ///< The name of a file connector. Empty to select one by the file's extension.
    std::vector<std::string> expectedPaths; ///< Member paths that become columns even if no record contains them.

    bool operator==(const ReadOptions&) const = default;
    /// Returns these options, with unset members taken from `fallback`.
    [[nodiscard]] ReadOptions withFallback(const ReadOptions& fallback) const {
        return {delimiter ? delimiter : fallback.delimiter,
                encoding.empty() ? fallback.encoding : encoding,
                header ? header : fallback.header,
                skipRows ? skipRows : fallback.skipRows,
                skipBadRows || fallback.skipBadRows,
                format,
                expectedPaths};
    }
};

/// Rows drawn from throughout a table. The choice is deterministic.
struct TableSample {
    Batch rows;
    bool isWholeTable = false;
};

/// Reads one table in batches. `decode` may run on many threads at once, concurrently with one thread in any other
/// method.
class TableReader {
public:
    virtual ~TableReader() = default;

    [[nodiscard]] virtual const Schema& schema() const = 0;
    /// Notes for the user on how the table is read.
    [[nodiscard]] virtual std::vector<Message> notes() const = 0;
    /// The final value of `Batch::progress`. Unset if it is unknown, as for a pipe.
    [[nodiscard]] virtual std::optional<std::uint64_t> size() const = 0;
    /// Whether a second reader of the same table returns its rows again. False for a pipe.
    [[nodiscard]] virtual bool canReopen() const = 0;
    /// Whether `seek` is supported.
    [[nodiscard]] virtual bool canSeek() const = 0;

    /// Reads the next rows into `batch` without decoding them. Returns false at the end of the table.
    virtual Result<bool> read(Batch& batch) = 0;
    virtual Status decode(Batch& batch) const = 0;

    /// Must be called before the first `read`, and does not move the read position. A reader that cannot seek samples
    /// its first 10,000 rows.
    virtual Result<TableSample> sample() = 0;
    /// Continues reading at `position`, the start of an earlier batch of this table. Requires `canSeek`.
    virtual Status seek(ReadPosition position) = 0;
};

} // namespace mw
