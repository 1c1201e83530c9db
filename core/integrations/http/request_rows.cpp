#include "core/integrations/http/request_rows.h"

#include "core/common/limits.h"
#include "core/connectors/json/record_parser.h"

#include <simdjson.h>

namespace mw {
namespace {

namespace ondemand = simdjson::ondemand;

Failure makeInvalidJsonError() {
    return makeError(ErrorCode::RequestJson, MessageTemplate::tr("The body is not valid JSON."));
}

/// Fully validates `value`. Only skipped members need this, because rows are validated when they are read.
bool isJson(std::string_view value) {
    Arena arena;
    Buffer wrapped;
    wrapped.append("{\"\":");
    wrapped.append(value);
    wrapped.append("}");
    return jsonl::parseRecord(wrapped.view(), arena, [](const jsonl::Leaf&) {}).has_value();
}

/// Calls `visit` for each member of the object in `body`. If `body` is not an object, calls it once with a null name.
Status forEachMember(const simdjson::padded_string& body,
                     const std::function<Status(std::string_view, ondemand::value)>& visit) {
    thread_local ondemand::parser parser;
    ondemand::document document;
    ondemand::value value;
    ondemand::object object;
    if (parser.iterate(body).get(document) != simdjson::SUCCESS || document.get_value().get(value) != simdjson::SUCCESS)
        return makeInvalidJsonError();
    if (value.get_object().get(object) == simdjson::SUCCESS) {
        for (auto member : object) {
            std::string_view name;
            if (member.unescaped_key().get(name) != simdjson::SUCCESS || member.value().get(value) != simdjson::SUCCESS)
                return makeInvalidJsonError();
            MW_TRY(visit(name, value));
        }
    } else {
        MW_TRY(visit({}, value));
    }
    return document.current_location().error() == simdjson::OUT_OF_BOUNDS ? Status() : makeInvalidJsonError();
}

Result<std::vector<std::string_view>> getArrayElements(ondemand::value value, const Failure& shapeError) {
    ondemand::array array;
    if (value.get_array().get(array) != simdjson::SUCCESS)
        return shapeError;
    std::vector<std::string_view> elements;
    for (auto element : array) {
        if (simdjson::to_json_string(element).get(elements.emplace_back()) != simdjson::SUCCESS)
            return makeInvalidJsonError();
    }
    return elements;
}

/// Appends `json` with line feeds replaced by spaces. In valid JSON they occur only outside strings, as whitespace.
void appendAsSingleLine(std::string& lines, std::string_view json) {
    const std::size_t start = lines.size();
    lines += jsonl::trimTrailingWhitespace(json);
    for (std::size_t offset = start;
         !json.starts_with('"') && (offset = lines.find('\n', offset)) != std::string::npos;)
        lines[offset] = ' ';
}

} // namespace

Result<std::string> convertItemsToJsonLines(const std::string& body) {
    Failure shapeError =
        makeError(ErrorCode::RequestStructure,
                  MessageTemplate::tr("The body must be a JSON object with an array of rows under \"items\"."));
    std::optional<std::string> lines;
    MW_TRY(forEachMember(body, [&](std::string_view name, ondemand::value value) -> Status {
        if (std::string_view skippedValue; name != "items" && name.data() != nullptr)
            return simdjson::to_json_string(value).get(skippedValue) == simdjson::SUCCESS && isJson(skippedValue)
                       ? Status()
                       : makeInvalidJsonError();
        if (lines)
            return shapeError;
        lines.emplace().reserve(body.size());
        for (const std::string_view item : MW_TRY(getArrayElements(value, shapeError))) {
            appendAsSingleLine(*lines, item);
            *lines += '\n';
        }
        return {};
    }));
    if (!lines)
        return shapeError;
    return std::move(*lines);
}

Result<std::string> convertColumnsToJsonLines(const std::string& body, bool allowsUnequalLengths) {
    Failure shapeError =
        makeError(ErrorCode::RequestStructure,
                  MessageTemplate::tr("The body must be a JSON object with an array of values for each column."));
    const simdjson::padded_string padded(body);
    std::vector<std::pair<Buffer, std::vector<std::string_view>>> columns;
    std::size_t rowCount = 0;
    std::size_t size = body.size();
    MW_TRY(forEachMember(padded, [&](std::string_view name, ondemand::value value) -> Status {
        if (name.data() == nullptr)
            return shapeError;
        auto& [label, values] = columns.emplace_back(Buffer(), MW_TRY(getArrayElements(value, shapeError)));
        jsonl::appendString(label, name);
        label.append(":");
        if (!allowsUnequalLengths && values.size() != columns[0].second.size())
            return makeError(ErrorCode::RequestStructure,
                             MessageTemplate::tr("The column %1 has %2 values, and the first column has %3."),
                             quoteName(name), values.size(), columns[0].second.size());
        rowCount = std::max(rowCount, values.size());
        size += label.size() * values.size();
        return {};
    }));
    if (size > limits::maxRowBytes || columns.size() * rowCount > limits::maxRecordCells)
        return makeError(
            ErrorCode::LimitRequest,
            MessageTemplate::tr("As rows, each with its columns' names, the body exceeds the limit of %1 MiB."),
            limits::maxRowBytes >> 20);
    std::string lines;
    lines.reserve(size + (2 * rowCount));
    for (std::size_t row = 0; row < rowCount; ++row) {
        char separator = '{';
        for (const auto& [label, values] : columns) {
            if (row < values.size()) {
                (lines += std::exchange(separator, ',')) += label.view();
                appendAsSingleLine(lines, values[row]);
            }
        }
        lines += "}\n";
    }
    return lines;
}

} // namespace mw
