#include "core/execution/full_scan.h"

#include "core/table/pipeline.h"
#include "core/text/unicode.h"

namespace mw {

void SkippedLines::add(const Batch& batch) {
    for (const SkippedRow& row : batch.skippedRows) {
        ranges_.emplace_back(row.firstLine, row.lastLine);
        isTotalsRow_.push_back(row.isTotalsRow);
    }
}

void SkippedLines::appendNotes(std::vector<Message>& notes) const {
    const auto addNote = [&](bool isTotalsRow, MessageTemplate singular, MessageTemplate plural) {
        constexpr std::size_t maxListed = 100;
        std::vector<Message> lines;
        std::uint64_t rowCount = 0;
        for (std::size_t index = 0; index < ranges_.size(); ++index) {
            const auto [first, last] = ranges_[index];
            if (isTotalsRow_[index] == isTotalsRow && ++rowCount <= maxListed)
                lines.emplace_back(std::to_string(first) + (last > first ? "-" + std::to_string(last) : ""));
        }
        if (rowCount > maxListed)
            lines.emplace_back("…");
        if (rowCount > 0)
            notes.emplace_back(rowCount == 1 ? singular : plural, formatInteger(rowCount),
                               Message::join(std::move(lines), ", ", maxListed + 1));
    };
    addNote(false, MessageTemplate::tr("%1 malformed row is skipped, on line %2."),
            MessageTemplate::tr("%1 malformed rows are skipped, on lines %2."));
    addNote(true, MessageTemplate::tr("%1 totals row is skipped, on line %2: its amounts cannot be masked."),
            MessageTemplate::tr("%1 totals rows are skipped, on lines %2: their amounts cannot be masked."));
}

DateFormatDetector detectDateFormat(std::span<const Cell> cells) {
    DateFormatDetector detector;
    for (const Cell& cell : cells) {
        if (cell.hasValue())
            detector.add(trimSpaces(cell.text()));
    }
    return detector;
}

std::string resolveDateFormat(const DateFormatDetector& detector, bool isWholeColumn) {
    return detector.needsOrder() && !isWholeColumn ? "" : detector.pattern();
}

Result<FullScanResult> runFullScan(TableReader& reader, std::span<const LeakScanner> leakScanners,
                                   const std::vector<std::size_t>& dateColumns, Progress& progress,
                                   const BatchObserver& observer) {
    FullScanResult result;
    result.matchCounts.resize(leakScanners.size());
    for (const std::size_t column : dateColumns)
        result.dateDetectors[column] = {};
    const auto step = [&](Batch& batch) -> Result<OrderedStep> {
        std::vector<MatchCounts> matchCounts(leakScanners.size());
        for (std::size_t column = 0; column < leakScanners.size(); ++column)
            matchCounts[column].scanColumn(leakScanners[column], batch, column);
        std::vector<DateFormatDetector> dates;
        for (const std::size_t column : dateColumns)
            dates.push_back(detectDateFormat(batch.originalCells(column)));

        return [&, matchCounts = std::move(matchCounts), dates = std::move(dates),
                observerStep = observer ? observer(batch) : nullptr] {
            if (observerStep)
                observerStep();
            for (std::size_t column = 0; column < matchCounts.size(); ++column)
                result.matchCounts[column].append(matchCounts[column]);
            for (std::size_t i = 0; i < dates.size(); ++i)
                result.dateDetectors[dateColumns[i]].append(dates[i]);
            if (batch.rowCount > 0)
                result.pages.push_back({result.rowCount, batch.position});
            result.rowCount += batch.rowCount;
            result.skipped.add(batch);
            return Status();
        };
    };
    MW_TRY(runPipeline(reader, progress, step));
    return result;
}

} // namespace mw
