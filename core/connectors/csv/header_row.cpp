#include "core/connectors/csv/header_row.h"

#include <re2/re2.h>

#include <algorithm>

namespace mw::csv {
namespace {

/// Whether `row` is export metadata, such as "Patient: Mira Voss", "# comment" or "Exported by".
bool isMetadataRow(const SampleRow& row) {
    static const RE2 metadataPattern(
        R"((?i)^(?:# |[\pL ]+: +\S.|(?:exported|generated|created|printed|extracted|prepared|run|report|statement|export) )"
        R"((?:by|on|at|for|from)\b|(?:exportado|generado|informe|extracto) (?:por|el|de|para)\b))");
    return !row.cells[0].starts_with("Unnamed:") && RE2::PartialMatch(row.cells[0], metadataPattern);
}

/// Finds a header below metadata rows that are as wide as the table: a full row of names above a column of numbers or
/// dates, with further evidence that the preceding rows are not part of the table. Returns 0 if there is none.
std::size_t findHeaderBelowMetadata(const CsvSample& sample) {
    const std::vector<SampleRow>& rows = sample.rows;
    for (std::size_t index = 1; index + 1 < std::min<std::size_t>(rows.size(), 12); ++index) {
        const SampleRow& row = rows[index];
        const bool isSeparated =
            isMetadataRow(rows[0]) || (row.followsBlank && std::ranges::none_of(rows.begin() + 1, rows.begin() + index,
                                                                                &SampleRow::followsBlank));
        if (!isSeparated || row.fieldCount != sample.width || row.nonBlankCount != row.fieldCount ||
            isMetadataRow(row) || findFirstValue(row) != nullptr)
            continue;
        for (std::size_t column = 0; column < row.cells.size(); ++column) {
            const auto hasValue = [&](const SampleRow& other) {
                return column < other.cells.size() && looksLikeValue(other.cells[column]);
            };
            // If the column also has values above the row, the row is data with one outlier cell.
            const bool continuesAbove =
                index > 1 && !isMetadataRow(rows[0]) && hasValue(rows[index - 1]) && !hasValue(rows[0]);
            if (!continuesAbove &&
                std::all_of(rows.begin() + index + 1, rows.begin() + std::min(rows.size(), index + 6), hasValue))
                return index;
        }
    }
    return 0;
}

} // namespace

Result<std::size_t> findHeader(const CsvSample& sample, std::uint64_t firstLine) {
    const std::vector<SampleRow>& rows = sample.rows;
    if (const std::size_t header = findHeaderBelowMetadata(sample); header > 0)
        return header;
    std::size_t maxUsedWidth = 0;
    for (const SampleRow& row : rows)
        maxUsedWidth = std::max(maxUsedWidth, row.fieldCount == sample.width ? row.usedWidth : 0);
    const auto spansTable = [&](const SampleRow& row) {
        return (row.fieldCount >= sample.width || row.fieldCount == maxUsedWidth) &&
               (row.nonBlankCount >= maxUsedWidth || row.nonBlankCount > std::max<std::size_t>(2, maxUsedWidth / 2));
    };
    const auto header = std::ranges::find_if(rows, spansTable);
    if (header == rows.begin() || header == rows.end())
        return 0;

    const bool hasOnlyNames = findFirstValue(*header) == nullptr;
    const bool isAboveValues =
        std::any_of(header + 1, rows.end(), [](const SampleRow& row) { return findFirstValue(row) != nullptr; });
    const bool isBelowTitles = std::all_of(
        rows.begin(), header, [&](const SampleRow& row) { return row.nonBlankCount == 1 && maxUsedWidth > 2; });
    // A row as wide as the table, with some names missing, is a header unless values distinguish it from the row below.
    const bool isSeparated = header->followsBlank || isBelowTitles;
    if (hasOnlyNames && (isAboveValues || isSeparated) &&
        (rows[0].fieldCount != sample.width || header->nonBlankCount >= maxUsedWidth))
        return static_cast<std::size_t>(header - rows.begin());
    if (rows[0].fieldCount == sample.width ? rows[0].nonBlankCount > 1 || maxUsedWidth <= 2
                                           : !hasOnlyNames && (rows[0].nonBlankCount > 1 || sample.width == 2))
        return 0;
    return makeError(
        ErrorCode::CsvTitle,
        MessageTemplate::tr("It is unclear where the table starts: line %1 has %2 and line %3 has %4."),
        firstLine + rows[0].line,
        formatCount(rows[0].nonBlankCount, MessageTemplate::tr("%1 field"), MessageTemplate::tr("%1 fields")),
        firstLine + header->line, header->nonBlankCount);
}

} // namespace mw::csv
