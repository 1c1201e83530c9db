#include "core/plan/customer_file.h"

#include "core/connectors/csv/csv_sample.h"
#include "core/connectors/csv/row_decoder.h"
#include "core/connectors/text_file.h"
#include "core/connectors/unsupported_formats.h"
#include "core/io/text_stream.h"
#include "core/text/ascii.h"
#include "core/text/unicode.h"

namespace mw {
namespace {

constexpr std::string_view idSeparators = ",;\t|";

/// The other columns of a list may have any encoding, so `cell` is trimmed only if it is valid UTF-8.
std::string_view trimIdField(const Cell& cell) {
    return isValidUtf8(cell.text()) ? trimSpaces(cell.text()) : cell.text();
}

/// Splits `line` at `separators` into trimmed fields, and drops trailing empty ones.
void splitIds(std::string_view line, std::string_view separators, Arena& arena,
              std::vector<std::string_view>& lineFields) {
    lineFields.clear();
    bool inQuotes = false;
    std::uint32_t begin = 0;
    for (std::uint32_t offset = 0; offset <= line.size(); ++offset) {
        inQuotes = inQuotes != (charAt(line, offset) == '"');
        if (offset < line.size() && (inQuotes || !isOneOf(line[offset], separators)))
            continue;
        RawSpan raw{std::exchange(begin, offset + 1), offset};
        lineFields.push_back(trimIdField(csv::decodeField(line, raw, false, arena)));
    }
    while (!lineFields.empty() && lineFields.back().empty())
        lineFields.pop_back();
}

bool isIdHeader(std::string_view fieldText) {
    return equalsIgnoringCase(fieldText, "id");
}

struct IdHeader {
    char delimiter;
    std::size_t column;
};

/// Selects the delimiter that isolates an `Id` field, since the other candidates may occur inside a column name.
std::optional<IdHeader> findIdHeader(std::string_view line, Arena& arena) {
    std::vector<std::string_view> lineFields;
    for (const char& delimiter : idSeparators) {
        splitIds(line, {&delimiter, 1}, arena, lineFields);
        if (const auto found = std::ranges::find_if(lineFields, isIdHeader); found != lineFields.end())
            return IdHeader{delimiter, static_cast<std::size_t>(found - lineFields.begin())};
    }
    return std::nullopt;
}

Status addId(IdList& ids, std::string_view id, std::uint64_t line) {
    if (stripFormulaWrapper(id).empty())
        return {};
    if (!isValidUtf8(id))
        return makeError(ErrorCode::CustomersEncoding,
                         MessageTemplate::tr("The ID on line %1 is not UTF-8 text. Save the list as UTF-8."), line);
    if (isRoundedNumber(id))
        return makeError(ErrorCode::CustomersRounded,
                         MessageTemplate::tr("The ID on line %1 has the pattern %2: a spreadsheet has rounded it, and "
                                             "its digits are lost. Save the list again with its IDs as text."),
                         line, quoteName(toCharacterPattern(id)));
    ids.add(stripFormulaWrapper(id));
    return {};
}

/// Reads `column` of the table in `text`, which starts with its header at line number `firstLine`.
Result<IdList> readIdColumn(std::string_view text, std::uint64_t firstLine, char delimiter, std::size_t column) {
    if (text.size() > std::size_t{1} << 31)
        return makeError(ErrorCode::CustomersColumns,
                         MessageTemplate::tr("A list of over 2 GiB must have the IDs as its only column."));
    Buffer padded;
    padded.append(text);
    std::vector<std::uint64_t> marks;
    const csv::ScannedRows scanned = csv::scanRows(padded.paddedView(), delimiter, true, marks);
    if (scanned.isQuoteUnterminated)
        return makeError(ErrorCode::CustomersColumns,
                         MessageTemplate::tr("The quote that opens on line %1 is never closed."),
                         firstLine + scanned.lineCount);
    csv::RowCursor cursor(padded.view(), marks, column + 1);
    const std::size_t width = cursor.next()->fieldCount;
    IdList ids;
    Arena arena;
    while (const csv::Row* row = cursor.next()) {
        if (csv::isBlank(text.substr(row->begin, row->end - row->begin), delimiter))
            continue;
        if (row->fieldCount != width || column >= width)
            return makeError(
                ErrorCode::CustomersColumns, MessageTemplate::tr("Line %1 has %2, where the list's header has %3."),
                firstLine + row->firstLine,
                formatCount(row->fieldCount, MessageTemplate::tr("%1 field"), MessageTemplate::tr("%1 fields")), width);
        RawSpan raw{row->fieldBegin(column), row->fieldEnds[column]};
        arena.clear();
        MW_TRY(addId(ids, trimIdField(csv::decodeField(padded.view(), raw, false, arena)), firstLine + row->firstLine));
    }
    return ids;
}

} // namespace

Result<IdList> parseCustomers(std::string_view text) {
    IdList ids;
    Arena arena;
    std::vector<std::string_view> lineFields;
    std::uint64_t lineNumber = 1;
    for (std::size_t offset = 0, end = 0; offset < text.size(); offset = end, ++lineNumber) {
        end = findLineEnd(text, offset);
        std::string_view line = text.substr(offset, end - offset);
        line = line.substr(0, line.find_last_not_of("\r\n\x1A") + 1);
        arena.clear();
        splitIds(line, idSeparators, arena, lineFields);
        if (lineFields.empty() || (lineNumber == 1 && line.starts_with("sep=")))
            continue;
        if (lineFields.size() == 1) {
            MW_TRY(addId(ids, isIdHeader(lineFields[0]) ? "" : lineFields[0], lineNumber));
            continue;
        }
        const auto isValue = [](std::string_view fieldText) {
            return isValidUtf8(fieldText) && csv::looksLikeValue(fieldText);
        };
        const auto header = std::ranges::any_of(lineFields, isValue) ? std::nullopt : findIdHeader(line, arena);
        if (!header)
            return makeError(
                ErrorCode::CustomersColumns,
                MessageTemplate::tr("Line %1 has %2 fields. A customer list has one ID on each line, or a column with "
                                    "the header Id."),
                lineNumber, lineFields.size());
        const IdList column = MW_TRY(readIdColumn(text.substr(offset), lineNumber, header->delimiter, header->column));
        ids.append(column);
        break;
    }
    return ids;
}

Result<IdList> parseTypedCustomers(std::string_view text) {
    text = trimSpaces(text);
    if (text.find_first_of("\r\n") != std::string_view::npos)
        return parseCustomers(text);
    IdList ids;
    Arena arena;
    std::vector<std::string_view> lineFields;
    splitIds(text, ",;\t", arena, lineFields);
    for (const std::string_view fieldText : lineFields)
        MW_TRY(addId(ids, fieldText, 1));
    return ids;
}

Result<IdList> loadCustomers(const std::string& path) {
    const auto stream = MW_TRY(addErrorContext(path, TextStream::open(path)));
    MW_TRY(addErrorContext(path, rejectBinaryFormats(stream->signature())));
    Buffer text;
    while (!MW_TRY(addErrorContext(path, stream->read(text, std::size_t{1} << 20)))) {
    }
    return addErrorContext(path, parseCustomers(text.view()));
}

std::string formatCustomerList(const CustomerList& list) {
    std::string text = "Id\n";
    for (std::size_t entry = 0; entry < list.ids().size(); ++entry) {
        if (list.getFirstOccurrence(entry) != entry)
            continue;
        const std::string_view id = list.ids()[entry];
        const std::size_t quotes = id.find_first_of(",;\t|\"") == std::string_view::npos ? 0 : 1;
        text.append(quotes, '"');
        for (const char c : id)
            text.append(c == '"' ? 2 : 1, c);
        text.append(quotes, '"') += '\n';
    }
    return text;
}

} // namespace mw
