#include "core/connectors/sql/sqlite/sqlite_catalog.h"

#include "core/connectors/sql/sql_text.h"
#include "core/text/ascii.h"
#include "core/text/unicode.h"

#include <re2/re2.h>

#include <map>

namespace mw::db {
namespace {

using Fields = std::vector<std::string>;

ColumnType parseSqliteType(const std::string& words) {
    const auto has = [&](const char* part) { return words.contains(part); };
    if (has("int") && !has("point") && !has("interval"))
        return ColumnType::Integer;
    if (has("char") || has("clob") || has("text") || has("string") || has("json") || has("uuid") || has("guid"))
        return ColumnType::Text;
    if (has("blob") || has("binary"))
        return ColumnType::Binary;
    if (has("real") || has("floa") || has("doub"))
        return ColumnType::Real;
    if (has("bool"))
        return ColumnType::Boolean;
    if (has("date") || has("timestamp"))
        return has("time") ? ColumnType::Timestamp : ColumnType::Date;
    return has("num") || has("dec") || has("money") ? ColumnType::Decimal : ColumnType::Undeclared;
}

/// Reads what only the CREATE TABLE says: checks, generated columns' inputs and collations.
void addFromDefinition(TableMetadata& metadata, std::string_view definition) {
    std::vector<Token> tokens = tokenizeSql(definition, Engine::Sqlite);
    std::erase_if(tokens, [](const Token& token) { return token.kind == Token::Kind::Comment; });
    const auto open = static_cast<std::size_t>(std::ranges::find(tokens, "(", &Token::text) - tokens.begin());
    Column* column = nullptr;
    for (std::size_t index = open + 1, end = findClosingParenthesis(tokens, open); index < end; ++index) {
        const Token& before = tokens[index - 1];
        if (index == open + 1 || before.is(",")) {
            const auto columnIndex = findColumnIndex(metadata.columns, tokens[index].unquoted());
            column = columnIndex ? &metadata.columns[*columnIndex] : nullptr;
        }
        if (column != nullptr && before.is("COLLATE") && tokens[index].is("NOCASE"))
            column->ignoresCase = true;
        if (!tokens[index].is("("))
            continue;
        const std::size_t close = findClosingParenthesis(tokens, index);
        const std::string expression(getTokenText(std::span(tokens).subspan(index, close + 1 - index)));
        Fields mentioned = findMentionedColumns(expression, Engine::Sqlite, metadata.columns);
        if (before.is("CHECK"))
            metadata.checks.push_back(
                {index > 2 && tokens[index - 3].is("CONSTRAINT") ? tokens[index - 2].unquoted() : "", expression,
                 std::move(mentioned)});
        else if (before.is("AS") && column != nullptr)
            column->generatedFrom = std::move(mentioned);
        index = close;
    }
}

Status addSqliteColumns(Connection& connection, TableMetadata& metadata, bool hasRowid) {
    const Connection::Rows rows =
        MW_TRY(connection.query("SELECT name, type, \"notnull\", pk, hidden FROM pragma_table_xinfo(" +
                                quoteWith(metadata.name, '\'') + ") WHERE hidden <> 1"));
    std::map<std::uint64_t, std::string> key;
    for (const Fields& row : rows) {
        Column& column = metadata.columns.emplace_back(makeSqliteColumn(row[0], row[1]));
        column.nullable = row[2] == "0" && row[3] == "0";
        column.isGenerated = row[4] != "0";
        if (row[3] != "0")
            key[parseUnsigned(row[3])] = row[0];
    }
    for (const auto& [position, name] : key)
        metadata.primaryKey.push_back(name);
    for (Column& column : metadata.columns)
        column.isAutoIncrement = hasRowid && metadata.primaryKey == Fields{column.name} &&
                                 equalsIgnoringCase(column.declaredType, "integer");
    return {};
}

Status addSqliteKeys(Connection& connection, TableMetadata& metadata) {
    const Connection::Rows rows = MW_TRY(connection.query(
        "SELECT l.name, l.partial, i.name, m.sql FROM pragma_index_list(" + quoteWith(metadata.name, '\'') +
        ") l, pragma_index_info(l.name) i LEFT JOIN sqlite_master m ON m.name = l.name "
        "WHERE l.\"unique\" AND l.origin <> 'pk' ORDER BY l.name, i.seqno"));
    std::map<std::string, std::pair<Fields, bool>> keys;
    for (const Fields& row : rows) {
        auto& [columns, isOther] = keys[row[0]];
        isOther |= row[1] != "0" || row[2].empty();
        if (row[2].empty())
            std::ranges::move(findMentionedColumns(row[3].substr(row[3].find('(')), Engine::Sqlite, metadata.columns),
                              std::back_inserter(columns));
        else
            columns.push_back(row[2]);
    }
    for (const auto& [name, key] : keys)
        (key.second ? metadata.expressionUniqueKeys : metadata.uniqueKeys).push_back(key.first);
    return {};
}

template <class Items>
auto* findByNameIgnoringCase(Items& items, const std::string& name) {
    const auto found =
        std::ranges::find_if(items, [&](const auto& item) { return equalsIgnoringCase(item.name, name); });
    return found == items.end() ? nullptr : &*found;
}

/// A foreign key may name its parent in another case, omit the parent's columns, or refer to a missing table.
Status addSqliteForeignKeys(Connection& connection, TableMetadata& metadata, const std::vector<TableMetadata>& all) {
    const Connection::Rows rows =
        MW_TRY(connection.query("SELECT id, \"table\", \"from\", \"to\" FROM pragma_foreign_key_list(" +
                                quoteWith(metadata.name, '\'') + ") ORDER BY id, seq"));
    std::map<std::string, ForeignKey> foreignKeys;
    for (const Fields& row : rows) {
        const TableMetadata* parent = findByNameIgnoringCase(all, row[1]);
        if (parent == nullptr)
            continue;
        ForeignKey& foreignKey =
            foreignKeys.try_emplace(row[0], ForeignKey{metadata.name, {}, parent->name, {}}).first->second;
        const std::size_t part = foreignKey.columns.size();
        foreignKey.columns.push_back(row[2]);
        const bool isImplicit = row[3].empty() && part < parent->primaryKey.size();
        if (const Column* key = findByNameIgnoringCase(parent->columns, isImplicit ? parent->primaryKey[part] : row[3]))
            foreignKey.parentColumns.push_back(key->name);
    }
    for (auto& [id, foreignKey] : foreignKeys) {
        if (foreignKey.columns.size() == foreignKey.parentColumns.size() &&
            std::ranges::count(metadata.foreignKeys, foreignKey) == 0)
            metadata.foreignKeys.push_back(std::move(foreignKey));
    }
    return {};
}

/// A column may hide any of the three names.
std::string findRowIdName(const TableMetadata& metadata) {
    if (std::ranges::any_of(metadata.columns, &Column::isAutoIncrement))
        return {};
    for (const char* name : {"_rowid_", "rowid", "oid"}) {
        if (findByNameIgnoringCase(metadata.columns, name) == nullptr)
            return name;
    }
    return {};
}

/// Counting would read the whole file.
std::uint64_t estimateRows(Connection& connection, const TableMetadata& metadata) {
    const std::string from = " FROM " + metadata.sql + ")";
    return parseUnsigned(connection
                             .queryValue("SELECT min((SELECT max(_rowid_)" + from + " - (SELECT min(_rowid_)" + from +
                                         " + 1, page_count * page_size / 16) FROM pragma_page_count, pragma_page_size")
                             .value_or(""));
}

} // namespace

Column makeSqliteColumn(std::string name, const std::string& declared) {
    static const RE2 sizes(R"(\(\s*(\d{1,9})\s*(?:,\s*(\d{1,9})\s*)?\))");
    const std::string words = foldCase(declared);
    Column column{.name = std::move(name), .type = parseSqliteType(words), .declaredType = declared};
    std::string first;
    std::string second;
    RE2::PartialMatch(words, sizes, &first, &second);
    if (column.type == ColumnType::Text)
        column.maxLength = static_cast<std::uint32_t>(parseUnsigned(first));
    if (column.type == ColumnType::Decimal && parseUnsigned(second) <= parseUnsigned(first)) {
        column.precision = static_cast<std::uint32_t>(parseUnsigned(first));
        column.scale = static_cast<std::uint32_t>(parseUnsigned(second));
    }
    column.syntax = words.starts_with("json") ? TextSyntax::JsonDocument : TextSyntax::Free;
    return column;
}

SqliteTableKind classifySqliteTable(std::string_view definition) {
    const std::vector<Token> tokens = tokenizeSql(definition, Engine::Sqlite);
    const auto module = std::ranges::find_if(tokens, [](const Token& token) { return token.is("USING"); });
    if (tokens.size() < 2 || !tokens[1].is("VIRTUAL") || tokens.end() - module < 2)
        return SqliteTableKind::Plain;
    const std::string name = foldCase(module[1].unquoted());
    if (!isInWordList(name, "fts3 fts4 fts5"))
        return isInWordList(name, "fts5vocab fts4aux fts3tokenize dbstat") ? SqliteTableKind::Derived
                                                                           : SqliteTableKind::OtherModule;
    for (auto option = module; tokens.end() - option > 2; ++option) {
        if (option->is("content") && option[1].is("="))
            return option[2].unquoted().empty() || isOneOf(option[2].text[0], ",)") ? SqliteTableKind::Contentless
                                                                                    : SqliteTableKind::FullTextIndex;
    }
    return SqliteTableKind::FullText;
}

Result<std::vector<TableMetadata>> describeSqliteTables(Connection& connection) {
    const Connection::Rows rows = MW_TRY(connection.query(
        "SELECT l.name, l.type, l.wr, m.sql FROM pragma_table_list l JOIN sqlite_master m ON m.name = l.name AND "
        "m.type IN "
        "('table', 'view') WHERE l.schema = 'main' AND l.type <> 'shadow' AND l.name NOT LIKE 'sqlite!_%' ESCAPE '!'"));
    std::vector<TableMetadata> relations;
    for (const Fields& row : rows) {
        const SqliteTableKind tableKind = classifySqliteTable(row[3]);
        if (tableKind == SqliteTableKind::FullTextIndex || tableKind == SqliteTableKind::Contentless ||
            tableKind == SqliteTableKind::Derived)
            continue;
        TableMetadata metadata{.name = row[0],
                               .kind = row[1] == "view" ? TableMetadata::Kind::View : TableMetadata::Kind::Table,
                               .schemaName = "main",
                               .unqualifiedName = row[0],
                               .sql = connection.quote(row[0])};
        if (tableKind == SqliteTableKind::FullText)
            metadata.columns.push_back(makeSqliteColumn("rowid", "INTEGER"));
        // An invalid view is skipped. A table of an unknown module fails the source, because its rows cannot be
        // reviewed.
        const Status described = addErrorContext(row[0], addSqliteColumns(connection, metadata, row[2] == "0"));
        if (!described && metadata.kind == TableMetadata::Kind::View)
            continue;
        MW_TRY(described);
        if (row[1] == "table") {
            addFromDefinition(metadata, row[3]);
            MW_TRY(addSqliteKeys(connection, metadata));
            metadata.estimatedRows = estimateRows(connection, metadata);
            metadata.rowIdName = row[2] == "0" ? findRowIdName(metadata) : "";
        }
        relations.push_back(std::move(metadata));
    }
    for (TableMetadata& metadata : relations)
        MW_TRY(addSqliteForeignKeys(connection, metadata, relations));
    return relations;
}

} // namespace mw::db
