#include "core/masking/algorithm_catalog.h"

#include "core/common/resource.h"
#include "core/crypto/key_labels.h"
#include "core/text/edit_distance.h"

#include <nlohmann/json.hpp>

namespace mw {
namespace {

std::string normalizeAlgorithmName(std::string_view name) {
    std::string normalizedName = normalizeName(name);
    for (const std::string_view prefix : {"dlpxcore:", "legacy"}) {
        if (normalizedName.starts_with(prefix))
            normalizedName.erase(0, prefix.size());
    }
    return normalizedName;
}

Json serializeTraits(const AlgorithmTraits& traits) {
    constexpr std::array typeNames{"undeclared", "text", "integer",   "decimal", "real",
                                   "boolean",    "date", "timestamp", "binary"};
    Json types = Json::array();
    for (std::size_t i = 1; i < typeNames.size(); ++i) {
        if (traits.columnTypes.empty() || std::ranges::count(traits.columnTypes, static_cast<ColumnType>(i)) > 0)
            types.push_back(typeNames.at(i));
    }
    return {{"oneToOne", traits.isOneToOne},
            {"reversible", traits.isReversible},
            {"longestOutput", traits.maxOutputLength == 0 ? Json() : Json(traits.maxOutputLength)},
            {"takesDateFormat", traits.usesDateFormat},
            {"readsIdColumn", traits.readsId},
            {"columnTypes", std::move(types)}};
}

} // namespace

AlgorithmCatalog::AlgorithmCatalog() {
    static const auto builtIn = std::make_shared<const Entries>(parseJson(getResource("catalogue.json")).value());
    entries_ = builtIn;
}

// Parsing cannot fail: the resource is embedded, and a test loads every entry.
AlgorithmCatalog::Entries::Entries(Json builtIn) {
    for (const auto& item : builtIn.items()) {
        Json& entry = item.value();
        for (const Json& spelling : entry.value("spellings", Json::array()))
            indexByNormalizedName[normalizeAlgorithmName(spelling.get<std::string>())] = definitions.size();
        entry.erase("spellings");
        const std::string valueCategory = entry.value("valueCategory", "");
        entry.erase("valueCategory");
        AlgorithmDefinition definition;
        if (entry.contains("sameAs")) {
            definition = definitions.at(indexByName.at(entry["sameAs"].get<std::string>()));
            definition.name = item.key();
            definition.description = entry["description"];
        } else {
            definition = AlgorithmDefinition::fromJson(item.key(), entry).value();
            definition.keyLabel = std::string(key_label::builtInPrefix) + item.key();
            definition.isBuiltIn = true;
        }
        if (!valueCategory.empty())
            definition.traits.valueCategory = valueCategory;
        indexByName[item.key()] = indexByNormalizedName[normalizeAlgorithmName(item.key())] = definitions.size();
        definitions.push_back(std::move(definition));
    }
    builtInCount = definitions.size();
}

Result<AlgorithmCatalog> AlgorithmCatalog::create(std::vector<AlgorithmDefinition> custom) {
    AlgorithmCatalog catalog;
    const auto entries = std::make_shared<Entries>(*catalog.entries_);
    for (AlgorithmDefinition& definition : custom)
        MW_TRY(entries->add(std::move(definition)));
    catalog.entries_ = entries;
    for (const AlgorithmDefinition& definition : catalog.custom())
        MW_TRY(catalog.validateReferences(definition));
    return catalog;
}

Status AlgorithmCatalog::Entries::add(AlgorithmDefinition custom) {
    const std::string key = normalizeAlgorithmName(custom.name);
    const auto existing = indexByNormalizedName.find(key);
    // A custom name may shadow a built-in algorithm's short name, so that new built-in algorithms do not break plans.
    const bool mayBeDelphix = custom.isExternal() && existing == indexByNormalizedName.end();
    if (key.empty() || key.starts_with(algorithm_name::maskwrightPrefix) ||
        (normalizeName(custom.name).starts_with("dlpxcore:") && !mayBeDelphix) || key == "keep" ||
        key == "keepanyway" || indexByName.contains(custom.name) ||
        (existing != indexByNormalizedName.end() && existing->second >= builtInCount))
        return makeError(
            ErrorCode::AlgorithmName,
            MessageTemplate::tr("%1 is not a valid custom algorithm name: it is already in use or reserved."),
            quoteName(custom.name));
    indexByName[custom.name] = indexByNormalizedName[key] = definitions.size();
    definitions.push_back(std::move(custom));
    return {};
}

Status AlgorithmCatalog::validateReferences(const AlgorithmDefinition& definition) const {
    for (const std::string& name : definition.getReferencedNames()) {
        const AlgorithmDefinition* referenced = MW_TRY(addErrorContext(definition.name, find(name)));
        // Limiting the nesting depth also excludes reference cycles.
        const bool isNestedReference =
            referenced->isExternal() ||
            (!definition.isExternal() && !referenced->isBuiltIn && !referenced->getReferencedNames().empty());
        const AlgorithmTraits& traits = referenced->traits;
        const bool needsColumnContext = traits.dropsColumn || traits.isReversible || traits.usesCodes ||
                                        traits.readsAddress || traits.readsNames || traits.readsFreeText;
        if (isNestedReference || (needsColumnContext && !definition.isExternal()))
            return makeError(ErrorCode::AlgorithmParameter,
                             MessageTemplate::tr("Algorithm %1 references %2, which cannot be nested: it needs column "
                                                 "context, is external, or references other algorithms."),
                             quoteName(definition.name), quoteName(referenced->name));
    }
    return {};
}

const AlgorithmDefinition& AlgorithmCatalog::resolve(const AlgorithmDefinition& definition) const {
    const std::vector<std::string> fallbackNames =
        definition.isExternal() ? definition.getReferencedNames() : std::vector<std::string>();
    return fallbackNames.empty() ? definition : *find(fallbackNames[0]).value_or(&definition);
}

Result<const AlgorithmDefinition*> AlgorithmCatalog::find(std::string_view name) const {
    if (const auto found = entries_->indexByName.find(name); found != entries_->indexByName.end())
        return &entries_->definitions[found->second];
    const std::string normalizedName = normalizeAlgorithmName(name);
    for (const std::string& spelling : {normalizedName, algorithm_name::maskwrightPrefix + normalizedName}) {
        if (const auto found = entries_->indexByNormalizedName.find(spelling);
            found != entries_->indexByNormalizedName.end())
            return &entries_->definitions[found->second];
    }

    std::vector<std::string> names;
    for (const AlgorithmDefinition& definition : entries_->definitions)
        names.push_back(normalizeAlgorithmName(definition.name));
    std::vector<Message> nearest;
    for (const std::size_t i : findNearestNames(normalizedName, names))
        nearest.emplace_back(quoteName(entries_->definitions[i].name));
    return makeError(ErrorCode::AlgorithmUnknown, MessageTemplate::tr("There is no algorithm %1. The nearest are %2."),
                     quoteName(name), Message::join(std::move(nearest)));
}

const AlgorithmTraits& AlgorithmCatalog::getTraits(std::string_view name) const {
    static const AlgorithmTraits none;
    const auto found = entries_->indexByName.find(name);
    return found == entries_->indexByName.end() ? none : resolve(entries_->definitions[found->second]).traits;
}

bool AlgorithmCatalog::infersSexColumn(std::string_view name) const {
    const auto found = entries_->indexByName.find(name);
    return found != entries_->indexByName.end() && found->second < entries_->builtInCount &&
           entries_->definitions[found->second].traits.requiresSex;
}

Json AlgorithmCatalog::toJson() const {
    Json algorithms = Json::array();
    for (const AlgorithmDefinition& definition : entries_->definitions) {
        Json parameters = definition.toJson();
        parameters.erase("framework");
        parameters.erase("description");
        Json entry{{"name", definition.name},
                   {"description", definition.getDescription()},
                   {"inDelphix", definition.isInDelphix()},
                   {"framework", definition.framework->name},
                   {"parameters", std::move(parameters)}};
        entry.update(serializeTraits(resolve(definition).traits));
        algorithms.push_back(std::move(entry));
    }
    Json frameworkArray = Json::array();
    for (const Framework& framework : getFrameworks()) {
        Json parameters = Json::array();
        for (const Parameter& parameter : framework.parameters)
            parameters.push_back(parameter.toJson());
        frameworkArray.push_back({{"name", framework.name},
                                  {"description", framework.description.translated()},
                                  {"parameters", std::move(parameters)}});
    }
    return {{"algorithms", std::move(algorithms)}, {"frameworks", std::move(frameworkArray)}};
}

} // namespace mw
