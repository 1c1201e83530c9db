#pragma once

#include "core/text/buffer.h"

#include <cstdint>

namespace mw {

struct KnownIdentifiers;

enum class CellKind : std::uint8_t { Null, Text, Integer, Real, Binary };

enum class Quoting : std::uint8_t {
    AsNeeded,
    Always,   ///< The source field is enclosed in quotes.
    Unescaped ///< A restored value that contained a quote but was not enclosed in quotes, such as `5" disk`.
};

/// One value: a view into the buffer or arena of its batch, so padding follows it. The text is valid UTF-8: a number is
/// decimal, and a binary value is `\x` followed by hexadecimal digits.
struct Cell {
    const char* data = "";
    std::uint32_t size = 0;
    CellKind kind = CellKind::Null;
    Quoting quoting = Quoting::AsNeeded;
    bool containsMergedRows = false; ///< The value appears to contain other rows, merged by two stray quotes.
    bool isReplaced =
        false; ///< Only in `masked`: an algorithm produced the value, so the source bytes no longer apply.

    [[nodiscard]] std::string_view text() const { return {data, size}; }
    [[nodiscard]] PaddedView paddedText() const { return PaddedView::assumePadded(text()); }
    [[nodiscard]] bool hasValue() const { return kind != CellKind::Null && size > 0; }
};

/// A half-open range of offsets into `Batch::bytes`.
struct RawSpan {
    std::uint32_t begin = 0;
    std::uint32_t end = 0;
};

/// The cells of one column. The vectors are reused between batches, so they may be longer than the row count.
struct BatchColumn {
    std::vector<Cell> cells;
    std::vector<RawSpan> raw;
    std::vector<Cell> masked;
    bool isMasked = false;
};

/// The start of a batch in its table, for `TableReader::seek`. For a database, `line` counts rows.
struct ReadPosition {
    std::uint64_t offset = 0;
    std::uint64_t line = 0;
};

/// A row that is omitted from the output: a malformed one on request, or a short totals row.
struct SkippedRow {
    RawSpan raw;
    std::uint64_t firstLine = 0;
    std::uint64_t lastLine = 0;
    bool isTotalsRow = false;
};

/// A group of rows that fits in about one L2 cache. It passes through read, decode, mask, encode and write, owned by
/// one thread at a time, and is then reused.
struct Batch {
    // Set by `TableReader::read`.
    ReadPosition position;
    std::uint64_t progress = 0; ///< The reader's progress after this batch, in the unit of `TableReader::size`.
    Buffer bytes;
    std::vector<std::uint64_t> marks; ///< Reader-specific data, passed from `read` to `decode`.

    // Set by `TableReader::decode`.
    std::size_t rowCount = 0;
    std::vector<BatchColumn> columns;
    std::vector<std::uint64_t> lineNumbers; ///< The source line on which each row starts; 0 in a sample.
    std::vector<std::int64_t> rowIds; ///< Each row's implicit rowid, if the source is a SQLite table that has one.
    std::vector<SkippedRow> skippedRows;
    /// For each row, the index of the first row of its record. Empty unless a record spans several rows, as JSON with
    /// arrays does.
    std::vector<std::uint32_t> recordFirstRows;
    Arena arena;

    /// Whether each row is to be masked. Empty if all rows are.
    std::vector<bool> selectedRows;

    /// For each row, a keyed digest of the person whom it is about. Empty unless the table's plan names an entity.
    std::vector<std::string_view> personKeys;
    /// The source's known identifiers, for the algorithms that replace them. Null outside a job or a preview.
    const KnownIdentifiers* knownIdentifiers = nullptr;

    /// Results that algorithms computed for these rows and share across columns. Reset by any masking that invalidates
    /// them.
    mutable std::shared_ptr<void> sharedCache;

    // Set by `TableWriter::encode`.
    Buffer encoded;
    bool encodedEndsWithNewline = true;

    /// Removes all rows, and allocates `columnCount` columns of `capacity` rows.
    void reset(std::size_t columnCount, std::size_t capacity);
    /// Appends a copy of `row` of another batch, without its raw spans.
    void copyRow(const Batch& source, std::size_t row);

    [[nodiscard]] std::size_t getRecordFirstRow(std::size_t row) const {
        return recordFirstRows.empty() ? row : recordFirstRows[row];
    }
    /// The row that holds the value of `column` for `row`. Values outside an array are stored only in the first row of
    /// their record.
    [[nodiscard]] std::size_t findValueRow(std::size_t column, std::size_t row) const {
        return recordFirstRows.empty() || columns[column].raw[row].end > 0 ? row : recordFirstRows[row];
    }
    /// The number of records; with `selectedOnly`, of selected records.
    [[nodiscard]] std::size_t recordCount(bool selectedOnly = false) const;
    /// The number of selected continuation rows (not the first of their record) that have no value in `column`.
    [[nodiscard]] std::size_t countPaddingRows(std::size_t column) const;
    [[nodiscard]] bool isSelected(std::size_t row) const { return selectedRows.empty() || selectedRows[row]; }
    [[nodiscard]] std::size_t selectedCount() const;
    [[nodiscard]] std::span<const Cell> originalCells(std::size_t column) const {
        return {columns[column].cells.data(), rowCount};
    }
    /// The masked cells if `column` is masked, else the original cells.
    [[nodiscard]] std::span<const Cell> outputCells(std::size_t column) const {
        return columns[column].isMasked ? std::span(columns[column].masked.data(), rowCount) : originalCells(column);
    }
};

} // namespace mw
