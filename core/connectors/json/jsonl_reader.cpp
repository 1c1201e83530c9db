#include "core/connectors/json/jsonl_reader.h"

#include "core/common/limits.h"
#include "core/common/parallel.h"
#include "core/connectors/json/record_parser.h"
#include "core/connectors/text_file.h"
#include "core/connectors/unsupported_formats.h"
#include "core/table/sampling.h"
#include "core/text/unicode.h"

#include <filesystem>
#include <mutex>
#include <ranges>

namespace mw {
namespace {

/// The cell limit of a batch, which has a cell for every column in every row, even if records are sparse.
constexpr std::size_t maxCellsPerBatch = std::size_t{1} << 20;

/// Copies up to `maxRows` rows of the record in rows [`first`, `end`) to `sample`: its first row, filled with a value
/// for every column that has one in any row, and evenly spaced other rows.
void copyRecordSample(Batch& batch, std::size_t first, std::size_t end, std::size_t maxRows, Batch& sample) {
    for (BatchColumn& column : batch.columns) {
        const auto recordCells = std::span(column.cells).subspan(first, end - first);
        if (const auto firstValue = std::ranges::find_if(recordCells, &Cell::hasValue); firstValue != recordCells.end())
            std::swap(recordCells[0], *firstValue);
    }
    sample.copyRow(batch, first);
    const std::size_t otherRowCount = end - first - 1;
    const std::size_t requestedCount = std::min(maxRows - 1, otherRowCount);
    for (std::size_t i = 0; i < requestedCount; ++i) {
        const std::size_t begin = i * otherRowCount / requestedCount;
        const std::size_t jitter = (sample.rowCount * 0x9E3779B1U) >> 16;
        sample.copyRow(batch, first + 1 + begin + (jitter % (((i + 1) * otherRowCount / requestedCount) - begin)));
    }
}

/// Caches the most recently inferred schema: a preview reopens a file for each page, and a job reopens it after its
/// checks.
class InferredSchemaCache {
public:
    using CacheKey = std::tuple<std::string, std::uint64_t, std::filesystem::file_time_type, std::string, bool>;

    std::shared_ptr<const jsonl::JsonSchemaInferrer> find(const CacheKey& file) {
        const std::scoped_lock lock(mutex_);
        return file == file_ ? inferrer_ : nullptr;
    }
    void store(const CacheKey& file, std::shared_ptr<const jsonl::JsonSchemaInferrer> inferrer) {
        const std::scoped_lock lock(mutex_);
        file_ = file;
        inferrer_ = std::move(inferrer);
    }

private:
    std::mutex mutex_;
    CacheKey file_;
    std::shared_ptr<const jsonl::JsonSchemaInferrer> inferrer_;
};

} // namespace

/// Decodes one batch. It collects the values first, since the row count is known only afterwards.
class JsonlReader::BatchDecoder {
public:
    BatchDecoder(const JsonlReader& reader, Batch& batch)
        : reader_(&reader), batch_(&batch), nextFreeRows_(reader.schema_.size()) {}

