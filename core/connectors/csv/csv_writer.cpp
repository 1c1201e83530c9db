#include "core/connectors/csv/csv_writer.h"

#include "core/common/target_clones.h"
#include "core/connectors/csv/csv_reader.h"
#include "core/connectors/csv/row_decoder.h"
#include "core/text/ascii.h"
#include "core/text/simd.h"

namespace mw {
namespace {

/// The maximum number of bytes that `writeCell` writes for `cell`.
std::size_t getMaxEncodedSize(const Cell& cell) {
    return (2 * std::size_t{cell.size}) + 2;
}

char* writeQuotedCell(char* out, const Cell& cell) {
    *out++ = '"';
    if (!copyAndFind(out, cell.paddedText(), '"')) {
        out += cell.size;
    } else {
        for (const char c : cell.text())
            out = std::fill_n(out, c == '"' ? 2 : 1, c);
    }
    *out++ = '"';
    return out;
}

[[gnu::always_inline]] inline char* writeCell(char* out, const Cell& cell, const csv::Dialect& dialect) {
    const PaddedView text = cell.paddedText();
    bool quoted = true;
    if (cell.quoting == Quoting::AsNeeded)
        quoted = copyAndFind(out, text, dialect.delimiter, '\n', '\r', '"');
    else if (cell.quoting == Quoting::Unescaped)
        quoted = copyAndFind(out, text, dialect.delimiter, '\n', '\r');
    // An empty line would not be read as a row.
    if (quoted || (text.empty() && dialect.columnCount == 1) ||
        (csv::isNullMarker(text) && cell.kind != CellKind::Null))
        return writeQuotedCell(out, cell);
    return out + text.size();
}

/// The edits to apply to the bytes of a batch.
struct BatchEdits {
    struct MaskedColumn {
        const Cell* cells;
        const RawSpan* raw;
        /// For a dropped column, the adjacent column (the previous one, or else the next): the delimiter between them
        /// is removed too. Otherwise null.
        const RawSpan* adjacent;
    };
    std::vector<MaskedColumn> masked;
    std::span<const BatchColumn> added;
    std::string separator;
};

/// Writes the edited bytes of `batch` to `out`, and returns the end of the output. `dialect` is passed by value, so
/// that the output cannot alias it.
template <bool OnlyReplaces>
MW_HOT char* applyBatchEdits(const Batch& batch, const BatchEdits& edits, const csv::Dialect dialect, char* out) {
    const PaddedView bytes = batch.bytes.paddedView();
    const std::span masked = edits.masked;
    std::span skipped = batch.skippedRows;
    std::uint32_t copied = 0;
    const auto copyUpTo = [&] [[gnu::always_inline]] (RawSpan span) {
        for (; !OnlyReplaces && !skipped.empty() && skipped[0].raw.end <= span.begin; skipped = skipped.subspan(1)) {
            out = copyBlocks(out, bytes.slice(copied, skipped[0].raw.begin - copied));
            copied = skipped[0].raw.end;
        }
        out = copyBlocks(out, bytes.slice(copied, span.begin - copied));
        copied = span.end;
    };
    for (std::size_t row = 0, rows = batch.rowCount; row < rows; ++row) {
        for (const BatchEdits::MaskedColumn& column : masked) {
            if (!OnlyReplaces && column.adjacent != nullptr) {
                copyUpTo({std::min(column.raw[row].begin, column.adjacent[row].end),
                          std::max(column.raw[row].end, column.adjacent[row].begin)});
            } else if (const Cell& cell = column.cells[row]; cell.isReplaced) {
                copyUpTo(column.raw[row]);
                out = writeCell(out, cell, dialect);
            }
        }
        for (const BatchColumn& column : edits.added.first(OnlyReplaces ? 0 : edits.added.size())) {
            const std::uint32_t rowEnd = batch.columns[batch.columns.size() - edits.added.size() - 1].raw[row].end;
            copyUpTo({rowEnd, rowEnd});
            out = writeCell(std::ranges::copy(edits.separator, out).out, column.cells[row], dialect);
        }
    }
    const auto size = static_cast<std::uint32_t>(batch.bytes.size());
    copyUpTo({size, size});
    return out;
}

bool endsWithLineTerminator(std::string_view text) {
    return text.empty() || text.back() == '\n' || text.back() == '\r';
}

} // namespace

Result<std::vector<std::size_t>> CsvWriter::matchColumns(const Schema& first, const Schema& later) {
    const ColumnFinder finder(later);
    std::vector<std::size_t> order;
    std::vector<bool> isMatched(later.size());
    const auto makeMismatchError = [](const std::string& name) {
        return makeError(
            ErrorCode::OutputColumnsDiffer,
            MessageTemplate::tr("The table cannot be appended to the first table: only one of them has the column %1."),
            quoteName(name));
    };
    for (const Column& column : first) {
        const std::vector<std::size_t> candidates = finder.find(column.name);
        const auto unmatched = std::ranges::find_if(candidates, [&](std::size_t i) { return !isMatched[i]; });
        if (unmatched == candidates.end())
            return makeMismatchError(column.name);
        isMatched[*unmatched] = true;
        order.push_back(*unmatched);
    }
    if (const auto extra = std::ranges::find(isMatched, false); extra != isMatched.end())
        return makeMismatchError(later[static_cast<std::size_t>(extra - isMatched.begin())].name);
    return order;
}

Status CsvWriter::begin(const TableReader& source, const ColumnChanges& changes) {
    const std::vector<bool>& dropped = changes.dropped;
    const auto* csvReader = dynamic_cast<const CsvReader*>(&source);
    csv::Layout layout;
    if (csvReader != nullptr)
        layout = csvReader->layout();
    else
        layout.schema = source.schema();
    Schema outputSchema;
    std::vector<std::size_t> keptIndexes;
    for (const auto& [column, index] : changes.applyTo(layout.schema)) {
        outputSchema.push_back(column);
        keptIndexes.push_back(index);
    }
    csv::Dialect dialect = layout.dialect;
    dialect.columnCount = outputSchema.size();
    dropped_ = dropped;
    if (layout_.schema.empty()) {
        layout_ = layout;
        layout_.schema = outputSchema;
        layout_.dialect = dialect;
        if (csvReader == nullptr)
            layout_.dialect.delimiter = delimiter_;
        if (csvReader == nullptr || (outputSchema.size() != dropped.size() && layout.hasHeader))
            rebuildHeader();
        if (encoding_ && encoding_->name != layout.encoding.name)
            layout_.encoding = {encoding_->name,
                                encoding_->name.starts_with("UTF-16") || encoding_->name.starts_with("UTF-32")};
        output_.setEncoding(layout_.encoding);
    }
    columnOrder_ = MW_TRY(matchColumns(layout_.schema, outputSchema));
    for (std::size_t& column : columnOrder_)
        column = keptIndexes[column];
    // If only one column remains, its empty cells must be quoted, so the bytes cannot be copied.
    canCopySourceBytes_ = csvReader != nullptr && dialect == layout_.dialect && layout.lineEnd == layout_.lineEnd &&
                          std::ranges::is_sorted(columnOrder_) && (keptIndexes.size() > 1 || dropped.size() == 1);
    return {};
}

void CsvWriter::rebuildHeader() {
    std::string& headerText = layout_.headerText;
    const std::size_t headerOffset = headerText.find_first_not_of("\r\n", layout_.separatorLineSize);
    const Quoting quoting = charAt(headerText, headerOffset) == '"' ? Quoting::Always : Quoting::AsNeeded;
    headerText.resize(layout_.separatorLineSize);
    Arena arena;
    for (const Column& column : layout_.schema) {
        const Cell cell{arena.copy(column.name).data(), static_cast<std::uint32_t>(column.name.size()), CellKind::Text,
                        quoting};
        char* const out = arena.reserveBytes(getMaxEncodedSize(cell));
        headerText.append(out, writeCell(out, cell, layout_.dialect));
        headerText += &column == &layout_.schema.back() ? layout_.rowTerminator() : layout_.fieldSeparator();
    }
}

void CsvWriter::encodeInPlace(Batch& batch) const {
    const std::span<const BatchColumn> sourceColumns = std::span(batch.columns).first(dropped_.size());
    BatchEdits edits{.added = std::span(batch.columns).subspan(sourceColumns.size()),
                     .separator = layout_.fieldSeparator()};
    bool onlyReplaces = edits.added.empty() && batch.skippedRows.empty();
    std::size_t maxBytes = batch.bytes.size();
    for (const BatchColumn& column : edits.added) {
        for (const Cell& cell : column.cells)
            maxBytes += edits.separator.size() + getMaxEncodedSize(cell);
    }
    for (const BatchColumn& column : sourceColumns) {
        if (!column.isMasked)
            continue;
        const auto index = static_cast<std::size_t>(&column - batch.columns.data());
        const BatchColumn* adjacent = dropped_[index] ? &column + (index > columnOrder_.front() ? -1 : 1) : nullptr;
        onlyReplaces &= adjacent == nullptr;
        edits.masked.push_back(
            {column.masked.data(), column.raw.data(), adjacent != nullptr ? adjacent->raw.data() : nullptr});
        for (std::size_t row = 0; row < batch.rowCount; ++row)
            maxBytes += getMaxEncodedSize(column.masked[row]);
    }
    char* const begin = batch.encoded.reserveBytes(maxBytes);
    const char* const end =
        (onlyReplaces ? applyBatchEdits<true> : applyBatchEdits<false>)(batch, edits, layout_.dialect, begin);
    batch.encoded.resize(static_cast<std::size_t>(end - begin));
}

void CsvWriter::encodeByCell(Batch& batch) const {
    const csv::Dialect& dialect = layout_.dialect;
    const std::string separator = layout_.fieldSeparator();
    const std::string terminator = layout_.rowTerminator();
    for (std::size_t row = 0; row < batch.rowCount; ++row) {
        for (const std::size_t& column : columnOrder_) {
            const Cell& cell = batch.outputCells(column)[row];
            char* const out = batch.encoded.reserveBytes(getMaxEncodedSize(cell));
            batch.encoded.resize(batch.encoded.size() + static_cast<std::size_t>(writeCell(out, cell, dialect) - out));
            batch.encoded.append(&column == &columnOrder_.back() ? terminator : separator);
        }
    }
}

Status CsvWriter::encode(Batch& batch) const {
    batch.encoded.clear();
    if (canCopySourceBytes_)
        encodeInPlace(batch);
    else
        encodeByCell(batch);
    batch.encodedEndsWithNewline = endsWithLineTerminator(batch.encoded.view());
    return output_.encodeBlock(batch.encoded);
}

Status CsvWriter::writeText(std::string_view text) {
    endsWithNewline_ = endsWithLineTerminator(text);
    return output_.writeText(text);
}

/// Deferred until the first batch, so that a job that fails immediately writes nothing to standard output.
Status CsvWriter::writeHeader() {
    if (std::exchange(isHeaderWritten_, true))
        return {};
    if (layout_.encoding.hasByteOrderMark)
        MW_TRY(writeText("\uFEFF"));
    return writeText(layout_.headerText);
}

Status CsvWriter::write(const Batch& batch) {
    MW_TRY(writeHeader());
    if (batch.encoded.size() == 0)
        return {};
    if (!endsWithNewline_)
        MW_TRY(writeText(layout_.lineEnd));
    endsWithNewline_ = batch.encodedEndsWithNewline;
    return output_.writeBlock(batch.encoded.view());
}

Status CsvWriter::commit() {
    MW_TRY(writeHeader());
    return output_.commit();
}

} // namespace mw
