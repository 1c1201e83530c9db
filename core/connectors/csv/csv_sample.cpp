#include "core/connectors/csv/csv_sample.h"

#include "core/common/limits.h"
#include "core/connectors/csv/row_decoder.h"
#include "core/text/ascii.h"
#include "core/text/dates/date_parser.h"
#include "core/text/unicode.h"

#include <map>

namespace mw::csv {
namespace {

constexpr std::size_t maxSampleRowCount = 100;

SampleRow makeSampleRow(std::string_view text, const Row& row) {
    SampleRow sampleRow{.fieldCount = row.fieldCount,
                        .begin = row.begin,
                        .nextOffset = row.nextOffset,
                        .line = row.firstLine,
                        .nextLine = row.lastLine + 1};
    Arena arena;
    for (std::size_t i = 0; i < row.fieldEnds.size(); ++i) {
        RawSpan raw{row.fieldBegin(i), row.fieldEnds[i]};
        sampleRow.leadingSpaceCount += i > 0 && charAt(text, raw.begin) == ' ' ? 1 : 0;
        const Cell cell = decodeField(text, raw, false, arena);
        sampleRow.cells.emplace_back(cell.text());
        sampleRow.hasMalformedQuotes |= cell.quoting != Quoting::Always && cell.text().starts_with('"');
        if (!trimSpaces(cell.text()).empty()) {
            ++sampleRow.nonBlankCount;
            sampleRow.usedWidth = i + 1;
        }
    }
    return sampleRow;
}

/// Scores how consistently the delimiter splits the rows, from 0 to 1.
double scoreRegularity(const CsvSample& sample) {
    const auto matchesWidth = [&](const SampleRow& row) {
        return !row.hasMalformedQuotes && row.fieldCount > 1 &&
               (row.fieldCount == sample.width || row.fieldCount + 1 == sample.width);
    };
    if (sample.rows.empty())
        return 0;
    const auto exactCount = std::ranges::count_if(
        sample.rows, [&](const SampleRow& row) { return matchesWidth(row) && row.fieldCount == sample.width; });
    const double matchRatio = static_cast<double>(std::ranges::count_if(sample.rows, matchesWidth) + exactCount) / 2 /
                              static_cast<double>(sample.rows.size());
    // Require a plausible header row: decimal commas split every row consistently except the header.
    const auto first = std::ranges::find_if(sample.rows, [](const SampleRow& row) { return row.fieldCount > 1; });
    const bool hasHeaderRow =
        first != sample.rows.end() && (first == sample.rows.begin() || findFirstValue(*first) == nullptr);
    return matchRatio * (hasHeaderRow ? 1 : 0.25);
}

} // namespace

CsvSample::CsvSample(PaddedView text, char separator, bool isWholeFile) : delimiter(separator) {
    std::vector<std::uint64_t> marks;
    const ScannedRows scanned = scanRows(text, delimiter, isWholeFile, marks);
    endsInOpenQuote = scanned.isQuoteUnterminated;
    RowCursor cursor(text.substr(0, scanned.end), marks, limits::maxColumns);
    std::map<std::size_t, std::size_t> cellsByWidth;
    bool isBlankRow = false;
    for (const Row* row = cursor.next(); row != nullptr && rows.size() < maxSampleRowCount; row = cursor.next()) {
        const bool followsBlank =
            std::exchange(isBlankRow, isBlank(text.substr(row->begin, row->end - row->begin), delimiter));
        if (isBlankRow)
            continue;
        rows.push_back(makeSampleRow(text, *row));
        rows.back().followsBlank = followsBlank;
        cellsByWidth[row->fieldCount] += row->fieldCount;
        if (cellsByWidth[row->fieldCount] > cellsByWidth[width])
            width = row->fieldCount;
    }
}

CsvSample CsvSample::detectDelimiter(PaddedView text, bool isWholeFile) {
    CsvSample best(text, ',', isWholeFile);
    for (const char delimiter : {';', '|', '\t'}) {
        if (!text.contains(delimiter))
            continue;
        CsvSample other(text, delimiter, isWholeFile);
        const double score = scoreRegularity(other);
        // In a tie, prefer the rarer character, since commas also occur inside values.
        if (score > 0.25 && std::pair(score, other.width) >= std::pair(scoreRegularity(best), best.width))
            best = std::move(other);
    }
    return best;
}

bool looksLikeValue(std::string_view cell) {
    cell = trimSpaces(cell);
    const auto digits = static_cast<std::size_t>(std::ranges::count_if(cell, isDigit));
    const std::size_t atSign = cell.find('@');
    if (atSign != std::string_view::npos && atSign > 0 && isAlnum(charAt(cell, atSign + 1)) &&
        cell.find('.', atSign) != std::string_view::npos)
        return true;
    if (digits == 0)
        return false;
    const auto date = parseLeadingDate(cell, DateOrder::Unknown);
    return !hasLetter(cell) || (date && date->end == cell.size()) || (digits >= 7 && 2 * digits >= cell.size());
}

const std::string* findFirstValue(const SampleRow& row) {
    const auto parseSmallNumber = [&](std::size_t i) -> std::int64_t {
        const std::string_view cell = i < row.cells.size() ? trimSpaces(row.cells[i]) : "";
        return !cell.empty() && cell.size() <= 4 && std::ranges::all_of(cell, isDigit)
                   ? static_cast<std::int64_t>(parseUnsigned(cell))
                   : -2;
    };
    for (std::size_t i = 0; i < row.cells.size(); ++i) {
        const std::int64_t number = parseSmallNumber(i);
        const bool isYear = i > 0 && number >= 1900 && number <= 2100;
        const bool isConsecutive =
            number >= 0 && (parseSmallNumber(i + 1) == number + 1 || parseSmallNumber(i - 1) == number - 1);
        if (!isYear && !isConsecutive && looksLikeValue(row.cells[i]))
            return &row.cells[i];
    }
    return nullptr;
}

} // namespace mw::csv