    Status addRecord(std::string_view text, std::uint64_t line) {
        // Count the rows of a record that could exceed the limit before allocating its values.
        if (std::size_t rows = 0;
            text.size() > 1 << 20 && jsonl::parseRecord(text, batch_->arena, [&](const jsonl::Leaf& leaf) {
                rows = std::max<std::size_t>(rows, leaf.row + 1);
            }))
            MW_TRY(checkCellLimit(rows, line));
        const std::size_t previousValueCount = values_.size();
        const auto first = static_cast<std::uint32_t>(firstRows_.size());
        std::uint32_t end = first + 1;
        std::optional<std::string> unknownPath;
        nextColumn_ = 0;
        const Status parsed = jsonl::parseRecord(text, batch_->arena, [&](const jsonl::Leaf& leaf) {
            if (!addLeaf(leaf, first, end) && !unknownPath)
                unknownPath = leaf.path;
        });
        if (!parsed && !reader_->skipBadRows_)
            return jsonl::makeMalformedRecordError(line, parsed.error());
        if (!parsed) {
            values_.resize(previousValueCount);
            std::ranges::replace_if(nextFreeRows_, [&](std::uint32_t row) { return row > first; }, first);
            batch_->skippedRows.push_back({extendToLineEnd(toRawSpan(text)), line, line});
            return {};
        }
        if (unknownPath)
            return makeDecisionError(
                ErrorCode::JsonlNewPath,
                MessageTemplate::tr(
                    "Line %1 has a path with the pattern %2, which is in neither the plan nor the first records."),
                line, quoteName(toCharacterPattern(*unknownPath)));
        MW_TRY(checkCellLimit(end - first, line));
        values_.push_back({.mark = {Mark::recordEnd, toRawSpan(text).end - 1}});
        firstRows_.resize(end, first);
        lines_.resize(end, line);
        hasContinuations_ |= end > first + 1;
        return {};
    }

    void fillBatch() {
        Batch& batch = *batch_;
        batch.rowCount = lines_.size();
        batch.lineNumbers = std::move(lines_);
        if (hasContinuations_)
            batch.recordFirstRows = std::move(firstRows_);
        for (BatchColumn& column : batch.columns) {
            column.cells.assign(batch.rowCount, {.data = batch.bytes.data()});
            column.raw.assign(batch.rowCount, {});
        }
        batch.marks.clear();
        for (const auto& [mark, cell, raw] : values_) {
            batch.marks.push_back(std::bit_cast<std::uint64_t>(mark));
            if (mark.column != Mark::recordEnd) {
                batch.columns[mark.column].cells[mark.row] = cell;
                batch.columns[mark.column].raw[mark.row] = raw;
            }
        }
    }

private:
    struct LocatedValue {
        Mark mark{};
        Cell cell;
        RawSpan raw;
    };

    [[nodiscard]] Status checkCellLimit(std::size_t rows, std::uint64_t line) const {
        if (rows * reader_->schema_.size() <= limits::maxRecordCells)
            return {};
        return makeError(
            ErrorCode::LimitCells,
            MessageTemplate::tr(
                "On line %1, the elements of the arrays times the number of paths exceed the limit of %2."),
            line, formatInteger(limits::maxRecordCells));
    }

    [[nodiscard]] RawSpan toRawSpan(std::string_view text) const {
        const auto begin = static_cast<std::uint32_t>(text.data() - batch_->bytes.data());
        return {begin, begin + static_cast<std::uint32_t>(text.size())};
    }

    [[nodiscard]] RawSpan extendToLineEnd(RawSpan span) const {
        const std::string_view all = batch_->bytes.view();
        return {span.begin, static_cast<std::uint32_t>(std::min(all.find('\n', span.end), all.size() - 1) + 1)};
    }

    /// Returns false if `leaf` needs a column that the schema lacks.
    bool addLeaf(const jsonl::Leaf& leaf, std::uint32_t first, std::uint32_t& end) {
        const Schema& schema = reader_->schema_;
        if (nextColumn_ >= schema.size() || schema[nextColumn_].name != leaf.path) {
            const auto known = reader_->columns_.find(leaf.path);
            if (known == reader_->columns_.end()) {
                // An empty array, at a path that has only been null so far.
                return leaf.raw.empty() && leaf.path.ends_with("[]") &&
                       reader_->columns_.contains(leaf.path.substr(0, leaf.path.size() - 2));
            }
            if (!known->second)
                return leaf.cell.kind == CellKind::Null;
            nextColumn_ = known->second.value_or(0);
        }
        const std::uint32_t column = nextColumn_++;
        if (leaf.raw.empty())
            return true;
        // A duplicate member name gets a row for each of its values, so that all are masked.
        const std::uint32_t row = std::max(first + leaf.row, nextFreeRows_[column]);
        nextFreeRows_[column] = row + 1;
        end = std::max(end, row + 1);
        values_.push_back({{column, row}, leaf.cell, toRawSpan(leaf.raw)});
        return true;
    }

