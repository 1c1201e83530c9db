#include "core/masking/algorithm_definition.h"

#include "core/crypto/key_labels.h"

#include <nlohmann/json.hpp>

namespace mw {

Result<AlgorithmDefinition> AlgorithmDefinition::fromJson(const std::string& name, const Json& json) {
    const auto getString = [&](const char* key) {
        return json.contains(key) && json[key].is_string() ? json[key].get<std::string>() : "";
    };
    const auto framework = std::ranges::find(getFrameworks(), getString("framework"), &Framework::name);
    if (framework == getFrameworks().end()) {
        std::vector<std::string> names;
        for (const Framework& known : getFrameworks())
            names.push_back(known.name);
        return makeError(ErrorCode::AlgorithmFramework,
                         MessageTemplate::tr("The algorithm %1 needs a \"framework\", which is one of %2."),
                         quoteName(name), formatQuotedList(names));
    }
    AlgorithmDefinition definition{
        name, &*framework, {}, getString("description"), std::string(key_label::customPrefix) + name};
    for (const Parameter& parameter : framework->parameters) {
        ParameterValue value = MW_TRY(parameter.parseValue(name, json.value(parameter.name, Json())));
        definition.parameters.emplace(parameter.name, std::move(value));
    }
    for (const auto& item : json.items()) {
        if (item.key() != "framework" && item.key() != "description" && !definition.parameters.contains(item.key())) {
            return makeError(
                ErrorCode::AlgorithmParameter,
                MessageTemplate::tr("Algorithm %1 has the parameter %2, which its framework does not accept."),
                quoteName(name), quoteName(item.key()));
        }
    }
    if (const Status validation =
            framework->validate != nullptr ? framework->validate(definition.parameters) : Status();
        !validation)
        return makeError(ErrorCode::AlgorithmParameter, MessageTemplate::tr("Algorithm %1 is invalid. %2"),
                         quoteName(name), validation.error().message);
    definition.traits = framework->computeTraits(definition.parameters);
    return definition;
}

Json AlgorithmDefinition::toJson() const {
    Json json{{"framework", framework->name}};
    for (const Parameter& parameter : framework->parameters)
        json[parameter.name] = serializeParameterValue(parameters.at(parameter.name));
    if (!description.empty())
        json["description"] = description;
    return json;
}

std::vector<std::string> AlgorithmDefinition::getReferencedNames() const {
    std::vector<std::string> names;
    for (const Parameter& parameter : framework->parameters) {
        if (parameter.type == Parameter::Type::Algorithm)
            names.push_back(parameters.getText(parameter.name.c_str()));
        else if (parameter.type == Parameter::Type::Algorithms)
            std::ranges::copy(parameters.getList(parameter.name.c_str()), std::back_inserter(names));
    }
    std::erase_if(names, [](const std::string& other) { return other.empty() || other == "keep"; });
    return names;
}

} // namespace mw
