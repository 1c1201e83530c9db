#pragma once

#include "core/masking/algorithm_names.h"
#include "core/masking/framework.h"

namespace mw {

/// A named algorithm: a framework and its parameter values. Represents both built-in and custom algorithms.
struct AlgorithmDefinition {
    std::string name; ///< The canonical spelling.
    const Framework* framework = nullptr;
    Parameters parameters;
    std::string description;
    std::string keyLabel; ///< The label from which its subkey is derived. Aliases share it.
    AlgorithmTraits traits;
    bool isBuiltIn = false;

    /// Parses `json`, such as `{"framework": "lookup", "values": […]}`, and validates it against the framework.
    static Result<AlgorithmDefinition> fromJson(const std::string& name, const Json& json);
    [[nodiscard]] Json toJson() const;

    /// Returns the translated description, or the framework's if `description` is empty.
    [[nodiscard]] std::string getDescription() const {
        if (description.empty())
            return framework->description.translated();
        return isBuiltIn ? MessageTemplate::tr(description.c_str()).translated() : description;
    }
    /// Whether it only declares a name that exists in the user's Delphix account.
    [[nodiscard]] bool isExternal() const { return framework->isExternal; }
    /// Whether an algorithm with this name exists in Delphix.
    [[nodiscard]] bool isInDelphix() const {
        return isBuiltIn ? !name.starts_with(algorithm_name::maskwrightPrefix) : isExternal();
    }
    /// Returns the names of the algorithms that its parameters reference.
    [[nodiscard]] std::vector<std::string> getReferencedNames() const;
};

} // namespace mw
