#pragma once

#include "core/text/padded_view.h"

#include <bit>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

// Finds the row and field boundaries of delimited text, which must start at the start of a row.
//
// A quote opens a quoted field only at the start of the field, after any spaces; elsewhere it is a literal character.
// LF, CR and CRLF all terminate a line.
namespace mw::csv {

struct ScannedRows {
    std::size_t end = 0;         ///< The offset after the last complete row.
    std::uint64_t lineCount = 0; ///< The number of line terminators before `end`.
    /// The offset of an unclosed quote in the row that starts at `end`.
    std::optional<std::size_t> openQuote;
    /// More input cannot close the quote: the input has ended, or the quoted text spans a line terminator and ends in
    /// the middle of a field.
    bool isQuoteUnterminated = false;
};

/// Fills `marks` with two bit masks per 64 bytes of `text`: field ends, then line terminators (including quoted ones).
/// `isLast` is true if `text` extends to the end of the input.
ScannedRows scanRows(PaddedView text, char delimiter, bool isLast, std::vector<std::uint64_t>& marks);
std::size_t countMarkedLines(std::span<const std::uint64_t> marks);

struct Row {
    std::uint32_t begin = 0;
    std::uint32_t end = 0;        ///< The offset of the line terminator.
    std::uint32_t nextOffset = 0; ///< The offset after the line terminator.
    std::size_t fieldCount = 0;
    std::span<const std::uint32_t> fieldEnds; ///< The end offsets of at most `maxFields` fields.
    std::uint64_t firstLine = 0;              ///< Zero-based, relative to the start of the text.
    std::uint64_t lastLine = 0;

    [[nodiscard]] std::uint32_t fieldBegin(std::size_t field) const {
        return field == 0 ? begin : fieldEnds[field - 1] + 1;
    }
};

/// Iterates over the complete rows of scanned text.
class RowCursor {
public:
    RowCursor(std::string_view rows, std::span<const std::uint64_t> marks, std::size_t maxFields)
        : text_(rows), marks_(marks), ends_(maxFields + spareCapacity), pending_(marks.empty() ? 0 : marks[0]) {}

    /// The next row, valid until the next call; null at the end.
    [[gnu::always_inline]] const Row* next() {
        if (row_.nextOffset == text_.size())
            return nullptr;
        const std::size_t maxFields = ends_.size() - spareCapacity;
        std::uint32_t* const ends = ends_.data();
        std::uint64_t pending = pending_;
        std::size_t block = block_;
        std::size_t fields = 0;
        auto end = static_cast<std::uint32_t>(text_.size());
        for (;; pending = marks_[2 * ++block]) {
            // The bits up to the end of the row, or all bits if the row ends in a later block.
            const std::uint64_t rowEnds = pending & marks_[(2 * block) + 1];
            const std::uint64_t rowMask = rowEnds ^ (rowEnds - 1);
            std::uint32_t* const first = ends + std::min(fields, maxFields);
            std::uint32_t* next = first;
            for (std::uint64_t bits = pending & rowMask; bits != 0; bits &= bits - 1)
                *next++ = static_cast<std::uint32_t>((64 * block) + std::countr_zero(bits));
            fields += static_cast<std::size_t>(next - first);
            pending &= ~rowMask;
            countQuotedLines(block, rowMask);
            if (rowEnds != 0) {
                end = next[-1];
                break;
            }
            if ((2 * block) + 2 == marks_.size()) {
                ++fields;
                break;
            }
        }
        pending_ = pending;
        block_ = block;

        row_.begin = row_.nextOffset;
        row_.nextOffset = std::min(end + 1, static_cast<std::uint32_t>(text_.size()));
        row_.end = end > row_.begin && text_[end - 1] == '\r' ? end - 1 : end;
        ends[std::min(fields - 1, maxFields)] = row_.end;
        row_.fieldCount = fields;
        row_.fieldEnds = {ends, std::min(fields, maxFields)};
        row_.firstLine = nextLine_;
        row_.lastLine = nextLine_ + quotedLines_;
        nextLine_ = row_.lastLine + 1;
        quotedLines_ = 0;
        return &row_;
    }

private:
    static constexpr std::size_t spareCapacity = 64; ///< Capacity for one block's field ends beyond `maxFields`.

    /// Counts the quoted line terminators of `block` that are in `rowMask` and belong to the current row.
    void countQuotedLines(std::size_t block, std::uint64_t rowMask) {
        std::uint64_t quoted = marks_[(2 * block) + 1] & ~marks_[2 * block] & rowMask;
        if (quoted == 0)
            return;
        if (row_.nextOffset > 64 * block)
            quoted = row_.nextOffset - (64 * block) < 64 ? quoted >> (row_.nextOffset - (64 * block)) : 0;
        quotedLines_ += static_cast<std::uint64_t>(std::popcount(quoted));
    }

    std::string_view text_;
    std::span<const std::uint64_t> marks_;
    std::vector<std::uint32_t> ends_;
    std::uint64_t pending_;
    std::size_t block_ = 0;
    std::uint64_t nextLine_ = 0;
    std::uint64_t quotedLines_ = 0;
    Row row_;
};

} // namespace mw::csv
