#include "core/connectors/sql/postgres/copy_text.h"

#include "core/connectors/sql/packed_rows.h"
#include "core/text/byte_scan.h"
#include "core/text/hex.h"
#include "core/text/simd.h"

namespace mw::db {
namespace {

constexpr std::string_view escapeLetters = "bfnrtv";
constexpr std::string_view escapedBytes = "\b\f\n\r\t\v";

Cell makeUnescapedCell(std::string_view field, CellKind kind, Arena& arena) {
    if (field == "\\N")
        return {.data = field.begin()};
    char* out = arena.reserveBytes(field.size());
    for (std::size_t offset = 0; offset < field.size(); ++offset) {
        const bool isEscape = field[offset] == '\\' && offset + 1 < field.size();
        offset += isEscape ? 1 : 0;
        const std::size_t letter = isEscape ? escapeLetters.find(field[offset]) : std::string_view::npos;
        *out++ = letter == std::string_view::npos ? field[offset] : escapedBytes[letter];
    }
    return makeTextCell(asStringView(arena.commitBytes(out)), kind);
}

} // namespace

Status decodeCopyText(const Schema& schema, Batch& batch) {
    thread_local std::vector<ByteMasks> blocks;
    const std::string_view text = batch.bytes.view();
    blocks.resize((text.size() + 63) / 64);
    matchBytes(batch.bytes.paddedView(), blocks.size(), {'\t', '\n', '\\', '\\'}, blocks.data());
    std::vector<CellKind> kinds;
    std::ranges::transform(schema, std::back_inserter(kinds), getCellKind);

    std::size_t row = 0;
    std::size_t column = 0;
    std::size_t begin = 0;
    bool hasEscape = false;
    for (std::size_t block = 0; block < blocks.size(); ++block) {
        for (std::uint64_t marks = blocks[block][0] | blocks[block][1] | blocks[block][2]; marks != 0;
             marks &= marks - 1) {
            const std::size_t offset = (64 * block) + static_cast<std::size_t>(std::countr_zero(marks));
            if (offset >= text.size())
                break;
            if (text[offset] == '\\') {
                hasEscape = true;
                continue;
            }
            if (row == batch.rowCount || (text[offset] == '\n') != (column + 1 == kinds.size()))
                return makeError(ErrorCode::InputChanged,
                                 MessageTemplate::tr("The table changed while it was being read."));
            const std::string_view field(text.data() + begin, offset - begin);
            batch.columns[column].cells[row] =
                hasEscape ? makeUnescapedCell(field, kinds[column], batch.arena) : makeTextCell(field, kinds[column]);
            begin = offset + 1;
            hasEscape = false;
            if (++column == kinds.size()) {
                column = 0;
                ++row;
            }
        }
    }
    return {};
}

void appendCopyCell(Buffer& out, const Cell& cell, bool isBinaryColumn, char separator) {
    char* const begin = out.reserveBytes(getHexTextSize(cell.size) + 4);
    char* end = begin + cell.size;
    if (cell.kind == CellKind::Null) {
        end = std::ranges::copy(std::string_view("\\N"), begin).out;
    } else if (isBinaryColumn && !isHexText(cell.text())) {
        *begin = '\\';
        end = encodeHexText(begin + 1, cell.text());
    } else if (copyAndFind(begin, cell.paddedText(), '\t', '\n', '\r', '\\')) {
        end = begin;
        for (const char c : cell.text()) {
            const std::size_t byte = escapedBytes.find(c);
            if (byte != std::string_view::npos || c == '\\')
                *end++ = '\\';
            *end++ = byte == std::string_view::npos ? c : escapeLetters[byte];
        }
    }
    *end++ = separator;
    out.resize(out.size() + static_cast<std::size_t>(end - begin));
}

} // namespace mw::db
