#pragma once

#include "core/common/progress.h"
#include "core/detection/leak_scanner.h"
#include "core/table/table_reader.h"
#include "core/text/dates/date_format_detector.h"

#include <functional>
#include <map>

namespace mw {

/// The position of a batch in its table, for reading its rows again.
struct PageStart {
    std::uint64_t firstRow = 0;
    ReadPosition position;
};

/// The line ranges of the rows that a reader skipped.
class SkippedLines {
public:
    void add(const Batch& batch);
    [[nodiscard]] std::uint64_t rowCount() const { return ranges_.size(); }
    [[nodiscard]] const std::vector<std::pair<std::uint64_t, std::uint64_t>>& ranges() const { return ranges_; }
    /// Adds one note for the malformed rows and one for the totals rows, where there are any.
    void appendNotes(std::vector<Message>& notes) const;

private:
    std::vector<std::pair<std::uint64_t, std::uint64_t>> ranges_;
    std::vector<bool> isTotalsRow_; ///< Parallel to `ranges_`.
};

/// The statistics collected from every row of a table.
struct FullScanResult {
    std::uint64_t rowCount = 0;
    std::vector<MatchCounts> matchCounts;                    ///< By column index. Empty if no scanners were given.
    std::map<std::size_t, DateFormatDetector> dateDetectors; ///< By index of each requested date column.
    std::vector<PageStart> pages;
    SkippedLines skipped;
};

/// Called for each batch on any thread. The functions that it returns are called one at a time, in source order.
using BatchObserver = std::function<std::function<void()>(const Batch&)>;

/// Reads the remaining rows of `reader`, counting the matches of `leakScanners` and detecting the formats of
/// `dateColumns`.
Result<FullScanResult> runFullScan(TableReader& reader, std::span<const LeakScanner> leakScanners,
                                   const std::vector<std::size_t>& dateColumns, Progress& progress,
                                   const BatchObserver& observer = {});

DateFormatDetector detectDateFormat(std::span<const Cell> cells);

/// Returns the pattern that `detector` determines, or an empty string. An ambiguous day and month order is resolved
/// only if `isWholeColumn`.
std::string resolveDateFormat(const DateFormatDetector& detector, bool isWholeColumn);

} // namespace mw
