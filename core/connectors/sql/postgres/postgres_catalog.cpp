#include "core/connectors/sql/postgres/postgres_catalog.h"

#include "core/connectors/sql/sql_text.h"
#include "core/text/ascii.h"

#include <nlohmann/json.hpp>

#include <map>

namespace mw::db {
namespace {

using Names = std::vector<std::string>;
using TablesByOid = std::map<std::string, TableMetadata>;

/// libpq returns a true Boolean as "t", and ODBC as "1".
bool isTrue(const std::string& text) {
    return text == "t" || text == "1";
}

Names parseNameArray(const std::string& json) {
    return json.empty() ? Names() : nlohmann::json::parse(json).get<Names>();
}

/// SQL for the names of a table's columns, as JSON, from an array of their numbers.
std::string makeColumnNamesSql(const std::string& table, const std::string& numbers) {
    return "(SELECT json_agg(attname ORDER BY n) FROM unnest(" + numbers +
           ") WITH ORDINALITY u(number, n) JOIN pg_attribute ON attrelid = " + table + " AND attnum = number)";
}

/// For rows `a` with a name, a type and a modifier: the first six values that `columnFrom` reads. Domains give way to
/// their base types.
constexpr const char* basesOfTypes = R"(WITH RECURSIVE base(type, base, modifier, required) AS (
    SELECT oid, oid, -1, false FROM pg_type WHERE typtype <> 'd'
    UNION ALL SELECT t.oid, b.base, greatest(t.typtypmod, b.modifier), t.typnotnull OR b.required
    FROM pg_type t JOIN base b ON t.typbasetype = b.type WHERE t.typtype = 'd')
    SELECT a.attname, format_type(a.atttypid, a.atttypmod), t.typname, greatest(a.atttypmod, b.modifier), b.required,
    (SELECT json_agg(enumlabel ORDER BY enumsortorder) FROM pg_enum WHERE enumtypid = t.oid AND t.typtype = 'e'))";
constexpr const char* joinBases = " JOIN base b ON b.type = a.atttypid JOIN pg_type t ON t.oid = b.base ";

TextSyntax getPostgresTextForm(const std::string& base) {
    static const std::map<std::string_view, TextSyntax> forms{
        {"text", TextSyntax::Free},         {"varchar", TextSyntax::Free},         {"bpchar", TextSyntax::Free},
        {"name", TextSyntax::Free},         {"citext", TextSyntax::Free},          {"uuid", TextSyntax::Uuid},
        {"json", TextSyntax::JsonDocument}, {"jsonb", TextSyntax::JsonDocument},   {"inet", TextSyntax::IpAddress},
        {"time", TextSyntax::Time},         {"tsvector", TextSyntax::SearchVector}};
    const auto found = forms.find(base);
    return found == forms.end() ? TextSyntax::Other : found->second;
}

Column makePostgresColumn(const Names& row) {
    const std::string& base = row[2];
    const auto modifier = static_cast<std::uint32_t>(std::max(std::stoi(row[3]) - 4, 0));
    Column column{.name = row[0], .type = ColumnType::Text, .nullable = !isTrue(row[4]), .declaredType = row[1]};
    if (isInWordList(base, "int2 int4 int8")) {
        column.type = ColumnType::Integer;
        column.bitWidth = static_cast<std::uint8_t>(8 * (base.back() - '0'));
    } else if (base == "numeric") {
        column.type = ColumnType::Decimal;
        // Other engines support neither a negative scale nor one above the precision.
        if ((modifier & 0xFFFF) <= modifier >> 16)
            std::tie(column.precision, column.scale) = std::pair(modifier >> 16, modifier & 0xFFFF);
    } else if (isInWordList(base, "float4 float8")) {
        column.type = ColumnType::Real;
    } else if (isInWordList(base, "date timestamp timestamptz")) {
        column.type = base == "date" ? ColumnType::Date : ColumnType::Timestamp;
        column.hasTimeZone = base == "timestamptz";
    } else if (isInWordList(base, "bool bytea")) {
        column.type = base == "bool" ? ColumnType::Boolean : ColumnType::Binary;
    } else {
        column.enumValues = parseNameArray(row[5]);
        column.syntax = column.enumValues.empty() ? getPostgresTextForm(base) : TextSyntax::Free;
        column.maxLength = isInWordList(base, "varchar bpchar") ? modifier : 0;
        column.ignoresCase = base == "citext";
    }
    return column;
}

