#include "core/connectors/sql/packed_rows.h"

#include "core/text/hex.h"
#include "core/text/unicode.h"

#include <charconv>

namespace mw::db {
namespace {

using Tag = RowPacker::Tag;

Cell makeNumberCell(Tag tag, std::uint64_t bits, Arena& arena) {
    constexpr std::size_t capacity = 400;
    char* const begin = arena.reserveBytes(capacity);
    if (tag == Tag::Integer)
        return makeTextCell(asStringView(arena.commitBytes(
                                std::to_chars(begin, begin + capacity, static_cast<std::int64_t>(bits)).ptr)),
                            CellKind::Integer);
    // The shortest digits that round-trip, with an exponent only for very large or small magnitudes.
    const auto number = std::bit_cast<double>(bits);
    const bool isOrdinary = number == 0 || (std::abs(number) >= 1e-6 && std::abs(number) < 1e15);
    char* end = std::to_chars(begin, begin + capacity, number,
                              isOrdinary ? std::chars_format::fixed : std::chars_format::scientific)
                    .ptr;
    if (isOrdinary && std::find(begin, end, '.') == end)
        end = std::ranges::copy(std::string_view(".0"), end).out;
    return makeTextCell(asStringView(arena.commitBytes(end)), CellKind::Real);
}

/// A session in UTC may leave the zone out.
Cell makeZonedCell(std::string_view text, Arena& arena) {
    if (text.find_first_of("+-Z", 11) != std::string_view::npos)
        return makeTextCell(text, CellKind::Text);
    char* const out = std::ranges::copy(text, arena.reserveBytes(text.size() + 3)).out;
    return makeTextCell(asStringView(arena.commitBytes(std::ranges::copy(std::string_view("+00"), out).out)),
                        CellKind::Text);
}

} // namespace

CellKind getCellKind(const Column& column) {
    switch (column.type) {
    case ColumnType::Integer:
        return CellKind::Integer;
    case ColumnType::Real:
        return CellKind::Real;
    case ColumnType::Binary:
        return CellKind::Binary;
    default:
        return CellKind::Text;
    }
}

Status decodePackedRows(const Schema& schema, Batch& batch) {
    const bool isAllAscii = isAscii(batch.bytes.view());
    const char* bytes = batch.bytes.reserveBytes(0) - batch.bytes.size();
    const std::uint64_t* mark = batch.marks.data();
    for (std::size_t row = 0; row < batch.rowCount; ++row) {
        for (std::size_t column = 0; column < schema.size(); ++column) {
            const auto tag = static_cast<Tag>(*mark & 0xFF);
            const std::string_view text(bytes, *mark++ >> 8);
            bytes += text.size();
            Cell& cell = batch.columns[column].cells[row];
            if (tag == Tag::Null)
                cell = {.data = bytes};
            else if (tag == Tag::Integer || tag == Tag::Real)
                cell = makeNumberCell(tag, *mark++, batch.arena);
            else if (tag == Tag::Bytes)
                cell = makeTextCell(asStringView(batch.arena.commitBytes(
                                        encodeHexText(batch.arena.reserveBytes(getHexTextSize(text.size())), text))),
                                    CellKind::Binary);
            else if (!isAllAscii && !isValidUtf8(text))
                return makeError(ErrorCode::DatabaseEncoding,
                                 MessageTemplate::tr("In row %1, the text in the column %2 is not valid UTF-8."),
                                 batch.lineNumbers[row], quoteName(schema[column].name));
            else if (tag == Tag::Text)
                cell = makeTextCell(text, CellKind::Text);
            else
                cell = schema[column].hasTimeZone ? makeZonedCell(text, batch.arena)
                                                  : makeTextCell(text, getCellKind(schema[column]));
        }
    }
    return {};
}

} // namespace mw::db
