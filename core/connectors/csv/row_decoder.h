#pragma once

#include "core/connectors/csv/dialect.h"
#include "core/connectors/csv/row_scanner.h"
#include "core/table/batch.h"

namespace mw::csv {

/// Decodes the scanned rows in `batch.bytes` into cells. Blank lines, rows of only delimiters and footers without an
/// amount are not rows, and remain in the bytes. A short totals row is added to `batch.skippedRows`. Any other row with
/// the wrong field count is an error, or is also skipped if `skipBadRows` is set.
Status decodeRows(Batch& batch, const Dialect& dialect, bool skipBadRows);

/// Decodes the field at `raw` in `text`, and narrows `raw` to the bytes that a masked value replaces.
Cell decodeField(std::string_view text, RawSpan& raw, bool spaceAfterDelimiter, Arena& arena);

/// Whether `text` contains only delimiters and whitespace.
bool isBlank(std::string_view text, char delimiter);

constexpr bool mayStartNullMarker(char c) {
    return (c | 0x20) == 'n' || c == '\\' || c == '#';
}

/// Whether an unquoted field with this text is null: `NULL`, `\N`, `N/A`, `n/a`, `#N/A` or `NaN`.
[[gnu::always_inline]] inline bool isNullMarker(std::string_view text) {
    return !text.empty() && mayStartNullMarker(text[0]) && text.size() <= 4 &&
           (text == "NULL" || text == "\\N" || text == "N/A" || text == "n/a" || text == "#N/A" || text == "NaN");
}

} // namespace mw::csv
