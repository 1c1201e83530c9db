#include "core/workspace/tags.h"

#include "core/connectors/sql/sql_text.h"
#include "core/text/ascii.h"

#include <nlohmann/json.hpp>

namespace mw {
namespace {

Json makeTagsJson(const std::string& name, const AggregatedTags& aggregated) {
    return {{"name", name}, {"scanned", aggregated.unscannedCount == 0}, {"tags", aggregated.tags}};
}

Json makeCatalogColumn(const WorkspaceTable& table, std::size_t column) {
    const ColumnRecord& record = table.getRecord(column);
    const Decision& decision = table.getDecision(column);
    const Finding& finding = table.getColumnScan(column).finding;
    Json json = makeTagsJson(table.getColumnName(column), {finding.tags(), table.isClassified(column) ? 0U : 1U});
    json["corrected"] = record.correction.has_value();
    json["decision"] = decision.displayName();
    json["decidedBy"] = record.auditInfo.userName;
    json["decidedAt"] = record.auditInfo.timestamp;
    json["note"] = record.note;
    return json;
}

Json makeCatalogSource(const Workspace& workspace, SourceId id) {
    const std::vector<TableId> tables = workspace.getTableIds(id);
    Json source = makeTagsJson(workspace.sources()[id].title(), getTableTags(workspace, tables));
    source["locations"] = workspace.sources()[id].redactedLocations;
    Json& items = source["tables"] = Json::array();
    for (const TableId tableId : tables) {
        const WorkspaceTable& table = workspace.table(tableId);
        if (table.isMissing)
            continue;
        Json& columns =
            items.emplace_back(makeTagsJson(table.ref.name, getTableTags(workspace, {&tableId, 1})))["columns"] =
                Json::array();
        for (std::size_t column = 0; column < table.columnCount(); ++column)
            columns.push_back(makeCatalogColumn(table, column));
    }
    return source;
}

Json makeCatalogProviders(const Workspace& workspace) {
    Json providers = Json::array();
    for (const auto& [name, sources] : workspace.groupSourcesByProvider()) {
        Json& items = providers.emplace_back(makeTagsJson(name, getProviderTags(workspace, sources)))["sources"];
        for (const SourceId id : sources)
            items.push_back(makeCatalogSource(workspace, id));
    }
    return providers;
}

std::string escapeSpreadsheetCell(std::string_view text) {
    const bool isFormula = !text.empty() && isOneOf(text[0], "=+-@\t\r");
    return db::quoteWith((isFormula ? "'" : "") + std::string(text), '"');
}

void appendCatalogRows(std::string& out, const Json& items, std::array<std::string, 4> names, std::size_t level) {
    constexpr std::array children{"sources", "tables", "columns", ""};
    for (const Json& item : items) {
        names.at(level) = item["name"];
        std::string tags;
        for (const Json& tag : item["tags"])
            tags += (tags.empty() ? "" : "; ") + tag.get<std::string>();
        for (const std::string& name : names)
            out += escapeSpreadsheetCell(name) + ",";
        out += (item["scanned"] == true ? "yes," : "no,") + escapeSpreadsheetCell(tags);
        out += item.value("corrected", false) ? ",yes" : ",";
        for (const char* member : {"decision", "decidedBy", "decidedAt", "note"})
            out += "," + escapeSpreadsheetCell(item.value(member, ""));
        out += "\r\n";
        if (item.contains(children.at(level)))
            appendCatalogRows(out, item[children.at(level)], names, level + 1);
    }
}

} // namespace

AggregatedTags getTableTags(const Workspace& workspace, std::span<const TableId> tables) {
    AggregatedTags aggregated;
    for (const TableId id : tables) {
        const WorkspaceTable& table = workspace.table(id);
        if (table.isMissing)
            continue;
        aggregated.unscannedCount += table.isScanned() ? 0 : 1;
        for (std::string& tag : table.scan ? table.scan->collectTags() : std::vector<std::string>()) {
            if (!std::ranges::contains(aggregated.tags, tag))
                aggregated.tags.push_back(std::move(tag));
        }
    }
    return aggregated;
}

AggregatedTags getProviderTags(const Workspace& workspace, std::span<const SourceId> sources) {
    AggregatedTags aggregated;
    for (const SourceId source : sources) {
        for (const TableId id : workspace.sources()[source].tables) {
            const WorkspaceTable& table = workspace.table(id);
            aggregated.unscannedCount += table.isMissing || table.isScanned() ? 0 : 1;
            if (aggregated.tags.empty() && !getTableTags(workspace, {&id, 1}).tags.empty())
                aggregated.tags = {"PII"};
        }
    }
    return aggregated;
}

std::string exportCatalogJson(const Workspace& workspace) {
    return dumpIndentedJson({{"providers", makeCatalogProviders(workspace)}});
}

std::string exportCatalogCsv(const Workspace& workspace) {
    // Without the byte order mark, Excel decodes the file in the locale's encoding.
    std::string out =
        "\uFEFFProvider,Source,Table,Column,Scanned,Tags,Corrected,Decision,Decided by,Decided at,Note\r\n";
    appendCatalogRows(out, makeCatalogProviders(workspace), {}, 0);
    return out;
}

} // namespace mw
