#include "core/connectors/csv/csv_reader.h"

#include "core/common/limits.h"
#include "core/connectors/csv/row_decoder.h"
#include "core/connectors/text_file.h"
#include "core/table/sampling.h"
#include "core/text/unicode.h"

namespace mw {
namespace {

/// A file up to this size is read in full for its sample; a larger one is sampled in `sampleWindowCount` windows.
constexpr std::size_t smallFileBytes = std::size_t{2} << 20;
constexpr std::size_t sampleWindowCount = 100;

} // namespace

Result<std::unique_ptr<CsvReader>> CsvReader::open(const std::string& path, const ReadOptions& options,
                                                   const Progress* progress) {
    auto stream = MW_TRY(TextStream::open(path, options.encoding, progress));
    csv::Layout layout = MW_TRY(csv::readLayout(*stream, options));
    return std::unique_ptr<CsvReader>(new CsvReader(std::move(stream), std::move(layout), options.skipBadRows));
}

CsvReader::CsvReader(std::unique_ptr<TextStream> stream, csv::Layout layout, bool skipBadRows)
    : TextTableReader(std::move(stream), layout.firstRow),
      layout_(std::move(layout)),
      skipBadRows_(skipBadRows),
      // A wide table needs larger batches to amortize the per-column overhead.
      batchBytes_(std::clamp<std::size_t>(layout_.schema.size() << 9, 64 << 10, 2 << 20)) {}

std::vector<Message> CsvReader::notes() const {
    if (layout_.titleLineCount == 0)
        return {};
    return {formatCount(layout_.titleLineCount, MessageTemplate::tr("%1 line above the table is skipped."),
                        MessageTemplate::tr("%1 lines above the table are skipped."))};
}

Result<bool> CsvReader::read(Batch& batch) {
    // A row at the limit, its CRLF, and one more byte to show that the line terminator is complete.
    constexpr std::size_t maxBytes = limits::maxRowBytes + 3;
    batch.bytes.clear();
    for (std::size_t requestedBytes = batchBytes_;; requestedBytes = std::min(2 * requestedBytes, maxBytes)) {
        const bool isLast = MW_TRY(stream().read(batch.bytes, requestedBytes - batch.bytes.size()));
        const PaddedView text = batch.bytes.paddedView();
        if (text.empty())
            return false;
        const csv::ScannedRows scanned = csv::scanRows(text, layout_.dialect.delimiter, isLast, batch.marks);
        if (scanned.end > limits::maxRowBytes &&
            csv::RowCursor(text.substr(0, scanned.end), batch.marks, 0).next()->end > limits::maxRowBytes)
            return makeRowTooLongError(nextPosition().line);
        if (scanned.end > 0) {
            finishBatch(batch, scanned.end, scanned.lineCount);
            return true;
        }
        if (requestedBytes < maxBytes && !scanned.isQuoteUnterminated)
            continue;

        const std::size_t quote = scanned.openQuote.value_or(text.size());
        const std::uint64_t linesBefore = countLineEnds(text.substr(0, quote));
        const std::size_t lineEnd = findLineEnd(text, quote);
        const bool isLineComplete = isLast || lineEnd < text.size();
        if (!isLineComplete && requestedBytes < maxBytes)
            continue;
        if (!isLineComplete)
            return makeRowTooLongError(nextPosition().line);
        if (!skipBadRows_ && !scanned.isQuoteUnterminated) {
            return makeError(ErrorCode::CsvOpenQuote,
                             MessageTemplate::tr(
                                 "The quote that opens on line %1 is not closed within the limit of %2 MiB for a row."),
                             nextPosition().line + linesBefore, limits::maxRowBytes >> 20);
        }
        if (!skipBadRows_)
            return csv::makeUnclosedQuoteError(nextPosition().line + linesBefore);
        // A batch without marks is one malformed row, up to the end of the line on which its quote opens.
        batch.marks.clear();
        finishBatch(batch, lineEnd, linesBefore + 1);
        return true;
    }
}

Status CsvReader::decode(Batch& batch) const {
    const std::string_view text = batch.bytes.view();
    MW_TRY(checkEncoding(text, batch.position.line, layout_.encoding.name));
    if (!batch.marks.empty())
        return csv::decodeRows(batch, layout_.dialect, skipBadRows_);
    batch.reset(layout_.schema.size(), 0);
    const std::uint64_t extraLineCount = countLineEnds(text.substr(0, text.find_last_not_of("\r\n")));
    batch.skippedRows.push_back(
        {{0, static_cast<std::uint32_t>(text.size())}, batch.position.line, batch.position.line + extraLineCount});
    return {};
}

/// Reads and decodes batches until they total `minRows` rows or `maxBytes` bytes, then pushes their text back.
Result<std::vector<Batch>> CsvReader::peekBatches(std::size_t minRows, std::size_t maxBytes, bool& isWholeTable) {
    const ReadPosition start = nextPosition();
    std::vector<Batch> batches;
    Buffer text;
    for (std::size_t rowCount = 0; rowCount < minRows && text.size() < maxBytes;) {
        Batch batch;
        isWholeTable = !MW_TRY(read(batch));
        if (isWholeTable)
            break;
        MW_TRY(decode(batch));
        text.append(batch.bytes.view());
        rowCount += batch.rowCount;
        if (batch.rowCount > 0)
            batches.push_back(std::move(batch));
    }
    unread(text.view(), start);
    return batches;
}

/// At an arbitrary offset, a line terminator may be inside a quoted field. A line is accepted as the start of a row if
/// the rows that follow it have the expected field count.
bool CsvReader::decodeRowsNear(std::uint64_t offset, std::size_t bytes, Batch& batch) const {
    constexpr int maxAttempts = 40;
    const Buffer window = stream().peek(offset, bytes);
    std::size_t begin = 0;
    for (int attempt = 0; attempt < maxAttempts && (begin = findLineEnd(window.view(), begin)) < window.size();
         ++attempt) {
        batch.bytes.clear();
        batch.bytes.append(window.view().substr(begin));
        const csv::ScannedRows scanned =
            csv::scanRows(batch.bytes.paddedView(), layout_.dialect.delimiter, false, batch.marks);
        batch.bytes.resize(scanned.end);
        if (!scanned.isQuoteUnterminated && isValidUtf8(batch.bytes.view()) &&
            csv::decodeRows(batch, layout_.dialect, true) &&
            std::cmp_greater(batch.rowCount,
                             10 * std::ranges::count(batch.skippedRows, false, &SkippedRow::isTotalsRow)) &&
            (batch.skippedRows.empty() || batch.skippedRows[0].raw.begin > 0))
            return true;
    }
    return false;
}

Result<TableSample> CsvReader::sample() {
    TableSample sample;
    sample.rows.reset(layout_.schema.size(), 0);
    if (!canSeek()) {
        const std::vector<Batch> leadingBatches =
            MW_TRY(peekBatches(streamSampleRowLimit, sampleByteLimit, sample.isWholeTable));
        for (const Batch& batch : leadingBatches) {
            for (std::size_t row = 0; row < batch.rowCount && sample.rows.rowCount < streamSampleRowLimit; ++row)
                sample.rows.copyRow(batch, row);
        }
        return sample;
    }

    const std::uint64_t fileSize = size().value_or(0);
    const bool isSmallFile = fileSize <= smallFileBytes;
    std::vector<Batch> leadingBatches =
        MW_TRY(peekBatches(isSmallFile ? SIZE_MAX : 1, sampleByteLimit, sample.isWholeTable));
    if (isSmallFile || leadingBatches.empty()) {
        copyStratifiedSample(leadingBatches, sampleRowLimit, sample.rows);
        sample.isWholeTable &= sample.rows.rowCount < sampleRowLimit;
        return sample;
    }

    const std::size_t rowBytes = leadingBatches[0].bytes.size() / leadingBatches[0].rowCount;
    const std::size_t stratumBytes = fileSize / sampleWindowCount;
    const std::size_t window =
        std::min({std::max<std::size_t>(12 * rowBytes, 16 << 10), stratumBytes, sampleByteLimit / sampleWindowCount});
    // If rows are too long for a window, only the start of the file is sampled.
    const bool windowFitsRows = window >= 3 * rowBytes;
    leadingBatches[0].rowCount = std::min(leadingBatches[0].rowCount, windowFitsRows ? window / rowBytes : SIZE_MAX);
    if (!windowFitsRows)
        leadingBatches = MW_TRY(peekBatches(sampleRowLimit, sampleByteLimit, sample.isWholeTable));
    copyStratifiedSample(leadingBatches, windowFitsRows ? sampleRowLimit / sampleWindowCount : sampleRowLimit,
                         sample.rows);
    sample.isWholeTable = false;
    if (!windowFitsRows)
        return sample;

    std::vector<Batch> windowBatches(1);
    for (std::size_t windowIndex = 1; windowIndex < sampleWindowCount; ++windowIndex) {
        if (decodeRowsNear(((windowIndex + 1) * stratumBytes) - window, window, windowBatches[0]))
            copyStratifiedSample(windowBatches, sampleRowLimit / sampleWindowCount, sample.rows);
    }
    return sample;
}

} // namespace mw
