#include "core/connectors/sql/mysql/mysql_types.h"

namespace mw::db {
namespace {

std::string getMysqlTextType(const Column& column, bool isInKey) {
    constexpr std::uint32_t maxInlineLength = 255;
    constexpr std::uint32_t maxKeyLength = 768;
    const std::string type = column.type == ColumnType::Binary ? "varbinary(" : "varchar(";
    if (column.maxLength > 0 && column.maxLength <= (isInKey ? maxKeyLength : maxInlineLength))
        return type + std::to_string(column.maxLength) + ")";
    if (isInKey || column.syntax == TextSyntax::Uuid)
        return type + std::to_string(column.syntax == TextSyntax::Uuid ? 38 : maxInlineLength) + ")";
    return column.type == ColumnType::Binary ? "longblob" : "longtext";
}

} // namespace

std::string getMysqlType(const Column& column, const TableMetadata& metadata) {
    switch (column.type) {
    case ColumnType::Integer:
        // All integers get one type, because a foreign key must have the type of its parent.
        return std::string(column.isUnsigned && column.bitWidth == 64 ? "bigint unsigned" : "bigint") +
               (column.isAutoIncrement && metadata.primaryKey == std::vector{column.name} ? " AUTO_INCREMENT" : "");
    case ColumnType::Decimal:
        if (column.precision > 0 && column.precision <= 65 && column.scale <= 30)
            return "decimal(" + std::to_string(column.precision) + "," + std::to_string(column.scale) + ")";
        return "decimal(65,30)";
    case ColumnType::Real:
        return "double";
    case ColumnType::Boolean:
        return "boolean";
    case ColumnType::Date:
        return "date";
    case ColumnType::Timestamp:
        return "datetime(6)";
    default:
        return getMysqlTextType(column, metadata.isKeyColumn(column.name));
    }
}

} // namespace mw::db
