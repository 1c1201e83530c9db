#pragma once

#include "core/common/result.h"
#include "core/detection/recognizer.h"

#include <unordered_set>

namespace mw {

/// A user-defined category, with the rules that detect it.
struct CustomClassifier {
    std::string name;
    std::vector<std::string> headerWords;
    std::string pattern;            ///< RE2 syntax. Matches a whole value, or whole words in one.
    std::vector<std::string> words; ///< Matched as whole words, ignoring case, accents and punctuation.
    std::string algorithm;          ///< Empty for the generic algorithm.

    auto operator<=>(const CustomClassifier&) const = default;
    /// Fails if `name` is empty or built in, if `pattern` is invalid, or if there is no rule to match.
    [[nodiscard]] Result<Recognizer> toRecognizer() const;
};

/// The user's detection settings, as stored in a plan.
struct DetectionRules {
    std::vector<CustomClassifier> categories;
    std::vector<std::string> allowList; ///< Values that are not personal, such as a company e-mail address.

    auto operator<=>(const DetectionRules&) const = default;
};

/// Matches values ignoring case and accents. An entry such as `@example.com` allows every address at that domain.
class AllowList {
public:
    explicit AllowList(const std::vector<std::string>& entries);
    [[nodiscard]] bool allows(std::string_view value) const;

private:
    std::unordered_set<std::string> entries_;
};

} // namespace mw
