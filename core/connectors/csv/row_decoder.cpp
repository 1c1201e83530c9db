#include "core/connectors/csv/row_decoder.h"

#include "core/common/target_clones.h"
#include "core/text/ascii.h"
#include "core/text/simd.h"
#include "core/text/unicode.h"

#include <re2/re2.h>

namespace mw::csv {
namespace {

enum class IrregularRow : std::uint8_t {
    Ignorable, ///< Empty, or a footer without an amount, such as `(59 rows affected)`. It is copied.
    Totals,    ///< A label and amounts, such as `Total,1234.50`. It is neither masked nor scanned, so it is omitted.
    Malformed
};

/// Classifies a row whose field count differs from the table's.
IrregularRow classifyIrregularRow(std::string_view row, char delimiter, std::uint64_t line) {
    static const RE2 totalsLabel(
        R"((?i)(?:(?:grand |sub-?|suma )?total(?:s|es)?(?: general)?|sum:?|suma:|row ?count)(?::? *\d{1,9}(?:[.,]\d{1,3})*(?: (?-i:[a-z]+))?|:)?)");
    static const RE2 footer(
        R"((?i)\(?\d{1,9} (?:rows?|records?|filas?|registros?)(?: affected| selected| afectadas?)?[).]?)"
        R"(|[*= -]*(?:end of (?:report|file|data)|fin del? (?:informe|fichero|archivo))[*= .-]*)"
        R"(|completion time: \d{4}-\d\d-\d\d(?:T\d\d:\d\d(?::\d\d(?:\.\d{1,7})?)?(?:[-+]\d\d:\d\d)?)?)");
    static const RE2 amount(R"([-+(]?[$€£]? ?(?:\d{1,9}|\d{1,3}(?:[.,']\d{3})+)(?:[.,]\d{1,6})? ?[)€%]?)");
    bool hasLabel = false;
    bool hasAmount = false;
    bool hasOther = row.size() > 65'536;
    forEachSplit(hasOther ? "" : row, std::string{delimiter, '"', '\0'}, [&](std::string_view piece) {
        const std::string text(trimSpaces(piece));
        if (RE2::FullMatch(text, totalsLabel)) {
            hasLabel = true;
            hasAmount |= std::ranges::any_of(text, isDigit);
        } else if (RE2::FullMatch(text, footer)) {
            hasLabel = true;
            // A number above the footer's own line number is not a row count.
            std::uint64_t count = 0;
            hasAmount |= RE2::PartialMatch(text, R"(^\(?(\d+) )", &count) && count > line;
        } else if (RE2::FullMatch(text, amount)) {
            hasAmount = true;
        } else {
            hasOther |= !text.empty() && text != "```";
        }
    });
    if (hasOther || (hasAmount && !hasLabel))
        return IrregularRow::Malformed;
    return hasAmount ? IrregularRow::Totals : IrregularRow::Ignorable;
}

/// Whether each line of the multi-line `row` has the field count of a complete row, and starts with the same character
/// class as the first.
bool looksLikeMergedRows(std::string_view row, const Dialect& dialect) {
    const auto getFirstCharacterClass = [&](std::string_view line) {
        return toCharacterPattern(line.substr(0, line.find(dialect.delimiter))).substr(0, 1);
    };
    bool allLinesMatch = dialect.columnCount > 1 && (dialect.columnCount > 3 || getFirstCharacterClass(row) == "9");
    forEachSplit(allLinesMatch ? row : "", "\r\n", [&](std::string_view line) {
        allLinesMatch = allLinesMatch &&
                        static_cast<std::size_t>(std::ranges::count(line, dialect.delimiter)) + 1 ==
                            dialect.columnCount + dialect.trailingDelimiters &&
                        getFirstCharacterClass(line) == getFirstCharacterClass(row);
    });
    return allLinesMatch;
}

Failure makeFieldCountError(std::uint64_t line, const Row& row, const Dialect& dialect) {
    const std::size_t expected = dialect.columnCount + dialect.trailingDelimiters;
    if (row.fieldCount == expected)
        return makeError(ErrorCode::CsvUnnamedColumn,
                         MessageTemplate::tr("Line %1 has a value after the last column that the header names."), line);
    return makeError(ErrorCode::CsvFieldCount, MessageTemplate::tr("Line %1 has %2, where the table's rows have %3."),
                     line,
                     formatCount(row.fieldCount, MessageTemplate::tr("%1 field"), MessageTemplate::tr("%1 fields")),
                     formatInteger(expected));
}

bool hasExpectedFields(const Dialect& dialect, const Row& row, std::string_view text) {
    if (dialect.trailingDelimiters == 0)
        return row.fieldCount == dialect.columnCount;
    if (row.fieldCount < dialect.columnCount)
        return false;
    // Without the file's trailing delimiters, only a non-empty last column proves that no field is missing.
    const bool padded = row.fieldCount == dialect.columnCount + dialect.trailingDelimiters;
    const std::uint32_t from =
        padded ? row.fieldEnds[dialect.columnCount - 1] : row.fieldBegin(dialect.columnCount - 1);
    const std::string_view rest = text.substr(from, row.end - from);
    const bool empty =
        std::ranges::all_of(rest, [&](char c) { return c == dialect.delimiter || c == ' ' || c == '"'; });
    return padded ? empty : row.fieldCount == dialect.columnCount && !empty;
}

/// Replaces `content` with a copy in `arena` whose doubled quotes are collapsed. Returns false if a quote is not
/// doubled.
bool unescape(std::string_view& content, Arena& arena) {
    char* out = arena.reserveBytes(content.size());
    for (std::size_t offset = 0; offset < content.size(); ++offset) {
        *out++ = content[offset];
        if (content[offset] != '"')
            continue;
        if (charAt(content, ++offset) != '"')
            return false;
    }
    content = asStringView(arena.commitBytes(out));
    return true;
}

Cell makeCell(std::string_view value, bool isNull, Quoting quoting = Quoting::AsNeeded) {
    return {value.data(), static_cast<std::uint32_t>(value.size()), isNull ? CellKind::Null : CellKind::Text, quoting};
}

/// For each first byte, whether a field needs no decoding, provided that it does not end in a space.
constexpr auto plainFirstBytes = [] {
    std::array<bool, 256> plain{};
    for (std::size_t byte = 0; byte < plain.size(); ++byte)
        plain.at(byte) = byte != '"' && byte != ' ' && !mayStartNullMarker(static_cast<char>(byte));
    return plain;
}();

[[gnu::always_inline]] inline bool isQuotedWithoutEscapes(PaddedView field) {
    return field.size() >= 2 && field.front() == '"' && field.back() == '"' &&
           !hasAnyByte(field.slice(1, field.size() - 2), [](ByteVector lanes) { return lanes == '"'; });
}

/// Not inlined, to avoid register spills in its loop.
[[gnu::noinline]] void decodeFields(PaddedView text, const Row& row, const Dialect& dialect, Batch& batch) {
    const std::size_t rowIndex = batch.rowCount;
    std::uint32_t begin = row.begin;
    const std::uint32_t* next = row.fieldEnds.data();
    for (BatchColumn& column : batch.columns) {
        const std::uint32_t end = *next++;
        const char* const field = text.data() + begin;
        column.raw[rowIndex] = {begin, end};
        if (begin == end)
            column.cells[rowIndex] = {field};
        else if (plainFirstBytes[static_cast<unsigned char>(*field)] && text[end - 1] != ' ') [[likely]]
            column.cells[rowIndex] = {field, end - begin, CellKind::Text};
        else if (isQuotedWithoutEscapes(text.slice(begin, end - begin)))
            column.cells[rowIndex] = {field + 1, end - begin - 2, CellKind::Text, Quoting::Always};
        else
            column.cells[rowIndex] = decodeField(text, column.raw[rowIndex], dialect.spaceAfterDelimiter, batch.arena);
        begin = end + 1;
    }
}

} // namespace

Cell decodeField(std::string_view text, RawSpan& raw, bool spaceAfterDelimiter, Arena& arena) {
    RawSpan trimmedSpan = raw;
    while (trimmedSpan.begin < trimmedSpan.end && text[trimmedSpan.begin] == ' ')
        ++trimmedSpan.begin;
    while (trimmedSpan.begin < trimmedSpan.end && text[trimmedSpan.end - 1] == ' ')
        --trimmedSpan.end;
    const std::string_view field = text.substr(trimmedSpan.begin, trimmedSpan.end - trimmedSpan.begin);
    if (field.size() >= 2 && field.front() == '"' && field.back() == '"') {
        std::string_view content = field.substr(1, field.size() - 2);
        if (!content.contains('"') || unescape(content, arena)) {
            raw = trimmedSpan;
            return makeCell(content, false, Quoting::Always);
        }
    }
    if (spaceAfterDelimiter && raw.begin < trimmedSpan.begin)
        ++raw.begin;
    return makeCell(text.substr(raw.begin, raw.end - raw.begin), raw.begin == raw.end || isNullMarker(field));
}

bool isBlank(std::string_view text, char delimiter) {
    constexpr char dosEndOfFile = '\x1A';
    return std::ranges::all_of(text,
                               [&](char c) { return c == delimiter || c == ' ' || c == '\t' || c == dosEndOfFile; });
}

MW_HOT Status decodeRows(Batch& batch, const Dialect& dialect, bool skipBadRows) {
    const PaddedView text = batch.bytes.paddedView();
    const std::size_t lineEnds = countMarkedLines(batch.marks);
    batch.reset(dialect.columnCount, std::min(lineEnds, text.size() / dialect.columnCount) + 1);

    RowCursor cursor(text, batch.marks, dialect.columnCount);
    while (const Row* row = cursor.next()) {
        const std::string_view rowText = text.substr(row->begin, row->end - row->begin);
        if (!isAlnum(charAt(rowText, 0)) && isBlank(rowText, dialect.delimiter))
            continue;
        const std::uint64_t line = batch.position.line + row->firstLine;
        if (!hasExpectedFields(dialect, *row, text)) {
            const IrregularRow kind = classifyIrregularRow(rowText, dialect.delimiter, line);
            if (kind == IrregularRow::Ignorable)
                continue;
            if (kind == IrregularRow::Malformed && !skipBadRows)
                return makeFieldCountError(line, *row, dialect);
            batch.skippedRows.push_back({{row->begin, row->nextOffset},
                                         line,
                                         batch.position.line + row->lastLine,
                                         kind == IrregularRow::Totals});
            continue;
        }

        decodeFields(text, *row, dialect, batch);
        const std::size_t rowIndex = batch.rowCount++;
        batch.lineNumbers[rowIndex] = line;
        if (row->lastLine > row->firstLine && looksLikeMergedRows(rowText, dialect)) {
            for (BatchColumn& column : batch.columns)
                column.cells[rowIndex].containsMergedRows =
                    column.cells[rowIndex].text().find_first_of("\r\n") != std::string_view::npos;
        }
    }
    return {};
}

} // namespace mw::csv
