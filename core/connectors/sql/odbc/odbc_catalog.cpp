#include "core/connectors/sql/odbc/odbc_catalog.h"

#include "core/text/ascii.h"
#include "core/text/unicode.h"

#include <sqlext.h>

#include <map>
#include <utility>

namespace mw::db {
namespace {

using CatalogRow = std::vector<std::string>;

Column makeOdbcColumn(std::string name, int code, const std::string& declared, std::uint64_t size,
                      std::uint64_t digits) {
    constexpr int sqlServerTime = -154;
    constexpr int sqlServerZoned = -155;
    constexpr std::uint64_t maxBoundedLength = 8000;
    static const std::map<int, ColumnType> types{{SQL_TINYINT, ColumnType::Integer},
                                                 {SQL_SMALLINT, ColumnType::Integer},
                                                 {SQL_INTEGER, ColumnType::Integer},
                                                 {SQL_BIGINT, ColumnType::Integer},
                                                 {SQL_NUMERIC, ColumnType::Decimal},
                                                 {SQL_DECIMAL, ColumnType::Decimal},
                                                 {SQL_REAL, ColumnType::Real},
                                                 {SQL_FLOAT, ColumnType::Real},
                                                 {SQL_DOUBLE, ColumnType::Real},
                                                 {SQL_BIT, ColumnType::Boolean},
                                                 {SQL_TYPE_DATE, ColumnType::Date},
                                                 {SQL_TYPE_TIMESTAMP, ColumnType::Timestamp},
                                                 {sqlServerZoned, ColumnType::Timestamp},
                                                 {SQL_BINARY, ColumnType::Binary},
                                                 {SQL_VARBINARY, ColumnType::Binary},
                                                 {SQL_LONGVARBINARY, ColumnType::Binary}};
    const auto found = types.find(code);
    const std::string words = foldCase(declared);
    Column column{.name = std::move(name),
                  .type = found == types.end() ? ColumnType::Text : found->second,
                  .declaredType = declared};
    const bool isBounded = code == SQL_CHAR || code == SQL_VARCHAR || code == SQL_WCHAR || code == SQL_WVARCHAR ||
                           code == SQL_BINARY || code == SQL_VARBINARY;
    column.maxLength = isBounded && size <= maxBoundedLength ? static_cast<std::uint32_t>(size) : 0;
    if (column.type == ColumnType::Decimal && digits <= size) {
        column.precision = static_cast<std::uint32_t>(size);
        column.scale = static_cast<std::uint32_t>(digits);
    }
    column.bitWidth = code == SQL_BIGINT ? 64 : 32;
    column.isUnsigned = isInWordList("unsigned", words);
    column.isAutoIncrement = isInWordList("identity", words);
    column.hasTimeZone = code == sqlServerZoned || (column.type == ColumnType::Timestamp && words.ends_with("tz"));
    if (code == SQL_GUID || code == SQL_TYPE_TIME || code == sqlServerTime)
        column.syntax = code == SQL_GUID ? TextSyntax::Uuid : TextSyntax::Time;
    return column;
}

/// A catalogue argument may be a pattern, in which `shop_a` also matches `shop1a`.
void removeOtherCatalogs(Connection::Rows& rows, const std::string& catalog) {
    std::erase_if(rows, [&](const CatalogRow& row) {
        return !catalog.empty() && !row[0].empty() && !equalsIgnoringCase(row[0], catalog);
    });
}

/// Calls a catalogue function for one table of the database `catalog`, and keeps the rows that name
/// that database. A driver that lacks the function reports nothing.
template <class Call>
Connection::Rows queryTableCatalog(OdbcConnection& connection, const std::string& catalog,
                                   const TableMetadata& metadata, Call call) {
    WideText database(catalog);
    WideText schema(metadata.schemaName);
    WideText table(metadata.unqualifiedName);
    Connection::Rows rows = connection
                                .queryCatalog([&](void* statement) {
                                    return call(statement, catalog.empty() ? nullptr : database.data(),
                                                metadata.schemaName.empty() ? nullptr : schema.data(), table.data());
                                })
                                .value_or(Connection::Rows());
    removeOtherCatalogs(rows, catalog);
    return rows;
}

void addOdbcKeys(OdbcConnection& connection, const std::string& catalog, TableMetadata& metadata) {
    std::map<std::uint64_t, std::string> primary;
    for (const CatalogRow& row : queryTableCatalog(
             connection, catalog, metadata, [](void* statement, SQLWCHAR* database, SQLWCHAR* schema, SQLWCHAR* table) {
                 return SQLPrimaryKeysW(statement, database, SQL_NTS, schema, SQL_NTS, table, SQL_NTS);
             }))
        primary[parseUnsigned(row[4])] = row[3];
    for (const auto& [position, name] : primary)
        metadata.primaryKey.push_back(name);
    std::map<std::string, std::pair<CatalogRow, bool>> indexes;
    for (const CatalogRow& row : queryTableCatalog(
             connection, catalog, metadata, [](void* statement, SQLWCHAR* database, SQLWCHAR* schema, SQLWCHAR* table) {
                 return SQLStatisticsW(statement, database, SQL_NTS, schema, SQL_NTS, table, SQL_NTS, SQL_INDEX_UNIQUE,
                                       SQL_QUICK);
             })) {
        if (row[6] == "0") {
            metadata.estimatedRows = parseUnsigned(row[10]);
        } else {
            indexes[row[5]].first.push_back(row[8]);
            indexes[row[5]].second |= !row[12].empty() || !findColumnIndex(metadata.columns, row[8]);
        }
    }
    for (const auto& [name, index] : indexes) {
        if (index.first != metadata.primaryKey)
            (index.second ? metadata.expressionUniqueKeys : metadata.uniqueKeys).push_back(index.first);
    }
}

using TablesByQualifiedName = std::map<std::pair<std::string, std::string>, TableMetadata>;

void addOdbcForeignKeys(OdbcConnection& connection, const std::string& catalog, TableMetadata& metadata,
                        const TablesByQualifiedName& all) {
    std::map<std::string, ForeignKey> foreignKeys;
    // Unnamed keys to one parent are told apart by how often their position in the key has occurred.
    std::map<std::string, int> occurrences;
    for (const CatalogRow& row : queryTableCatalog(
             connection, catalog, metadata, [](void* statement, SQLWCHAR* database, SQLWCHAR* schema, SQLWCHAR* table) {
                 return SQLForeignKeysW(statement, nullptr, 0, nullptr, 0, nullptr, 0, database, SQL_NTS, schema,
                                        SQL_NTS, table, SQL_NTS);
             })) {
        if (const auto parent = all.find({row[1], row[2]}); parent != all.end()) {
            const std::string key = row[11] + "/" + row[1] + "/" + row[2] + "/";
            const auto occurrence = occurrences[key + row[8]]++;
            ForeignKey& foreignKey = foreignKeys
                                         .try_emplace(key + std::to_string(occurrence),
                                                      ForeignKey{metadata.name, {}, parent->second.name, {}})
                                         .first->second;
            foreignKey.columns.push_back(row[7]);
            foreignKey.parentColumns.push_back(row[3]);
        }
    }
    for (auto& [name, foreignKey] : foreignKeys)
        metadata.foreignKeys.push_back(std::move(foreignKey));
}

} // namespace

Result<std::vector<TableMetadata>> describeOdbcTables(OdbcConnection& connection) {
    const std::string catalog =
        connection.getNumberInfo(SQL_CATALOG_USAGE) != 0 ? connection.getTextInfo(SQL_DATABASE_NAME) : "";
    WideText database(catalog);
    SQLWCHAR* const own = catalog.empty() ? nullptr : database.data();
    Connection::Rows tables = MW_TRY(connection.queryCatalog([&](void* statement) {
        return SQLTablesW(statement, own, SQL_NTS, nullptr, 0, nullptr, 0, WideText("TABLE,VIEW").data(), SQL_NTS);
    }));
    removeOtherCatalogs(tables, catalog);
    TablesByQualifiedName byQualifiedName;
    for (const CatalogRow& row : tables) {
        const std::string schema = foldCase(row[1]);
        if (isInWordList(schema, "sys information_schema"))
            continue;
        byQualifiedName[{row[1], row[2]}] = {
            .name = schema.empty() || isInWordList(schema, "dbo public") ? row[2] : row[1] + "." + row[2],
            .kind = row[3] == "VIEW" ? TableMetadata::Kind::View : TableMetadata::Kind::Table,
            .schemaName = row[1],
            .unqualifiedName = row[2],
            .sql = (schema.empty() ? "" : connection.quote(row[1]) + ".") + connection.quote(row[2])};
    }
    Connection::Rows columns = MW_TRY(connection.queryCatalog([&](void* statement) {
        return SQLColumnsW(statement, own, SQL_NTS, nullptr, 0, WideText("%").data(), SQL_NTS, WideText("%").data(),
                           SQL_NTS);
    }));
    removeOtherCatalogs(columns, catalog);
    for (const CatalogRow& row : columns) {
        if (const auto found = byQualifiedName.find({row[1], row[2]}); found != byQualifiedName.end())
            found->second.columns
                .emplace_back(
                    makeOdbcColumn(row[3], std::stoi(row[4]), row[5], parseUnsigned(row[6]), parseUnsigned(row[8])))
                .nullable = row[10] != "0";
    }
    std::vector<TableMetadata> relations;
    for (const auto& [position, described] : byQualifiedName) {
        TableMetadata metadata = described;
        if (metadata.kind == TableMetadata::Kind::Table) {
            addOdbcKeys(connection, catalog, metadata);
            addOdbcForeignKeys(connection, catalog, metadata, byQualifiedName);
        }
        if (!metadata.columns.empty())
            relations.push_back(std::move(metadata));
    }
    return relations;
}

Result<Schema> describeOdbcResult(const OdbcHandle& statement) {
    SQLSMALLINT count = 0;
    MW_TRY(statement.check(SQLNumResultCols(statement.get(), &count)));
    Schema schema;
    for (SQLUSMALLINT column = 1; std::cmp_less_equal(column, count); ++column) {
        std::array<SQLWCHAR, 512> name{};
        std::array<SQLWCHAR, 128> type{};
        SQLSMALLINT nameSize = 0;
        SQLSMALLINT typeBytes = 0;
        SQLSMALLINT code = 0;
        SQLSMALLINT digits = 0;
        SQLULEN size = 0;
        MW_TRY(statement.check(SQLDescribeColW(statement.get(), column, name.data(), name.size(), &nameSize, &code,
                                               &size, &digits, nullptr)));
        SQLColAttributeW(statement.get(), column, SQL_DESC_TYPE_NAME, type.data(), sizeof type, &typeBytes, nullptr);
        schema.push_back(makeOdbcColumn(toUtf8String(name.data(), 2 * std::min<std::size_t>(nameSize, name.size() - 1)),
                                        code, toUtf8String(type.data(), std::min<std::size_t>(typeBytes, sizeof type)),
                                        size, std::max<int>(digits, 0)));
    }
    return schema;
}

} // namespace mw::db
