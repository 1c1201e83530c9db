#include "core/connectors/csv/dialect.h"
#include "core/io/encoding.h"
#include "core/plan/plan.h"
#include "core/text/ascii.h"
#include "core/text/dates/date_pattern.h"

#include <nlohmann/json.hpp>

#include <cmath>

namespace mw {
namespace {

/// A JSON value with its path, for error messages. A missing member is null.
class PlanNode {
public:
    PlanNode(const Json& json, std::string path) : json_(&json), path_(std::move(path)) {}

    [[nodiscard]] const Json& json() const { return *json_; }
    explicit operator bool() const { return !json_->is_null(); }

    PlanNode operator[](const std::string& key) const {
        static const Json missing;
        const auto found = json_->find(key);
        return makeChild(key, found == json_->end() ? missing : *found);
    }

    [[nodiscard]] Failure makeTypeError(MessageTemplate expected) const {
        return makeError(ErrorCode::PlanStructure, MessageTemplate::tr("%1 must be %2."), quoteName(path_), expected);
    }

    /// Returns the object's members. Unless `known` is empty, fails on a key that is not in that space-separated list.
    [[nodiscard]] Result<std::vector<std::pair<std::string, PlanNode>>> readMembers(std::string_view known = {}) const {
        if (*this && !json_->is_object())
            return makeTypeError(MessageTemplate::tr("an object"));
        std::vector<std::pair<std::string, PlanNode>> all;
        for (const auto& item : json_->items()) {
            all.emplace_back(item.key(), makeChild(item.key(), item.value()));
            if (!known.empty() && (!isInWordList(item.key(), known) || item.key().contains(' ')))
                return makeError(ErrorCode::PlanStructure,
                                 MessageTemplate::tr("%1 is not a valid plan key. Valid keys at this level: %2."),
                                 quoteName(all.back().second.path_), known);
        }
        return all;
    }

    [[nodiscard]] Result<std::string> readString() const {
        if (*this && !json_->is_string())
            return makeTypeError(MessageTemplate::tr("a string"));
        return *this ? json_->get<std::string>() : "";
    }

    [[nodiscard]] Result<std::vector<std::string>> readStringList() const {
        if (!*this)
            return {};
        if (!isListOfStrings(*json_))
            return makeTypeError(MessageTemplate::tr("a list of strings"));
        return json_->get<std::vector<std::string>>();
    }

    [[nodiscard]] Result<bool> readBoolean() const {
        if (*this && !json_->is_boolean())
            return makeTypeError(MessageTemplate::tr("true or false"));
        return *this && json_->get<bool>();
    }

private:
    [[nodiscard]] PlanNode makeChild(const std::string& key, const Json& value) const {
        return {value, path_.empty() ? key : path_ + "." + key};
    }

