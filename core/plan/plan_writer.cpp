#include "core/connectors/csv/dialect.h"
#include "core/plan/plan.h"

#include <nlohmann/json.hpp>

namespace mw {
namespace {

void addUnlessEmpty(Json& object, const char* key, Json value) {
    if (value.is_string() ? !value.get_ref<std::string&>().empty() : !value.empty())
        addMember(object, key, std::move(value));
}

Json serializeDecision(const Decision& decision) {
    if (!decision.masks())
        return decision.isReviewedKeep() ? "keep-reviewed" : decision.displayName();
    Json json{{"algorithm", decision.algorithm}};
    addUnlessEmpty(json, "dateFormat", decision.dateFormat);
    for (const auto& [name, value] : decision.settings)
        addMember(json, name, value);
    if (decision.thresholdPercent > 0)
        json["threshold"] = decision.thresholdPercent / 100.0;
    return json.size() == 1 ? Json(decision.algorithm) : json;
}

Json serializeFileOptions(const ReadOptions& options) {
    Json json = Json::object();
    if (options.delimiter)
        json["delimiter"] = csv::formatDelimiter(*options.delimiter);
    addUnlessEmpty(json, "encoding", options.encoding);
    if (options.header)
        json["header"] = *options.header;
    if (options.skipRows)
        json["skipRows"] = *options.skipRows;
    if (options.skipBadRows)
        json["skipBadRows"] = true;
    return json;
}

Json serializeTablePlan(const TablePlan& table) {
    if (table.mode != TablePlan::Mode::Copy)
        return table.mode == TablePlan::Mode::Skip ? "skip" : "schema-only";
    Json json = Json::object();
    if (table.language)
        json["language"] = getLanguageName(*table.language);
    if (table.idColumn)
        json["idColumn"] = *table.idColumn;
    addUnlessEmpty(json, "entity", table.entity);
    if (table.customerPath)
        json["customerPath"] = *table.customerPath;
    addUnlessEmpty(json, "file", serializeFileOptions(table.readOptions));
    Json& columns = addMember(json, "columns", Json::object());
    for (const ColumnRule& rule : table.columns) {
        if (rule.decision.isDecided())
            addMember(columns, rule.name, serializeDecision(rule.decision));
    }
    return json;
}

} // namespace

std::string Plan::toText() const {
    return dumpIndentedJson(toJson());
}

Json Plan::toJson() const {
    Json algorithms = Json::object();
    for (const AlgorithmDefinition& definition : catalog.custom())
        addMember(algorithms, definition.name, definition.toJson());
    Json categories = Json::object();
    for (const CustomClassifier& category : detection.categories) {
        Json& json = addMember(categories, category.name, Json::object());
        addUnlessEmpty(json, "headerWords", category.headerWords);
        addUnlessEmpty(json, "pattern", category.pattern);
        addUnlessEmpty(json, "words", category.words);
        addUnlessEmpty(json, "algorithm", category.algorithm);
    }

    Json json{{"version", version}};
    if (target == TargetPlatform::Delphix)
        json["target"] = "delphix";
    addUnlessEmpty(json, "algorithms", std::move(algorithms));
    addUnlessEmpty(json, "categories", std::move(categories));
    addUnlessEmpty(json, "allowList", detection.allowList);
    addUnlessEmpty(json, "customerTable", customerTable);
    for (const ForeignKey& foreignKey : foreignKeys)
        json["links"].push_back({{"table", foreignKey.table},
                                 {"columns", foreignKey.columns},
                                 {"parent", foreignKey.parentTable},
                                 {"parentColumns", foreignKey.parentColumns}});
    Json& all = addMember(json, "tables", Json::object());
    for (const TablePlan& table : tables)
        addMember(all, table.name, serializeTablePlan(table));
    return json;
}

} // namespace mw
