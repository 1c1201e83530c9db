#include "core/integrations/data_factory/data_factory.h"

#include "core/execution/sampled_table.h"
#include "core/plan/assignment.h"
#include "core/plan/column_rules.h"
#include "core/table/pipeline.h"
#include "core/text/ascii.h"
#include "core/text/json.h"
#include "core/text/unicode.h"

#include <QByteArray>
#include <nlohmann/json.hpp>

#include <format>
#include <map>

namespace mw {
namespace {

constexpr std::uint64_t targetRequestBytes = 1'800'000;

struct RequestColumn {
    std::size_t index = 0;
    std::string fieldName; ///< The field name in the request.
    std::string expression;
    std::string type;
};

std::string quoteFlowString(std::string_view text) {
    std::string literal = "'";
    for (const char c : text) {
        if (const std::size_t index = std::string_view("'\\\n\r\t").find(c); index != std::string_view::npos)
            literal += {'\\', "'\\nrt"[index]};
        else
            literal += c;
    }
    return literal + "'";
}

std::string quoteFlowName(const std::string& name) {
    const bool isPlain = isAlpha(charAt(name, 0)) &&
                         std::ranges::all_of(name, [](char c) { return isAlnum(c) || c == '_'; }) &&
                         !isInWordList(foldCase(name), "as true false null");
    return isPlain ? name : "{" + name + "}";
}

/// Returns the data flow type of `column` and the name of the function that converts to it.
std::pair<std::string, std::string> getFlowType(const Column& column) {
    switch (column.type) {
    case ColumnType::Integer:
        if (column.bitWidth + (column.isUnsigned ? 1 : 0) > 64)
            return {"decimal(20,0)", "toDecimal"};
        return column.bitWidth + (column.isUnsigned ? 1 : 0) > 32 ? std::pair("long", "toLong")
                                                                  : std::pair("integer", "toInteger");
    case ColumnType::Decimal:
        if (column.precision == 0 || column.precision > 38)
            return {"decimal(38,18)", "toDecimal"};
        return {std::format("decimal({},{})", column.precision, column.scale), "toDecimal"};
    case ColumnType::Real:
        return {"double", "toDouble"};
    case ColumnType::Boolean:
        return {"boolean", "toBoolean"};
    case ColumnType::Date:
        return {"date", "toDate"};
    case ColumnType::Timestamp:
        return {"timestamp", "toTimestamp"};
    case ColumnType::Binary:
        return {"binary", "toBinary"};
    default:
        return {"string", "toString"};
    }
}

RequestColumn makeRequestColumn(const Column& column, std::size_t index) {
    const auto [type, conversion] = getFlowType(column);
    // Such a name cannot be quoted with braces, so it is hex-encoded, as in Delphix's templates.
    if (column.name.empty() ||
        std::ranges::any_of(column.name, [](char c) { return isOneOf(c, "{}\\") || (c >= 0 && c < ' '); }))
        return {index, "x" + QByteArray::fromStdString(column.name).toHex().toStdString(),
                std::format("{}(byName({}))", conversion, quoteFlowString(column.name)), type};
    return {index, column.name, quoteFlowName(column.name), type};
}

/// An upper bound on the size of `text` as a JSON string, even if the client escapes all non-ASCII characters.
std::uint64_t estimateJsonBytes(std::string_view text) {
    std::uint64_t bytes = 4;
    for (const char c : text) {
        const int asciiBytes = c < ' ' ? 6 : 1 + static_cast<int>(isOneOf(c, "\"\\"));
        bytes += isNonAscii(c) ? 3 : asciiBytes;
    }
    return bytes;
}

Status computeBatchCount(TableReader& reader, const std::vector<RequestColumn>& columns, Progress& progress,
                         DataFactoryExport& flow) {
    std::uint64_t rowOverheadBytes = estimateJsonBytes(dataFactoryBatchId) + 14;
    for (const RequestColumn& column : columns)
        rowOverheadBytes += estimateJsonBytes(column.fieldName);
    std::uint64_t maxRowBytes = 0;
    progress.total = reader.size().value_or(0);
    MW_TRY(runPipeline(reader, progress, [&](Batch& batch) -> Result<OrderedStep> {
        std::vector<std::uint64_t> sizes(batch.rowCount, rowOverheadBytes);
        for (const RequestColumn& column : columns) {
            for (std::size_t row = 0; row < batch.rowCount; ++row)
                sizes[row] += estimateJsonBytes(batch.originalCells(column.index)[row].text());
        }
        return [&, sizes = std::move(sizes)] {
            flow.rowCount += sizes.size();
            flow.byteCount = std::ranges::fold_left(sizes, flow.byteCount, std::plus());
            maxRowBytes = std::ranges::fold_left(sizes, maxRowBytes, std::ranges::max);
            return Status();
        };
    }));
    if (maxRowBytes >= targetRequestBytes)
        return makeError(ErrorCode::FactoryRow,
                         MessageTemplate::tr("A row needs %1 bytes, but a request is limited to %2."),
                         formatInteger(maxRowBytes), formatInteger(targetRequestBytes));
    // Rows are assigned round-robin, so a batch may exceed the average by one row.
    flow.batchCount =
        std::min(std::max<std::uint64_t>(flow.rowCount, 1), (flow.byteCount / (targetRequestBytes - maxRowBytes)) + 1);
    return {};
}

} // namespace

Result<DataFactoryExport> DataFactoryExport::create(const TableRef& table, const ReadOptions& readOptions,
                                                    const ColumnRules& columnRules, Progress& progress) {
    const auto reader = MW_TRY(createTableReader(table, readOptions, &progress));
    const Schema& schema = reader->schema();
    std::vector<RequestColumn> columns;
    ColumnRules requestRules;
    const std::vector<Decision> decisions = MW_TRY(resolveColumnRules(columnRules, schema));
    const bool hasPaths = ConnectorRegistry::getForTable(table, readOptions).hasMemberPaths();
    std::map<std::string, int> nameCounts;
    for (const Column& column : schema)
        ++nameCounts[foldCase(column.name)];
    for (std::size_t index = 0; index < schema.size(); ++index) {
        const Column& column = schema[index];
        if (!decisions[index].masks())
            continue;
        if (nameCounts[foldCase(column.name)] > 1 || (hasPaths && column.name.find_first_of(".[") != std::string::npos))
            return makeError(
                ErrorCode::FactoryColumn,
                MessageTemplate::tr("A data flow cannot send %1 as one field: it is nested, or its name is repeated."),
                quoteName(column.name));
        Decision& decision =
            requestRules
                .emplace_back(columns.emplace_back(makeRequestColumn(column, index)).fieldName, decisions[index])
                .decision;
        // A typed date is sent in the data flow's format, not in the database's.
        if (column.type == ColumnType::Date || column.type == ColumnType::Timestamp)
            decision.dateFormat = column.type == ColumnType::Date ? "yyyy-MM-dd" : "yyyy-MM-dd'T'HH:mm:ss'Z'";
    }
    if (columns.empty())
        return makeError(ErrorCode::FactoryEmpty,
                         MessageTemplate::tr("No column is masked, so there is nothing to send."));
    DataFactoryExport flow;
    MW_TRY(computeBatchCount(*reader, columns, progress, flow));

    std::string members = std::format("{0} = {0}", dataFactoryBatchId);
    std::string types = std::format("{} as long", dataFactoryBatchId);
    for (const RequestColumn& column : columns) {
        members += std::format(", {} = {}", quoteFlowName(column.fieldName), column.expression);
        types += std::format(", {} as {}", quoteFlowName(column.fieldName), column.type);
    }
    flow.expressions = {
        {"assignment", MessageTemplate::tr("The header Field-Algorithm-Assignment"),
         quoteFlowString(formatAssignment(requestRules))},
        {"dateFormats", MessageTemplate::tr("The header Field-Date-Format"),
         quoteFlowString(formatDateFormatHeader(requestRules))},
        {"batching", MessageTemplate::tr("The expression to group by"),
         std::format("{}%{}", dataFactoryBatchId, flow.batchCount)},
        {"aggregate", MessageTemplate::tr("The aggregate, named items"), "collect(@(" + members + "))"},
        {"replyType", MessageTemplate::tr("The response type"),
         "(timestamp as date, status as string, message as string, trace_id as string, items as (" + types + ")[])"}};
    return flow;
}

Message DataFactoryExport::describeSize() const {
    return {MessageTemplate::tr("Rows: %1. Bytes to send: %2. Batches: %3. Export again if the table grows."),
            formatInteger(rowCount), formatInteger(byteCount), formatInteger(batchCount)};
}

std::string DataFactoryExport::toText() const {
    std::string text;
    for (const Expression& expression : expressions)
        text += std::format("{}:\n{}\n\n", expression.title.translated(), expression.text);
    return text + describeSize().render() + "\n";
}

std::string DataFactoryExport::toJson() const {
    Json json{{"rows", rowCount}, {"bytes", byteCount}, {"batches", batchCount}};
    for (const Expression& expression : expressions)
        json[expression.name] = expression.text;
    return dumpIndentedJson(json);
}

} // namespace mw
