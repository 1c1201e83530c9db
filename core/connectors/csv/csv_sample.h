#pragma once

#include "core/text/buffer.h"
#include "core/text/padded_view.h"

#include <cstdint>
#include <string>

namespace mw::csv {

/// One of the first rows of a file, with the statistics that layout detection needs.
struct SampleRow {
    std::vector<std::string> cells;
    std::size_t fieldCount = 0;        ///< Exceeds the size of `cells` only above the column limit.
    std::size_t nonBlankCount = 0;     ///< The number of cells that are not blank.
    std::size_t usedWidth = 0;         ///< The number of cells up to the last that is not blank.
    std::size_t leadingSpaceCount = 0; ///< The number of fields, other than the first, that start with a space.
    bool hasMalformedQuotes = false;
    bool followsBlank = false;
    std::size_t begin = 0;
    std::size_t nextOffset = 0;
    std::uint64_t line = 0; ///< Zero-based.
    std::uint64_t nextLine = 0;
};

/// The first non-blank rows of a file, split by one delimiter.
struct CsvSample {
    char delimiter = ',';
    std::vector<SampleRow> rows;
    std::size_t width = 0; ///< The dominant field count: that of the rows that contain the most cells in total.
    bool endsInOpenQuote = false;

    CsvSample(PaddedView text, char separator, bool isWholeFile);
    /// Splits `text` by whichever of comma, semicolon, pipe and tab gives the most regular table.
    static CsvSample detectDelimiter(PaddedView text, bool isWholeFile);
};

/// Whether `cell` looks like a value rather than a column name: a number, a date, an e-mail address or similar.
bool looksLikeValue(std::string_view cell);
/// The first cell that indicates that `row` is data, or null. Years and consecutive numbers may be column names.
const std::string* findFirstValue(const SampleRow& row);

} // namespace mw::csv
