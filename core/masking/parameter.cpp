#include "core/masking/parameter.h"

#include "core/text/ascii.h"
#include "core/text/unicode.h"

#include <nlohmann/json.hpp>

#include <cmath>

namespace mw {
namespace {

using Type = Parameter::Type;

std::optional<ParameterValue> parseParameterValue(const Parameter& parameter, const Json& json) {
    switch (parameter.type) {
    case Type::Count:
    case Type::Number: {
        const double number = json.is_number() ? json.get<double>() : NAN;
        const bool isValid = number >= parameter.minimum && number <= parameter.maximum &&
                             (parameter.type == Type::Number || number == std::floor(number));
        return isValid ? std::optional<ParameterValue>(number) : std::nullopt;
    }
    case Type::Values:
    case Type::Words:
    case Type::Algorithms:
        return (json.empty() && parameter.type != Type::Words) || !isListOfStrings(json)
                   ? std::nullopt
                   : std::optional<ParameterValue>(json.get<std::vector<std::string>>());
    default:
        if (!json.is_string() ||
            (parameter.type == Type::Choice && std::ranges::count(parameter.choices, json.get<std::string>()) == 0))
            return std::nullopt;
        return json.get<std::string>();
    }
}

Message describeExpectedValue(const Parameter& parameter) {
    const std::string minimum = serializeParameterValue(parameter.minimum).dump();
    const std::string maximum = serializeParameterValue(parameter.maximum).dump();
    switch (parameter.type) {
    case Type::Choice:
        return {MessageTemplate::tr("one of %1"), formatQuotedList(parameter.choices)};
    case Type::Count:
        return {MessageTemplate::tr("a whole number from %1 to %2"), minimum, maximum};
    case Type::Number:
        return {MessageTemplate::tr("a number from %1 to %2"), minimum, maximum};
    case Type::Values:
    case Type::Algorithms:
        return MessageTemplate::tr("a list of at least one string");
    case Type::Words:
        return MessageTemplate::tr("a list of strings");
    default:
        return MessageTemplate::tr("a string");
    }
}

} // namespace

bool isFormula(std::string_view text) {
    text = trimSpaces(text);
    return text.size() > 1 && isOneOf(text[0], "=+-@") &&
           (!isOneOf(text[0], "+-") || text.find_first_not_of("0123456789.", 1) != std::string_view::npos);
}

Message formatQuotedList(const std::vector<std::string>& names) {
    std::vector<Message> all;
    for (const std::string& name : names)
        all.emplace_back(quoteName(name));
    return Message::join(std::move(all), ", ", 40);
}

Json serializeParameterValue(const ParameterValue& value) {
    if (const auto* number = std::get_if<double>(&value); number != nullptr && *number == std::floor(*number))
        return static_cast<std::int64_t>(*number);
    return std::visit([](const auto& alternative) { return Json(alternative); }, value);
}

Result<ParameterValue> Parameter::parseValue(const std::string& algorithm, const Json& json) const {
    const std::optional<ParameterValue> value = json.is_null() ? defaultValue : parseParameterValue(*this, json);
    if (!value)
        return makeError(ErrorCode::AlgorithmParameter, MessageTemplate::tr("Algorithm %1: parameter %2 must be %3."),
                         quoteName(algorithm), quoteName(name), describeExpectedValue(*this));
    if (type != Type::Value && type != Type::Values)
        return *value;
    const auto outputTexts =
        type == Type::Value ? std::vector{std::get<std::string>(*value)} : std::get<std::vector<std::string>>(*value);
    if (const auto formula = std::ranges::find_if(outputTexts, isFormula); formula != outputTexts.end()) {
        return makeError(
            ErrorCode::AlgorithmFormula,
            MessageTemplate::tr(
                "Value %1 of the algorithm %2 starts with =, +, - or @, so a spreadsheet would run it as a formula."),
            formula - outputTexts.begin() + 1, quoteName(algorithm));
    }
    return *value;
}

Json Parameter::toJson() const {
    constexpr std::array typeNames{"choice", "integer", "number",    "text",      "text",
                                   "list",   "list",    "algorithm", "algorithms"};
    Json json{{"name", name},
              {"type", typeNames.at(static_cast<std::size_t>(type))},
              {"description", description.translated()}};
    if (defaultValue)
        json["default"] = serializeParameterValue(*defaultValue);
    if (type == Type::Choice)
        json["choices"] = choices;
    if (type == Type::Count || type == Type::Number)
        json["range"] = {serializeParameterValue(minimum), serializeParameterValue(maximum)};
    return json;
}

} // namespace mw
