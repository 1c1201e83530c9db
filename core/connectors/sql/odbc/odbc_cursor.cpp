#include "core/connectors/sql/odbc/odbc_cursor.h"

#include "core/connectors/sql/odbc/odbc_catalog.h"
#include "core/connectors/sql/packed_rows.h"

#include <QStringEncoder>
#include <sqlext.h>

namespace mw::db {
namespace {

class OdbcCursor final : public RowStream {
public:
    OdbcCursor(OdbcConnection::Statement statement, const Schema& schema) : statement_(std::move(statement)) {
        for (const Column& column : schema) {
            const bool isUnbounded =
                column.maxLength == 0 && (column.type == ColumnType::Text || column.type == ColumnType::Binary);
            // Up to two UTF-16 units for each character, and enough bytes for any number or date.
            const std::size_t bytes =
                isUnbounded ? SIZE_MAX : std::max<std::size_t>(4 * std::size_t{column.maxLength}, 256) + 2;
            fields_.push_back(
                {static_cast<SQLSMALLINT>(column.type == ColumnType::Binary ? SQL_C_BINARY : SQL_C_WCHAR), bytes});
        }
    }
    ~OdbcCursor() override { SQLFreeStmt(statement_->get(), SQL_CLOSE); }

    Status bindBlocks(bool refetches) {
        constexpr std::size_t maxBoundBytes = 16'002;
        constexpr std::size_t maxRefetchedBytes = 1026;
        constexpr std::size_t blockBytes = std::size_t{2} << 20;
        if (!refetches && std::ranges::any_of(fields_, [](const Field& field) { return field.bytes > maxBoundBytes; }))
            return {};
        std::size_t rowBytes = 0;
        for (Field& field : fields_)
            rowBytes += field.bytes = refetches ? std::min(field.bytes, maxRefetchedBytes) : field.bytes;
        const std::size_t rows = std::clamp<std::size_t>(blockBytes / rowBytes, 1, maxBatchRows);
        MW_TRY(statement_->check(
            SQLSetStmtAttrW(statement_->get(), SQL_ATTR_ROW_ARRAY_SIZE, std::bit_cast<SQLPOINTER>(rows), 0)));
        MW_TRY(statement_->check(SQLSetStmtAttrW(statement_->get(), SQL_ATTR_ROWS_FETCHED_PTR, &fetched_, 0)));
        states_.resize(rows);
        MW_TRY(statement_->check(SQLSetStmtAttrW(statement_->get(), SQL_ATTR_ROW_STATUS_PTR, states_.data(), 0)));
        for (Field& field : fields_) {
            field.values.resize(rows * field.bytes);
            field.sizes.resize(rows);
            MW_TRY(
                statement_->check(SQLBindCol(statement_->get(), getColumnNumber(field), field.type, field.values.data(),
                                             static_cast<SQLLEN>(field.bytes), field.sizes.data())));
        }
        return {};
    }

    [[nodiscard]] std::size_t columnCount() const override { return fields_.size(); }

    Status fill(Batch& batch) override {
        for (RowPacker packer(batch); !isFinished_ && !packer.isFull(); ++row_) {
            if (row_ >= fetched_) {
                fetched_ = 1;
                row_ = 0;
                const SQLRETURN code = SQLFetch(statement_->get());
                MW_TRY(statement_->check(code));
                isFinished_ = code == SQL_NO_DATA;
                if (isFinished_)
                    break;
            }
            if (!states_.empty() && states_[row_] == SQL_ROW_ERROR)
                return statement_->check(SQL_ERROR);
            for (const Field& field : fields_)
                MW_TRY(readValue(field, packer));
            if (!packer.endRow())
                return makeRowSizeError();
        }
        return {};
    }

private:
    struct Field {
        SQLSMALLINT type;
        std::size_t bytes;
        std::vector<char> values;
        std::vector<SQLLEN> sizes;

        [[nodiscard]] std::size_t terminator() const { return type == SQL_C_WCHAR ? 2 : 0; }
    };

    [[nodiscard]] SQLUSMALLINT getColumnNumber(const Field& field) const {
        return static_cast<SQLUSMALLINT>(&field - fields_.data() + 1);
    }

    void pack(const Field& field, std::string_view bytes, RowPacker& packer) {
        if (field.type == SQL_C_BINARY) {
            packer.add(RowPacker::Tag::Bytes, bytes);
            return;
        }
        const QStringView wide(reinterpret_cast<const char16_t*>(bytes.data()), std::ssize(bytes) / 2);
        char* const begin = text_.reserveBytes(static_cast<std::size_t>(encoder_.requiredSpace(wide.size())));
        packer.add(RowPacker::Tag::DeclaredType, {begin, encoder_.appendToBuffer(begin, wide)});
    }

    Status readValue(const Field& field, RowPacker& packer) {
        if (field.sizes.empty())
            return readValueInChunks(field, packer);
        const SQLLEN size = field.sizes[row_];
        if (size == SQL_NULL_DATA) {
            packer.addNull();
        } else if (size >= 0 && size + field.terminator() <= field.bytes) {
            pack(field, {field.values.data() + (row_ * field.bytes), static_cast<std::size_t>(size)}, packer);
        } else {
            MW_TRY(statement_->check(SQLSetPos(statement_->get(), row_ + 1, SQL_POSITION, SQL_LOCK_NO_CHANGE)));
            return readValueInChunks(field, packer);
        }
        return {};
    }

    Status readValueInChunks(const Field& field, RowPacker& packer) {
        valueBuffer_.clear();
        for (std::size_t capacity = 4096; valueBuffer_.size() <= 2 * limits::maxRowBytes; capacity *= 2) {
            SQLLEN size = 0;
            const SQLRETURN code =
                SQLGetData(statement_->get(), getColumnNumber(field), field.type, valueBuffer_.reserveBytes(capacity),
                           static_cast<SQLLEN>(capacity), &size);
            MW_TRY(statement_->check(code));
            if (size == SQL_NULL_DATA) {
                packer.addNull();
                return {};
            }
            const bool isLast = code == SQL_NO_DATA || (size >= 0 && size + field.terminator() <= capacity);
            valueBuffer_.resize(valueBuffer_.size() + (isLast ? size : capacity - field.terminator()));
            if (isLast) {
                pack(field, valueBuffer_.view(), packer);
                return {};
            }
        }
        return makeRowSizeError();
    }

    OdbcConnection::Statement statement_;
    std::vector<Field> fields_;
    std::vector<SQLUSMALLINT> states_;
    SQLULEN fetched_ = 0;
    SQLULEN row_ = 0;
    bool isFinished_ = false;
    QStringEncoder encoder_{QStringEncoder::Utf8, QStringEncoder::Flag::Stateless};
    Buffer text_;
    Buffer valueBuffer_;
};

} // namespace

Result<std::unique_ptr<RowStream>> openOdbcCursor(OdbcConnection::Statement statement, bool refetches, bool isSmall) {
    const Schema schema = MW_TRY(describeOdbcResult(*statement));
    if (schema.empty())
        return makeNotAQueryError();
    auto cursor = std::make_unique<OdbcCursor>(std::move(statement), schema);
    if (!isSmall)
        MW_TRY(cursor->bindBlocks(refetches));
    return cursor;
}

} // namespace mw::db
