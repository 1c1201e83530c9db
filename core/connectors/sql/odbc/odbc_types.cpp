#include "core/connectors/sql/odbc/odbc_types.h"

#include <sqlext.h>

namespace mw::db {

OdbcTypes::OdbcTypes(const Connection::Rows& typeInfo) {
    for (const std::vector<std::string>& row : typeInfo)
        names_.try_emplace(std::stoi(row[1]), row[0]);
}

std::string OdbcTypes::getTypeName(const Column& column, bool isInKey) const {
    constexpr std::uint32_t maxDigits = 38;
    constexpr std::uint32_t maxBoundedLength = 4000;
    const auto text = [&](std::uint32_t length) {
        return findFirst({SQL_WVARCHAR, SQL_VARCHAR}) + "(" + std::to_string(length) + ")";
    };
    const auto decimal = [&](std::uint32_t precision, std::uint32_t scale) {
        return findFirst({SQL_DECIMAL, SQL_NUMERIC}) + "(" + std::to_string(precision) + "," + std::to_string(scale) +
               ")";
    };
    switch (column.type) {
    case ColumnType::Integer:
        return names_.contains(SQL_BIGINT) && (!column.isUnsigned || column.bitWidth < 64) ? findFirst({SQL_BIGINT})
                                                                                           : decimal(20, 0);
    case ColumnType::Decimal:
        return column.precision > 0 && column.precision <= maxDigits ? decimal(column.precision, column.scale)
                                                                     : text(200);
    case ColumnType::Real:
        return findFirst({SQL_DOUBLE, SQL_FLOAT});
    case ColumnType::Boolean:
        return findFirst({SQL_BIT, SQL_SMALLINT});
    case ColumnType::Date:
        return findFirst({SQL_TYPE_DATE, SQL_TYPE_TIMESTAMP});
    case ColumnType::Timestamp:
        return column.hasTimeZone ? text(40) : findFirst({SQL_TYPE_TIMESTAMP});
    case ColumnType::Binary:
        return findFirst({SQL_LONGVARBINARY, SQL_VARBINARY, SQL_BINARY});
    default:
        if (column.maxLength > 0 && column.maxLength <= maxBoundedLength)
            return text(column.maxLength);
        return isInKey ? text(255) : findFirst({SQL_WLONGVARCHAR, SQL_LONGVARCHAR, SQL_WVARCHAR, SQL_VARCHAR});
    }
}

std::string OdbcTypes::findFirst(std::initializer_list<int> codes) const {
    const auto* const code = std::ranges::find_if(codes, [&](int each) { return names_.contains(each); });
    return code == codes.end() ? "VARCHAR" : names_.at(*code);
}

} // namespace mw::db