    const Json* json_;
    std::string path_;
};

Result<Decision> readDecision(const PlanNode& node, const AlgorithmCatalog& catalog) {
    if (node.json() == "keep")
        return Decision{Decision::Action::Keep};
    if (node.json() == "keep-reviewed")
        return Decision::createReviewedKeep();
    if (node.json() == "keep-anyway")
        return Decision{Decision::Action::KeepAnyway};
    const PlanNode name = node.json().is_object() ? node["algorithm"] : node;
    if (!name.json().is_string())
        return node.makeTypeError(
            MessageTemplate::tr("\"keep\", \"keep-anyway\", an algorithm's name or an object with an \"algorithm\""));
    const AlgorithmDefinition* definition = MW_TRY(catalog.find(name.json().get<std::string>()));
    Decision decision = Decision::createMask(definition->name);
    if (node.json().is_object()) {
        MW_TRY(node.readMembers("algorithm dateFormat category part address sexColumn sameAs sourceTables threshold"));
        if (const PlanNode threshold = node["threshold"]) {
            if (!threshold.json().is_number() || threshold.json() < 0.01 || threshold.json() > 1)
                return threshold.makeTypeError(MessageTemplate::tr("a number from 0.01 to 1"));
            decision.thresholdPercent = static_cast<int>(std::lround(100 * threshold.json().get<double>()));
        }
        for (const char* setting : {"category", "part", "address", "sexColumn", "sameAs", "sourceTables"}) {
            if (node[setting])
                decision.settings[setting] = MW_TRY(node[setting].readString());
        }
        if (node["part"] && std::ranges::count(addressPartNames, decision.getSetting("part")) == 0)
            return node["part"].makeTypeError(MessageTemplate::tr("\"city\", \"region\", \"postcode\" or \"country\""));
        decision.dateFormat = MW_TRY(node["dateFormat"].readString());
        if (!decision.dateFormat.empty())
            MW_TRY(DatePattern::compile(decision.dateFormat));
    }
    return decision;
}

Result<ReadOptions> readFileOptions(const PlanNode& node) {
    MW_TRY(node.readMembers("delimiter encoding header skipRows skipBadRows"));
    ReadOptions options;
    if (const std::string delimiter = MW_TRY(node["delimiter"].readString()); !delimiter.empty())
        options.delimiter = MW_TRY(csv::parseDelimiter(delimiter));
    options.encoding = MW_TRY(node["encoding"].readString());
    MW_TRY(Encoding::fromName(options.encoding));
    if (node["header"])
        options.header = MW_TRY(node["header"].readBoolean());
    if (const PlanNode skipRows = node["skipRows"]) {
        if (!skipRows.json().is_number_unsigned())
            return skipRows.makeTypeError(MessageTemplate::tr("a whole number"));
        options.skipRows = skipRows.json().get<std::uint64_t>();
    }
    options.skipBadRows = MW_TRY(node["skipBadRows"].readBoolean());
    return options;
}

Result<TablePlan> readTable(const std::string& name, const PlanNode& node, const AlgorithmCatalog& catalog) {
    TablePlan table{.name = name};
    if (node.json() == "skip" || node.json() == "schema-only") {
        table.mode = node.json() == "skip" ? TablePlan::Mode::Skip : TablePlan::Mode::SchemaOnly;
        return table;
    }
    if (!node.json().is_object())
        return node.makeTypeError(MessageTemplate::tr("\"skip\", \"schema-only\" or an object with \"columns\""));
    MW_TRY(node.readMembers("language idColumn entity customerPath file columns"));
    if (const std::string language = MW_TRY(node["language"].readString()); !language.empty()) {
        table.language = parseLanguage(language);
        if (!table.language)
            return node["language"].makeTypeError(MessageTemplate::tr("\"english\" or \"spanish\""));
    }
    if (node["idColumn"])
        table.idColumn = MW_TRY(node["idColumn"].readString());
    table.entity = MW_TRY(node["entity"].readString());
    if (node["customerPath"])
        table.customerPath = MW_TRY(node["customerPath"].readStringList());
    table.readOptions = MW_TRY(readFileOptions(node["file"]));
    const auto columns = MW_TRY(node["columns"].readMembers());
    for (const auto& [column, member] : columns) {
        Decision decision = MW_TRY(readDecision(member, catalog));
        table.columns.push_back({column, std::move(decision)});
    }
    return table;
}

Result<CustomClassifier> readCategory(const std::string& name, const PlanNode& node, const AlgorithmCatalog& catalog) {
    MW_TRY(node.readMembers("headerWords pattern words algorithm"));
    CustomClassifier category{.name = name};
    category.headerWords = MW_TRY(node["headerWords"].readStringList());
    category.pattern = MW_TRY(node["pattern"].readString());
    category.words = MW_TRY(node["words"].readStringList());
    if (const std::string algorithm = MW_TRY(node["algorithm"].readString()); !algorithm.empty())
        category.algorithm = MW_TRY(catalog.find(algorithm))->name;
    return category;
}

Result<std::vector<ForeignKey>> readForeignKeys(const PlanNode& node, const Plan& plan) {
    if (node && !node.json().is_array())
        return node.makeTypeError(MessageTemplate::tr("a list"));
    std::vector<ForeignKey> foreignKeys;
    for (const Json& json : node.json()) {
        const PlanNode item(json, "links." + std::to_string(foreignKeys.size() + 1));
        MW_TRY(item.readMembers("table columns parent parentColumns"));
        ForeignKey& foreignKey = foreignKeys.emplace_back();
        for (const auto& [key, name] : {std::pair{"table", &foreignKey.table}, {"parent", &foreignKey.parentTable}}) {
            const TablePlan* table = plan.findTableByName(MW_TRY(item[key].readString()));
            if (table == nullptr)
                return item[key].makeTypeError(MessageTemplate::tr("the name of one of the plan's tables"));
            *name = table->name;
        }
        foreignKey.columns = MW_TRY(item["columns"].readStringList());
        foreignKey.parentColumns = MW_TRY(item["parentColumns"].readStringList());
        if (foreignKey.columns.empty() || foreignKey.columns.size() != foreignKey.parentColumns.size())
            return item["columns"].makeTypeError(
                MessageTemplate::tr("a list with a column for each of the \"parentColumns\""));
    }
    return foreignKeys;
}

Status checkVersion(const PlanNode& root) {
    if (!root.json().is_object() || (!root["version"] && !root["tables"]))
        return makeError(ErrorCode::PlanNotAPlan,
                         MessageTemplate::tr("This is not a plan: it has no \"version\" and no \"tables\"."));
    const PlanNode versionNode = root["version"];
    const Json& version = versionNode.json();
    if (version.is_number_unsigned() && version > Plan::version)
        return makeError(ErrorCode::PlanVersion,
                         MessageTemplate::tr("This plan has version %1, and needs a newer Maskwright."),
                         version.get<std::uint64_t>());
    if (version != Plan::version)
        return versionNode.makeTypeError(MessageTemplate::tr("the number 1"));
    return {};
}

} // namespace

Result<Plan> Plan::parse(std::string_view text) {
    const Json json = MW_TRY(parseJson(text));
    const PlanNode root(json, "");
    MW_TRY(checkVersion(root));
    MW_TRY(root.readMembers("version target algorithms categories allowList customerTable links tables"));

    Plan plan;
    if (const std::string target = MW_TRY(root["target"].readString()); !target.empty()) {
        const std::optional<TargetPlatform> known = parseTargetPlatform(target);
        if (!known)
            return root["target"].makeTypeError(MessageTemplate::tr("\"maskwright\" or \"delphix\""));
        plan.target = *known;
    }
    const auto algorithms = MW_TRY(root["algorithms"].readMembers());
    std::vector<AlgorithmDefinition> custom;
    for (const auto& [name, node] : algorithms) {
        AlgorithmDefinition definition = MW_TRY(AlgorithmDefinition::fromJson(name, node.json()));
        custom.push_back(std::move(definition));
    }
    plan.catalog = MW_TRY(AlgorithmCatalog::create(std::move(custom)));
    const auto categories = MW_TRY(root["categories"].readMembers());
    for (const auto& [name, node] : categories) {
        CustomClassifier category = MW_TRY(readCategory(name, node, plan.catalog));
        MW_TRY(category.toRecognizer());
        plan.detection.categories.push_back(std::move(category));
    }
    plan.detection.allowList = MW_TRY(root["allowList"].readStringList());
    const auto tables = MW_TRY(root["tables"].readMembers());
    for (const auto& [name, node] : tables) {
        TablePlan table = MW_TRY(readTable(name, node, plan.catalog));
        plan.tables.push_back(std::move(table));
    }
    plan.foreignKeys = MW_TRY(readForeignKeys(root["links"], plan));
    plan.customerTable = MW_TRY(root["customerTable"].readString());
    return plan;
}

} // namespace mw
