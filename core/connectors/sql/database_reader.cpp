#include "core/connectors/sql/database_reader.h"

#include "core/connectors/sql/driver.h"
#include "core/connectors/sql/sql_text.h"
#include "core/table/sampling.h"

#include <charconv>
#include <format>
#include <ranges>

namespace mw::db {
namespace {

constexpr std::size_t keyRangeCount = 50;

Status refill(RowStream& stream, Batch& batch, std::uint64_t firstRow) {
    batch.bytes.clear();
    batch.marks.clear();
    batch.rowCount = 0;
    batch.position = {firstRow, firstRow};
    return stream.fill(batch);
}

} // namespace

/// A query is run as it is, and ODBC's engines have no LIMIT in common.
bool DatabaseReader::supportsClauses() const {
    return table_->kind != TableMetadata::Kind::Query && getDriver(database_->address().engine).isNative;
}

std::string DatabaseReader::makeSelect(const Connection& connection) const {
    if (table_->kind == TableMetadata::Kind::Query)
        return table_->sql;
    return "SELECT " +
           joinStrings(schema(), [&](const Column& column) { return connection.getSelectExpression(column); }) +
           (table_->rowIdName.empty() ? "" : ", " + table_->rowIdName) + " FROM " + table_->getFromClause();
}

Status DatabaseReader::start() {
    lease_ = MW_TRY(database_->acquireSnapshotConnection(progress_));
    std::string sql = makeSelect(**lease_);
    nextRow_ = supportsClauses() ? seekRow_ : 0;
    if (nextRow_ > 0)
        sql += " LIMIT " + std::to_string(INT64_MAX - nextRow_) + " OFFSET " + std::to_string(nextRow_);
    stream_ = MW_TRY((*lease_)->openStream(sql));
    if (stream_->columnCount() != std::max(schema().size(), schemaWithRowId_.size()))
        return makeError(ErrorCode::InputChanged, MessageTemplate::tr("The table changed while it was being read."));
    return {};
}

Result<bool> DatabaseReader::read(Batch& batch) {
    if (isFinished_)
        return false;
    if (!stream_)
        MW_TRY(start());
    do {
        MW_TRY(refill(*stream_, batch, nextRow_));
        nextRow_ += batch.rowCount;
    } while (batch.rowCount > 0 && nextRow_ <= seekRow_);
    batch.progress = std::min(nextRow_, table_->estimatedRows);
    isFinished_ = batch.rowCount == 0;
    if (isFinished_) {
        stream_.reset();
        lease_.reset();
    }
    return !isFinished_;
}

Status DatabaseReader::decode(Batch& batch) const {
    if (schemaWithRowId_.empty())
        return decodeRows(database_->address().engine, schema(), batch);
    MW_TRY(decodeRows(database_->address().engine, schemaWithRowId_, batch));
    batch.rowIds.resize(batch.rowCount);
    for (const auto& [cell, rowId] : std::views::zip(batch.originalCells(schema().size()), batch.rowIds))
        std::from_chars(cell.text().begin(), cell.text().end(), rowId);
    batch.columns.pop_back();
    return {};
}

Status DatabaseReader::seek(ReadPosition position) {
    stream_.reset();
    lease_.reset();
    seekRow_ = position.line;
    isFinished_ = false;
    return {};
}

Result<std::vector<Batch>> DatabaseReader::fetch(Connection& connection, const std::string& clauses,
                                                 std::size_t maxBytes, bool& isComplete) const {
    const auto stream = MW_TRY(connection.openStream(makeSelect(connection) + clauses));
    std::vector<Batch> batches;
    isComplete = false;
    for (std::size_t rows = 0, bytes = 0; bytes < maxBytes && (rows < streamSampleRowLimit || !clauses.empty());) {
        Batch batch;
        MW_TRY(refill(*stream, batch, rows));
        isComplete = batch.rowCount == 0;
        if (isComplete)
            break;
        MW_TRY(decode(batch));
        rows += batch.rowCount;
        bytes += batch.bytes.size();
        batches.push_back(std::move(batch));
    }
    return batches;
}

Status DatabaseReader::sampleByKey(Connection& connection, const std::string& key, Batch& sample) const {
    std::array<long double, 2> ends{};
    for (std::size_t end = 0; end < ends.size(); ++end) {
        const std::string text = MW_TRY(connection.queryValue(
            std::format("SELECT {}({}) FROM {}", end == 0 ? "min" : "max", key, table_->getFromClause())));
        std::int64_t number = 0;
        std::from_chars(text.data(), text.data() + text.size(), number);
        ends.at(end) = number;
    }
    const auto getRangeStart = [&](std::size_t stop) {
        return std::to_string(static_cast<std::int64_t>(ends[0] + ((ends[1] - ends[0]) * stop / keyRangeCount)));
    };
    for (std::size_t stop = 0; stop < keyRangeCount; ++stop) {
        bool isComplete = false;
        const std::string clauses =
            std::format(" WHERE {0} > {1} AND {0} <= {2} ORDER BY {0} LIMIT {3}", key, getRangeStart(stop),
                        getRangeStart(stop + 1), sampleRowLimit / keyRangeCount);
        copyStratifiedSample(MW_TRY(fetch(connection, clauses, sampleByteLimit, isComplete)), sampleRowLimit, sample);
    }
    return {};
}

Result<TableSample> DatabaseReader::sample() {
    const auto lease = MW_TRY(database_->acquireConnection(progress_));
    Connection& connection = **lease;
    TableSample sample;
    sample.rows.reset(schema().size(), 0);
    bool isComplete = false;
    const std::vector<Batch> first =
        MW_TRY(fetch(connection, supportsClauses() ? " LIMIT " + std::to_string(streamSampleRowLimit) : "",
                     sampleByteLimit, isComplete));
    const std::size_t seen = first.empty() ? 0 : first.back().position.line + first.back().rowCount;
    // A table whose rows exceed the sample's byte limit is sampled only at its start.
    if (isComplete && seen == streamSampleRowLimit && supportsClauses() && table_->kind == TableMetadata::Kind::Table) {
        const auto key = table_->primaryKey.empty() ? std::nullopt : findColumnIndex(schema(), table_->primaryKey[0]);
        if (key && schema()[*key].type == ColumnType::Integer) {
            MW_TRY(sampleByKey(connection, connection.quote(schema()[*key].name), sample.rows));
        } else if (connection.dialect().makeSampleClause != nullptr) {
            const double percent =
                100.0 * streamSampleRowLimit / static_cast<double>(std::max(table_->estimatedRows, seen));
            const std::string clauses = " " + connection.dialect().makeSampleClause(percent) + " LIMIT " +
                                        std::to_string(4 * streamSampleRowLimit);
            copyStratifiedSample(MW_TRY(fetch(connection, clauses, sampleByteLimit, isComplete)), sampleRowLimit,
                                 sample.rows);
        } else if (!connection.dialect().rowIdColumn.empty() && key == std::nullopt) {
            MW_TRY(sampleByKey(connection, std::string(connection.dialect().rowIdColumn), sample.rows));
        }
    }
    // Clustered keys leave most key ranges empty, so the first rows fill the rest of the sample.
    copyStratifiedSample(first, sampleRowLimit - std::min(sampleRowLimit, sample.rows.rowCount), sample.rows);
    sample.isWholeTable = isComplete && seen <= sampleRowLimit;
    return sample;
}

} // namespace mw::db
