#pragma once

#include "core/text/json.h"

#include <map>
#include <optional>
#include <variant>

namespace mw {

using ParameterValue = std::variant<std::string, double, std::vector<std::string>>;

/// The values of all of a framework's parameters, each of its declared type.
struct Parameters : std::map<std::string, ParameterValue, std::less<>> {
    [[nodiscard]] const std::string& getText(const char* name) const { return std::get<std::string>(at(name)); }
    [[nodiscard]] double getNumber(const char* name) const { return std::get<double>(at(name)); }
    [[nodiscard]] std::size_t getCount(const char* name) const { return static_cast<std::size_t>(getNumber(name)); }
    [[nodiscard]] const std::vector<std::string>& getList(const char* name) const {
        return std::get<std::vector<std::string>>(at(name));
    }
};

/// Declares a framework parameter. Validation, help text and editors derive from it.
struct Parameter {
    enum class Type : std::uint8_t {
        Choice,
        Count,
        Number,
        Pattern,
        Value, ///< Text that is written to the output.
        Values,
        Words,     ///< A possibly empty list that is never written to the output.
        Algorithm, ///< The name of another algorithm; empty for none.
        Algorithms ///< A list of algorithm names or `keep`.
    };

    std::string name;
    Type type;
    MessageTemplate title;
    MessageTemplate description;
    std::optional<ParameterValue> defaultValue; ///< Unset if the parameter is required.
    std::vector<std::string> choices;
    double minimum = 0;
    double maximum = 0;

    static Parameter createChoice(std::string name, MessageTemplate title, MessageTemplate description,
                                  std::vector<std::string> choices) {
        return {std::move(name), Type::Choice, title, description, choices.front(), std::move(choices)};
    }
    static Parameter createCount(std::string name, MessageTemplate title, MessageTemplate description,
                                 double defaultValue, double minimum, double maximum) {
        return {std::move(name), Type::Count, title, description, defaultValue, {}, minimum, maximum};
    }

    /// Validates and converts `json`, or returns the default if it is null. `algorithm` is named in errors.
    [[nodiscard]] Result<ParameterValue> parseValue(const std::string& algorithm, const Json& json) const;
    /// The declaration, for `algorithms --json`.
    [[nodiscard]] Json toJson() const;
};

Json serializeParameterValue(const ParameterValue& value);

/// Whether a spreadsheet would evaluate `getText` as a formula. False for a plain number or a lone sign.
bool isFormula(std::string_view text);

/// Formats `names` as a comma-separated list of quoted names.
Message formatQuotedList(const std::vector<std::string>& names);

} // namespace mw