Result<TablesByOid> listPostgresTables(Connection& connection) {
    const Connection::Rows rows = MW_TRY(connection.query(R"(
        SELECT c.oid, n.nspname, c.relname, c.relkind,
            (SELECT sum(CASE WHEN p.reltuples >= 0 THEN p.reltuples ELSE pg_relation_size(p.oid) / 100 END)::int8
             FROM pg_class p WHERE p.relkind = 'r' AND p.oid = ANY (c.oid || parts)),
            (SELECT json_agg(format('%I.%I', nspname, relname)) FROM pg_class p
             JOIN pg_namespace s ON s.oid = p.relnamespace WHERE p.oid = ANY (parts) AND p.oid <> c.oid)
        FROM pg_class c JOIN pg_namespace n ON n.oid = c.relnamespace,
            LATERAL (SELECT CASE WHEN c.relkind = 'p' THEN ARRAY(SELECT relid::oid FROM pg_partition_tree(c.oid)) END parts) t
        WHERE c.relkind IN ('r', 'p', 'v', 'm', 'f') AND NOT c.relispartition
            AND n.nspname <> 'information_schema' AND n.nspname !~ '^pg_'
            AND NOT EXISTS (SELECT FROM pg_depend WHERE classid = 'pg_class'::regclass AND objid = c.oid AND deptype = 'e'))"));
    TablesByOid relations;
    for (const Names& row : rows) {
        relations[row[0]] = {.name = row[1] == "public" ? row[2] : row[1] + "." + row[2],
                             .kind =
                                 isInWordList(row[3], "r p") ? TableMetadata::Kind::Table : TableMetadata::Kind::View,
                             .schemaName = row[1],
                             .unqualifiedName = row[2],
                             .sql = connection.quote(row[1]) + "." + connection.quote(row[2]),
                             .mayHaveChildTables = row[3] == "r",
                             .partitions = parseNameArray(row[5]),
                             .estimatedRows = parseUnsigned(row[4])};
    }
    return relations;
}

Status addPostgresColumns(Connection& connection, TablesByOid& relations) {
    const Connection::Rows rows = MW_TRY(connection.query(
        std::string(basesOfTypes) +
        R"(, a.attrelid, a.attnotnull, a.attidentity, a.attgenerated, pg_get_expr(d.adbin, d.adrelid), b.type <> b.base
        FROM pg_attribute a LEFT JOIN pg_attrdef d ON d.adrelid = a.attrelid AND d.adnum = a.attnum)" +
        joinBases + "WHERE a.attnum > 0 AND NOT a.attisdropped AND a.attrelid >= 16384 ORDER BY a.attrelid, a.attnum"));
    const bool hasLargeObjects = MW_TRY(connection.queryValue("SELECT 1 FROM pg_largeobject_metadata LIMIT 1")) == "1";
    for (const Names& row : rows) {
        if (const auto found = relations.find(row[6]); found != relations.end()) {
            if (hasLargeObjects && row[2] == "oid")
                found->second.notes.emplace_back(
                    MessageTemplate::tr(
                        "The column %1 may refer to large objects. They are neither masked nor copied, and a "
                        "reload leaves the destination's own in place."),
                    quoteName(row[0]));
            Column& column = found->second.columns.emplace_back(makePostgresColumn(row));
            column.nullable &= !isTrue(row[7]);
            column.isAutoIncrement = !row[8].empty() || row[10].starts_with("nextval(");
            column.isGenerated = !row[9].empty();
            // Only the server can validate a value of these types, which it does on a cast.
            if (isTrue(row[11]) || column.syntax >= TextSyntax::Time)
                found->second.checks.push_back({column.declaredType,
                                                "length(" + connection.quote(column.name) + "::text) >= 0",
                                                {column.name},
                                                true});
        }
    }
    for (const Names& row : rows) {
        if (const auto found = relations.find(row[6]); found != relations.end() && !row[9].empty()) {
            Schema& columns = found->second.columns;
            std::ranges::find(columns, row[0], &Column::name)->generatedFrom =
                findMentionedColumns(row[10], Engine::Postgres, columns);
        }
    }
    return {};
}

