#include "core/connectors/sql/sqlite/sqlite_rows.h"

#include "core/table/column_constraints.h"
#include "core/text/hex.h"

#include <sqlite3.h>

#include <bit>
#include <cmath>

namespace mw::db {
namespace {

struct StoredValue {
    std::uint64_t bits = 0; ///< A number, or the address of the bytes.
    std::uint32_t size = 0;
    CellKind kind = CellKind::Null;
};

StoredValue toStoredValue(const Cell& cell, const Column& column, bool followsType, Arena& arena) {
    std::int64_t integer = 0;
    double real = 0;
    if (cell.kind == CellKind::Null)
        return {};
    if (cell.kind == CellKind::Integer && parseEntireNumber(cell.text(), integer))
        return {static_cast<std::uint64_t>(integer), 0, CellKind::Integer};
    // SQLite would store NaN as a null. Its own reading of a decimal is not always the nearest real.
    const bool isReal = cell.kind == CellKind::Real;
    if (isReal && parseEntireNumber(cell.text(), real) && !std::isnan(real))
        return {std::bit_cast<std::uint64_t>(real), 0, CellKind::Real};
    if (followsType && column.type == ColumnType::Boolean && cell.hasValue())
        return {toBooleanDigit(cell.text()) == '1' ? 1U : 0U, 0, CellKind::Integer};
    if (cell.kind != CellKind::Binary && (!followsType || column.type != ColumnType::Binary))
        return {std::bit_cast<std::uint64_t>(cell.data), cell.size, CellKind::Text};
    const std::span<char> bytes = arena.commitBytes(decodeHexText(arena.reserveBytes(cell.size), cell.text()));
    return {std::bit_cast<std::uint64_t>(bytes.data()), static_cast<std::uint32_t>(bytes.size()), CellKind::Binary};
}

} // namespace

struct SqliteInserter::Feed {
    std::size_t columns = 0;
    std::string_view encoded;
};

namespace {

using Feed = SqliteInserter::Feed;

/// SQLite owns it, and may destroy it after the `Feed`.
struct FeedTable : sqlite3_vtab { // NOLINT(cppcoreguidelines-pro-type-member-init): it is always value-initialised
    const Feed* feed = nullptr;
};

struct FeedCursor : sqlite3_vtab_cursor { // NOLINT(cppcoreguidelines-pro-type-member-init): likewise
    const char* row = nullptr;
    const char* end = nullptr;
    std::size_t stride = 0;
};

FeedCursor& toFeedCursor(sqlite3_vtab_cursor* cursor) {
    return *static_cast<FeedCursor*>(cursor);
}

int returnColumnValue(sqlite3_vtab_cursor* cursor, sqlite3_context* result, int column) {
    StoredValue value;
    std::memcpy(static_cast<void*>(&value), toFeedCursor(cursor).row + (column * sizeof value), sizeof value);
    const auto* bytes = std::bit_cast<const char*>(value.bits);
    if (value.kind == CellKind::Text)
        sqlite3_result_text(result, bytes, static_cast<int>(value.size), SQLITE_STATIC);
    else if (value.kind == CellKind::Integer)
        sqlite3_result_int64(result, static_cast<std::int64_t>(value.bits));
    else if (value.kind == CellKind::Real)
        sqlite3_result_double(result, std::bit_cast<double>(value.bits));
    else if (value.kind == CellKind::Binary)
        sqlite3_result_blob(result, bytes, static_cast<int>(value.size), SQLITE_STATIC);
    return SQLITE_OK;
}

int connectFeed(sqlite3* handle, void* feed, int /*count*/, const char* const* /*arguments*/, sqlite3_vtab** table,
                char** /*error*/) {
    std::string definition = "CREATE TABLE feed(c0";
    for (std::size_t column = 1; column < static_cast<Feed*>(feed)->columns; ++column)
        definition += ", c" + std::to_string(column);
    if (const int code = sqlite3_declare_vtab(handle, (definition + ")").c_str()); code != SQLITE_OK)
        return code;
    *table = new (std::nothrow) FeedTable{{}, static_cast<Feed*>(feed)};
    return *table != nullptr ? SQLITE_OK : SQLITE_NOMEM;
}

constexpr sqlite3_module feedModule{
    .xConnect = connectFeed,
    .xBestIndex = [](sqlite3_vtab*, sqlite3_index_info*) { return SQLITE_OK; },
    .xDisconnect =
        [](sqlite3_vtab* table) {
            delete static_cast<FeedTable*>(table);
            return SQLITE_OK;
        },
    .xOpen =
        [](sqlite3_vtab*, sqlite3_vtab_cursor** cursor) {
            *cursor = new (std::nothrow) FeedCursor{};
            return *cursor != nullptr ? SQLITE_OK : SQLITE_NOMEM;
        },
    .xClose =
        [](sqlite3_vtab_cursor* cursor) {
            delete &toFeedCursor(cursor);
            return SQLITE_OK;
        },
    .xFilter =
        [](sqlite3_vtab_cursor* cursor, int, const char*, int, sqlite3_value**) {
            const Feed& feed = *static_cast<FeedTable*>(cursor->pVtab)->feed;
            toFeedCursor(cursor).row = feed.encoded.begin();
            toFeedCursor(cursor).end = feed.encoded.end();
            toFeedCursor(cursor).stride = feed.columns * sizeof(StoredValue);
            return SQLITE_OK;
        },
    .xNext =
        [](sqlite3_vtab_cursor* cursor) {
            toFeedCursor(cursor).row += toFeedCursor(cursor).stride;
            return SQLITE_OK;
        },
    .xEof = [](sqlite3_vtab_cursor* cursor) { return toFeedCursor(cursor).row == toFeedCursor(cursor).end ? 1 : 0; },
    .xColumn = returnColumnValue};

constexpr const char* feedName = "maskwright feed";

/// Rows are numbered afresh where an integer key is masked, since the rowids usually equal its original values.
bool keepsRowIds(const DestinationTable& target) {
    return !target.metadata.rowIdName.empty() && !target.loaded->metadata.rowIdName.empty() &&
           std::ranges::none_of(target.loaded->metadata.columns, [&](const Column& column) {
               return column.isUnique && column.type == ColumnType::Integer && target.isMasked(column.name);
           });
}

} // namespace

void encodeSqliteRows(const DestinationTable& target, Batch& batch) {
    const bool hasRowIds = keepsRowIds(target);
    const std::size_t width = target.batchColumns.size() + (hasRowIds ? 1 : 0);
    char* const out = batch.encoded.reserveBytes(batch.rowCount * width * sizeof(StoredValue));
    for (std::size_t row = 0; hasRowIds && row < batch.rowCount; ++row) {
        const StoredValue value{static_cast<std::uint64_t>(batch.rowIds[row]), 0, CellKind::Integer};
        std::memcpy(out + ((((row + 1) * width) - 1) * sizeof value), &value, sizeof value);
    }
    for (std::size_t written = 0; written < target.batchColumns.size(); ++written) {
        const std::span<const Cell> cells = batch.outputCells(target.batchColumns[written]);
        for (std::size_t row = 0; row < cells.size(); ++row) {
            const StoredValue value =
                toStoredValue(cells[row], target.metadata.columns[written], target.isFromOtherEngine, batch.arena);
            std::memcpy(out + (((row * width) + written) * sizeof value), &value, sizeof value);
        }
    }
    batch.encoded.resize(batch.rowCount * width * sizeof(StoredValue));
}

SqliteInserter::SqliteInserter(SqliteConnection& connection)
    : connection_(&connection), feed_(std::make_unique<Feed>()), statement_(nullptr, sqlite3_finalize) {}

Result<std::unique_ptr<SqliteInserter>> SqliteInserter::create(SqliteConnection& connection,
                                                               const DestinationTable& target) {
    std::unique_ptr<SqliteInserter> inserter(new SqliteInserter(connection));
    std::vector<std::string> names = target.columnNames();
    if (keepsRowIds(target))
        names.push_back(target.metadata.rowIdName);
    inserter->feed_->columns = names.size();
    if (sqlite3_create_module(connection.handle(), feedName, &feedModule, inserter->feed_.get()) != SQLITE_OK)
        return connection.makeLastError();
    // A table's own ON CONFLICT clause could silently drop rows.
    inserter->statement_ =
        MW_TRY(connection.prepare("INSERT OR FAIL INTO " + target.metadata.sql + " (" + connection.quoteAll(names) +
                                  ") SELECT * FROM " + connection.quote(feedName)));
    return inserter;
}

SqliteInserter::~SqliteInserter() {
    statement_.reset();
    sqlite3_create_module(connection_->handle(), feedName, nullptr, nullptr);
}

Status SqliteInserter::insert(const Batch& batch) {
    feed_->encoded = batch.encoded.view();
    Status status = sqlite3_step(statement_.get()) == SQLITE_DONE ? Status() : connection_->makeLastError();
    sqlite3_reset(statement_.get());
    return status;
}

} // namespace mw::db
