#include "core/connectors/sql/mysql/mysql_catalog.h"

#include "core/connectors/sql/mysql/mysql_definitions.h"
#include "core/connectors/sql/sql_text.h"
#include "core/text/ascii.h"
#include "core/text/unicode.h"

#include <map>

namespace mw::db {
namespace {

using Record = std::vector<std::string>;
using TablesByName = std::map<std::string, TableMetadata>;

/// MySQL gives some of these columns as bytes.
Result<Connection::Rows> readInformation(Connection& connection, std::string_view columns, const std::string& rest) {
    std::string list;
    forEachSplit(columns, " ", [&](std::string_view column) {
        list += (list.empty() ? "CAST(" : ", CAST(") + std::string(column) + " AS CHAR)";
    });
    return connection.query("SELECT " + list + " FROM information_schema." + rest);
}

void applyTextType(Column& column, const std::string& base, std::span<const Token> tokens, std::uint32_t size) {
    static const std::map<std::string_view, TextSyntax> forms{
        {"uuid", TextSyntax::Uuid},       {"json", TextSyntax::JsonDocument}, {"inet4", TextSyntax::IpAddress},
        {"inet6", TextSyntax::IpAddress}, {"time", TextSyntax::Time},         {"set", TextSyntax::Other}};
    column.type = ColumnType::Text;
    column.maxLength = isInWordList(base, "char varchar") ? size : 0;
    if (const auto found = forms.find(base); found != forms.end())
        column.syntax = found->second;
    for (const Token& token : tokens) {
        if (base == "enum" && token.kind == Token::Kind::String)
            column.enumValues.push_back(token.unquoted());
    }
}

Status addMysqlColumns(Connection& connection, TablesByName& relations) {
    const Connection::Rows rows = MW_TRY(
        readInformation(connection,
                        "table_name column_name column_type is_nullable extra generation_expression collation_name "
                        "column_default",
                        "columns WHERE table_schema = database() ORDER BY ordinal_position"));
    for (const Record& row : rows) {
        if (const auto found = relations.find(row[0]); found != relations.end()) {
            Column& column = found->second.columns.emplace_back(makeMysqlColumn(row[1], row[2]));
            column.nullable = row[3] == "YES";
            column.isAutoIncrement = row[4].contains("auto_increment") || row[7].starts_with("nextval(");
            column.isGenerated = !row[5].empty();
            column.ignoresCase = row[6].ends_with("_ci");
        }
    }
    for (const Record& row : rows) {
        if (const auto found = relations.find(row[0]); found != relations.end() && !row[5].empty()) {
            Schema& columns = found->second.columns;
            std::ranges::find(columns, row[1], &Column::name)->generatedFrom =
                findMentionedColumns(row[5], Engine::Mysql, columns);
        }
    }
    return {};
}

/// The keys and checks come from the definition: the information schema hides them from a user who may only read.
void addMysqlClause(TableMetadata& metadata, const MysqlClause& clause, const TablesByName& all) {
    const std::vector<Token> tokens = tokenizeSql(clause.sql, Engine::Mysql);
    const auto listAfter = [&](std::size_t from) {
        const auto open = static_cast<std::size_t>(
            std::ranges::find(std::span(tokens).subspan(from), "(", &Token::text) - std::span(tokens).begin());
        Record names;
        for (std::size_t index = open, end = findClosingParenthesis(tokens, open); index < end; ++index) {
            if (tokens[index].kind == Token::Kind::QuotedName)
                names.push_back(tokens[index].unquoted());
        }
        return names;
    };
    const auto findWord = [&](std::string_view word) {
        return static_cast<std::size_t>(std::ranges::find(tokens, word, &Token::text) - tokens.begin());
    };
    if (tokens[0].is("PRIMARY")) {
        metadata.primaryKey = listAfter(0);
    } else if (tokens[0].is("UNIQUE")) {
        (std::ranges::count(tokens, "(", &Token::text) > 1 ? metadata.expressionUniqueKeys : metadata.uniqueKeys)
            .push_back(listAfter(0));
    } else if (const std::size_t index = findWord("REFERENCES"); clause.isForeignKey && tokens[index + 2].is("(")) {
        const auto parent = all.find(tokens[index + 1].unquoted());
        ForeignKey foreignKey{metadata.name, listAfter(0), tokens[index + 1].unquoted(), listAfter(index)};
        if (parent != all.end() && std::ranges::count(metadata.foreignKeys, foreignKey) == 0)
            metadata.foreignKeys.push_back(std::move(foreignKey));
    } else if (const std::size_t check = findWord("CHECK"); check + 1 < tokens.size()) {
        const std::string expression(
            getTokenText(std::span(tokens).subspan(check + 1, findClosingParenthesis(tokens, check + 1) - check)));
        const std::string name = tokens[tokens[0].is("CONSTRAINT") ? 1 : 0].unquoted();
        // MariaDB implements its JSON type as LONGTEXT with this check.
        if (const auto column = findColumnIndex(metadata.columns, name);
            column && expression.starts_with("(json_valid("))
            metadata.columns[*column].syntax = TextSyntax::JsonDocument;
        else
            metadata.checks.push_back(
                {name, expression, findMentionedColumns(expression, Engine::Mysql, metadata.columns)});
    }
}

} // namespace

Column makeMysqlColumn(std::string name, const std::string& declared) {
    static const std::map<std::string_view, std::uint8_t> integers{{"tinyint", 8},    {"smallint", 16}, {"year", 16},
                                                                   {"mediumint", 24}, {"int", 32},      {"bigint", 64}};
    const std::vector<Token> tokens = tokenizeSql(declared, Engine::Mysql);
    const std::string base(tokens.empty() ? "" : tokens[0].text);
    const auto parseNumberAt = [&](std::size_t index) {
        return static_cast<std::uint32_t>(
            index < tokens.size() && isDigit(tokens[index].text[0]) ? parseUnsigned(tokens[index].text) : 0);
    };
    Column column{.name = std::move(name), .declaredType = declared};
    if (integers.contains(base) || base == "bit") {
        column.type = ColumnType::Integer;
        column.bitWidth = base == "bit" ? static_cast<std::uint8_t>(parseNumberAt(2)) : integers.at(base);
        column.isUnsigned = base == "bit" || isInWordList("unsigned", declared);
    } else if (base == "decimal") {
        column.type = ColumnType::Decimal;
        column.precision = parseNumberAt(2);
        column.scale = parseNumberAt(4);
    } else if (isInWordList(base, "float double")) {
        column.type = ColumnType::Real;
    } else if (isInWordList(base, "date datetime timestamp")) {
        column.type = base == "date" ? ColumnType::Date : ColumnType::Timestamp;
        column.hasTimeZone = base == "timestamp";
    } else if (base.ends_with("blob") || base.ends_with("binary") || base.starts_with("geom") ||
               base.starts_with("multi") || isInWordList(base, "point linestring polygon vector")) {
        column.type = ColumnType::Binary;
        column.maxLength = base.ends_with("binary") ? parseNumberAt(2) : 0;
    } else {
        applyTextType(column, base, tokens, parseNumberAt(2));
    }
    return column;
}

std::string getMysqlSelectExpression(const Column& column) {
    const std::string name = quoteWith(column.name, '`');
    // A FLOAT would be sent with only six digits.
    if (column.declaredType.starts_with("float"))
        return "CAST(" + name + " AS DOUBLE)";
    return name + (column.declaredType.starts_with("bit") ? " + 0" : "");
}

Result<std::vector<TableMetadata>> describeMysqlTables(Connection& connection) {
    const Connection::Rows rows =
        MW_TRY(readInformation(connection, "table_name engine table_rows table_schema",
                               "tables WHERE table_schema = database() AND table_type <> 'SEQUENCE'"));
    TablesByName byName;
    for (const Record& row : rows) {
        // Filling a copy of a FEDERATED or a MERGE table would write to the original's rows.
        const bool isLocal = isInWordList(foldCase(row[1]), "innodb myisam aria memory archive csv rocksdb tokudb");
        byName[row[0]] = {.name = row[0],
                          .kind = isLocal ? TableMetadata::Kind::Table : TableMetadata::Kind::View,
                          .schemaName = row[3],
                          .unqualifiedName = row[0],
                          .sql = connection.quote(row[0]),
                          .estimatedRows = parseUnsigned(row[2])};
    }
    MW_TRY(addMysqlColumns(connection, byName));
    std::vector<TableMetadata> relations;
    for (const auto& [name, described] : byName) {
        TableMetadata metadata = described;
        const MysqlTable table =
            metadata.kind == TableMetadata::Kind::Table ? MW_TRY(MysqlTable::read(connection, name)) : MysqlTable();
        for (const MysqlClause& clause : table.clauses)
            addMysqlClause(metadata, clause, byName);
        if (!metadata.columns.empty())
            relations.push_back(std::move(metadata));
    }
    return relations;
}

} // namespace mw::db