    const JsonlReader* reader_;
    Batch* batch_;
    std::vector<LocatedValue> values_;
    std::vector<std::uint32_t> firstRows_;
    std::vector<std::uint64_t> lines_;
    std::vector<std::uint32_t> nextFreeRows_;
    std::uint32_t nextColumn_ = 0; ///< The column that the next value most likely belongs to.
    bool hasContinuations_ = false;
};

Result<std::unique_ptr<JsonlReader>> JsonlReader::open(const std::string& path, const ReadOptions& options,
                                                       const Progress* progress) {
    static InferredSchemaCache cache;
    std::error_code error;
    const auto modified = std::filesystem::last_write_time(path, error);
    std::unique_ptr<JsonlReader> reader(
        new JsonlReader(MW_TRY(TextStream::open(path, options.encoding, progress)), options.skipBadRows));
    MW_TRY(rejectBinaryFormats(reader->stream().signature()));
    const std::optional<std::uint64_t> size = reader->size();
    const InferredSchemaCache::CacheKey cacheKey(path, size.value_or(0), modified, options.encoding,
                                                 options.skipBadRows);
    const bool isLarge = size > std::uint64_t{4} << 20;
    reader->inferrer_ = isLarge ? cache.find(cacheKey) : nullptr;
    if (!reader->inferrer_)
        MW_TRY(reader->inferSchema(reader->canSeek(), progress));
    if (isLarge)
        cache.store(cacheKey, reader->inferrer_);
    MW_TRY(reader->initializeColumns(options.expectedPaths));
    return reader;
}

Result<std::unique_ptr<JsonlReader>> JsonlReader::fromText(std::string_view text, const ReadOptions& options) {
    std::unique_ptr<JsonlReader> reader(new JsonlReader(TextStream::fromText(text), false));
    MW_TRY(reader->inferSchema(true, nullptr));
    MW_TRY(reader->initializeColumns(options.expectedPaths));
    return reader;
}

Status JsonlReader::inferSchema(bool readsAllRecords, const Progress* progress) {
    auto inferrer = std::make_shared<jsonl::JsonSchemaInferrer>();
    Buffer consumed;
    consumed.reserveBytes(canSeek() ? 0 : 4 << 20);
    // Most batches contain no new path, which can be checked in parallel.
    std::vector<Batch> batches(1);
    for (bool isAtEnd = false; !isAtEnd && (readsAllRecords || (inferrer->recordCount() < streamSampleRowLimit &&
                                                                consumed.size() < sampleByteLimit));) {
        if (progress != nullptr && progress->isCancelled())
            return makeCancelledError();
        std::size_t count = 0;
        for (std::size_t bytes = 0; count < batches.size() && bytes < limits::maxRowBytes;
             bytes += batches[count++].bytes.size()) {
            isAtEnd = !MW_TRY(read(batches[count]));
            if (isAtEnd)
                break;
        }
        std::vector<char> isBatchKnown(count);
        MW_TRY(forEachInParallel(count, [&](std::size_t i) {
            // The parser rejects invalid UTF-8.
            isBatchKnown[i] = static_cast<char>(inferrer->hasOnlyKnownPaths(batches[i].bytes.view()));
            return Status();
        }));
        for (const auto& [batch, isKnown] : std::views::zip(batches, isBatchKnown)) {
            if (isKnown == 0)
                MW_TRY(checkEncoding(batch.bytes.view(), batch.position.line, encoding().name));
            MW_TRY(isKnown != 0 ? inferrer->addKnownRecords(batch.bytes.view())
                                : inferrer->add(batch.bytes.view(), batch.position.line, skipBadRows_));
            if (!canSeek())
                consumed.append(batch.bytes.view());
        }
        batches.resize(readsAllRecords ? 8 * std::size_t{ThreadLimit::current()} : 1);
    }
    inferrer_ = std::move(inferrer);
    if (canSeek())
        return seek({0, 1});
    unread(consumed.view(), {0, 1});
    return {};
}

Status JsonlReader::initializeColumns(const std::vector<std::string>& expectedPaths) {
    schema_ = inferrer_->buildSchema(expectedPaths);
    if (schema_.empty())
        return makeError(ErrorCode::CsvEmpty, MessageTemplate::tr("The input has no non-empty record."));
    for (const Column& column : schema_) {
        for (const std::string_view ancestor : jsonl::getAncestorPaths(column.name))
            columns_.try_emplace(std::string(ancestor));
        columns_[column.name] = static_cast<std::uint32_t>(&column - schema_.data());
        hasArrays_ |= column.name.contains("[]");
    }
    return {};
}

Result<bool> JsonlReader::read(Batch& batch) {
    batch.bytes.clear();
    std::size_t completeBytes = 0;
    for (std::size_t requestedCount = 128 << 10; completeBytes == 0;
         requestedCount = std::min(2 * requestedCount, limits::maxRowBytes + 2)) {
        if (batch.bytes.size() >= limits::maxRowBytes + 2)
            return makeRowTooLongError(nextPosition().line);
        const bool isLast = MW_TRY(stream().read(batch.bytes, requestedCount - batch.bytes.size()));
        if (batch.bytes.size() == 0)
            return false;
        completeBytes = isLast ? batch.bytes.size() : batch.bytes.view().rfind('\n') + 1;
    }
    const std::string_view text = batch.bytes.view();
    std::size_t end = 0;
    std::uint64_t lines = 0;
    for (std::size_t cells = 0; end < completeBytes && cells < maxCellsPerBatch; ++lines) {
        const std::string_view line = text.substr(end, std::min(text.find('\n', end), completeBytes - 1) + 1 - end);
        cells += schema_.size() * (1 + (hasArrays_ && schema_.size() > 16 ? std::ranges::count(line, ',') : 0));
        end += line.size();
    }
    finishBatch(batch, end, lines);
    return true;
}

Status JsonlReader::decode(Batch& batch) const {
    MW_TRY(checkEncoding(batch.bytes.view(), batch.position.line, encoding().name));
    batch.reset(schema_.size(), 0);
    BatchDecoder decoder(*this, batch);
    MW_TRY(jsonl::forEachRecord(batch.bytes.view(), [&](std::string_view text, std::uint64_t index) {
        return decoder.addRecord(text, batch.position.line + index);
    }));
    decoder.fillBatch();
    return {};
}

/// Limits the rows sampled per record, so that long arrays do not dominate the sample.
Result<TableSample> JsonlReader::sample() {
    TableSample sample;
    sample.rows.reset(schema_.size(), 0);
    const std::string text = inferrer_->buildSample();
    const std::size_t maxRows =
        std::max<std::size_t>(4, 2 * sampleRowLimit / std::max(1L, std::ranges::count(text, '\n')));
    JsonlReader sampleReader(TextStream::fromText(text), false);
    sampleReader.schema_ = schema_;
    sampleReader.columns_ = columns_;
    sampleReader.hasArrays_ = hasArrays_;
    for (Batch batch;
         sample.rows.rowCount * schema_.size() < limits::maxRecordCells && MW_TRY(sampleReader.read(batch));) {
        MW_TRY(sampleReader.decode(batch));
        for (std::size_t first = 0, end = 1; first < batch.rowCount; first = end++) {
            while (end < batch.rowCount && batch.getRecordFirstRow(end) == first)
                ++end;
            copyRecordSample(batch, first, end, maxRows, sample.rows);
        }
    }
    sample.isWholeTable = canSeek() && !hasArrays_ && sample.rows.rowCount == inferrer_->recordCount();
    return sample;
}

} // namespace mw