Status addPostgresKeys(Connection& connection, TablesByOid& relations) {
    const Connection::Rows rows =
        MW_TRY(connection.query("SELECT i.indrelid, i.indisprimary, " +
                                makeColumnNamesSql("i.indrelid", "(i.indkey::int2[])[0:i.indnkeyatts - 1]") +
                                ", pg_get_expr(i.indexprs, i.indrelid), i.indpred IS NOT NULL FROM pg_index i "
                                "WHERE i.indisunique AND i.indrelid >= 16384 ORDER BY i.indexrelid"));
    for (const Names& row : rows) {
        const auto found = relations.find(row[0]);
        if (found == relations.end())
            continue;
        TableMetadata& metadata = found->second;
        Names key = parseNameArray(row[2]);
        std::ranges::move(findMentionedColumns(row[3], Engine::Postgres, metadata.columns), std::back_inserter(key));
        if (isTrue(row[1]))
            metadata.primaryKey = key;
        else
            (row[3].empty() && !isTrue(row[4]) ? metadata.uniqueKeys : metadata.expressionUniqueKeys).push_back(key);
    }
    return {};
}

/// A key that one partition declares counts for its whole table.
Status addPostgresConstraints(Connection& connection, TablesByOid& relations) {
    const Connection::Rows rows = MW_TRY(connection.query(
        "SELECT coalesce(pg_partition_root(c.conrelid)::oid, c.conrelid), c.conname, " +
        makeColumnNamesSql("c.conrelid", "c.conkey") +
        ", pg_get_expr(c.conbin, c.conrelid), coalesce(pg_partition_root(c.confrelid)::oid, c.confrelid), " +
        makeColumnNamesSql("c.confrelid", "c.confkey") +
        " FROM pg_constraint c WHERE c.conrelid <> 0 AND c.conparentid = 0 AND (c.contype = 'f' OR (c.contype = 'c' "
        "AND "
        "NOT (SELECT relispartition FROM pg_class WHERE oid = c.conrelid))) ORDER BY c.conname"));
    for (const Names& row : rows) {
        const auto found = relations.find(row[0]);
        if (found == relations.end())
            continue;
        TableMetadata& metadata = found->second;
        if (!row[3].empty()) {
            metadata.checks.push_back({row[1], row[3], parseNameArray(row[2])});
        } else if (const auto parent = relations.find(row[4]); parent != relations.end()) {
            ForeignKey foreignKey{metadata.name, parseNameArray(row[2]), parent->second.name, parseNameArray(row[5])};
            if (std::ranges::count(metadata.foreignKeys, foreignKey) == 0)
                metadata.foreignKeys.push_back(std::move(foreignKey));
        }
    }
    return {};
}

/// A row that no partition accepts fails like a CHECK, so the bounds of all partitions are reported as one.
Status addPostgresPartitionBounds(Connection& connection, TablesByOid& relations) {
    const Connection::Rows rows = MW_TRY(connection.query(R"(
        SELECT p.partrelid, string_agg('(' || coalesce(pg_get_partition_constraintdef(t.relid), 'true') || ')', ' OR ')
        FROM pg_partitioned_table p, pg_partition_tree(p.partrelid) t
        WHERE t.isleaf AND p.partstrat <> 'h' AND p.partdefid = 0 GROUP BY 1)"));
    for (const Names& row : rows) {
        if (const auto found = relations.find(row[0]); found != relations.end())
            found->second.checks.push_back(
                {"PARTITION BY", row[1], findMentionedColumns(row[1], Engine::Postgres, found->second.columns)});
    }
    return {};
}

} // namespace

Result<std::vector<TableMetadata>> describePostgresTables(Connection& connection) {
    TablesByOid byOid = MW_TRY(listPostgresTables(connection));
    MW_TRY(addPostgresColumns(connection, byOid));
    MW_TRY(addPostgresKeys(connection, byOid));
    MW_TRY(addPostgresConstraints(connection, byOid));
    MW_TRY(addPostgresPartitionBounds(connection, byOid));
    std::vector<TableMetadata> relations;
    for (auto& [oid, metadata] : byOid) {
        if (!metadata.columns.empty())
            relations.push_back(std::move(metadata));
    }
    return relations;
}

Result<Schema> describePostgresFields(Connection& connection, const std::vector<PostgresField>& fields) {
    if (fields.empty())
        return {};
    std::size_t number = 0;
    const std::string values = joinStrings(fields, [&](const PostgresField& field) {
        return "(" + std::to_string(++number) + ", " + quoteWith(field.name, '\'') + ", " + std::to_string(field.type) +
               "::oid, " + std::to_string(field.modifier) + ")";
    });
    const Connection::Rows rows =
        MW_TRY(connection.query(std::string(basesOfTypes) + " FROM (VALUES " + values +
                                ") a(attnum, attname, atttypid, atttypmod)" + joinBases + "ORDER BY a.attnum"));
    Schema schema;
    for (const Names& row : rows)
        schema.emplace_back(makePostgresColumn(row)).nullable = true;
    return schema;
}

} // namespace mw::db
