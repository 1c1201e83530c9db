#include "core/connectors/sql/connection.h"

#include "core/common/limits.h"
#include "core/common/logging.h"
#include "core/connectors/sql/driver.h"
#include "core/connectors/sql/sql_text.h"
#include "core/text/hex.h"
#include "core/text/unicode.h"

#include <condition_variable>
#include <mutex>

namespace mw::db {

Result<std::unique_ptr<Connection>> Connection::open(const Address& address, Access access) {
    return logConnectionAttempt([&]() -> Result<std::unique_ptr<Connection>> {
        if (address.isMalformed)
            return makeUsageError(
                ErrorCode::DatabaseAddress,
                MessageTemplate::tr("The address is not of the form SCHEME://USER@HOST:PORT/DATABASE."));
        return getDriver(address.engine).connect(address, access);
    });
}

Result<std::unique_ptr<Connection>>
logConnectionAttempt(const std::function<Result<std::unique_ptr<Connection>>()>& connect) {
    const auto start = std::chrono::steady_clock::now();
    Result<std::unique_ptr<Connection>> connection = connect();
    if (connection)
        logEvent(LogCategory::Database, "database connected", {LogField::fromElapsedTime(start)});
    else
        logEvent(LogCategory::Database, "connection failed",
                 {LogField::fromErrorCode(connection.error().code()), LogField::fromElapsedTime(start)});
    return connection;
}

std::string Connection::quote(std::string_view name) const {
    return quoteWith(name, '"');
}

std::string Connection::formatLiteral(const Column& column, const Cell& cell) const {
    const std::string_view text = cell.text();
    if (cell.kind == CellKind::Null)
        return "NULL";
    if (cell.kind == CellKind::Binary && isHexText(text))
        return "x" + quoteWith(text.substr(2), '\'');
    const bool isNumber = (cell.kind != CellKind::Text || column.type == ColumnType::Decimal) && !text.empty() &&
                          std::ranges::all_of(text, [](char c) { return isDigit(c) || isOneOf(c, "-."); }) &&
                          text.find('-', 1) == std::string_view::npos;
    return isNumber ? std::string(text) : quoteWith(text, '\'');
}

std::string Connection::quoteAll(const std::vector<std::string>& names) const {
    return joinStrings(names, [this](const std::string& name) { return quote(name); });
}

Result<Connection::Rows> Connection::readAllRows(RowStream& stream) const {
    const Schema schema(stream.columnCount());
    Rows rows;
    for (Batch batch;;) {
        batch.bytes.clear();
        batch.marks.clear();
        batch.rowCount = 0;
        MW_TRY(stream.fill(batch));
        if (batch.rowCount == 0)
            return rows;
        MW_TRY(decodeRows(engine(), schema, batch));
        for (std::size_t row = 0; row < batch.rowCount; ++row) {
            rows.emplace_back();
            for (const BatchColumn& column : batch.columns)
                rows.back().emplace_back(column.cells[row].text());
        }
    }
}

Result<Connection::Rows> Connection::query(const std::string& select) {
    const auto rows = MW_TRY(openStream(select));
    return readAllRows(*rows);
}

Result<std::vector<std::string>> Connection::queryRow(const std::string& select) {
    const Rows rows = MW_TRY(query(select));
    return rows.empty() ? std::vector<std::string>() : rows[0];
}

Result<std::string> Connection::queryValue(const std::string& select) {
    const Rows rows = MW_TRY(query(select));
    return rows.empty() ? "" : rows[0][0];
}

Status decodeRows(Engine engine, const Schema& schema, Batch& batch) {
    const std::size_t rows = batch.rowCount;
    batch.reset(schema.size(), rows);
    batch.rowCount = rows;
    for (std::size_t row = 0; row < rows; ++row)
        batch.lineNumbers[row] = batch.position.line + row + 1;
    return getDriver(engine).decodeCells(schema, batch);
}

std::jthread interruptOnCancel(Connection& connection, const Progress* progress) {
    if (progress == nullptr)
        return {};
    return std::jthread([&connection, progress](const std::stop_token& stop) {
        std::mutex mutex;
        std::unique_lock lock(mutex);
        std::condition_variable_any tick;
        while (!tick.wait_for(lock, stop, std::chrono::milliseconds(50), [&] { return stop.stop_requested(); })) {
            if (progress->isCancelled()) {
                connection.interrupt();
                return;
            }
        }
    });
}

Failure makeConnectError(std::string_view reason, bool lacksPassword) {
    return makeError(lacksPassword ? ErrorCode::DatabasePassword : ErrorCode::DatabaseConnect,
                     MessageTemplate::tr("Cannot connect: %1"), trimSpaces(reason.substr(0, reason.find('\n'))));
}

Failure makeConnectionLostError() {
    return makeError(ErrorCode::DatabaseLost, MessageTemplate::tr("The connection to the database was lost."));
}

Failure makeNotAQueryError() {
    return makeError(ErrorCode::DatabaseQuery,
                     MessageTemplate::tr("The query must be one statement that returns rows and changes nothing."));
}

Failure makeRowSizeError() {
    return makeError(ErrorCode::DatabaseRowLimit, MessageTemplate::tr("A row is larger than the limit of %1 MiB."),
                     limits::maxRowBytes >> 20);
}

} // namespace mw::db
