#pragma once

#include "core/detection/category.h"

#include <optional>

namespace mw {

/// The classification of a column, with its evidence. It contains no value from the column.
struct Finding {
    double confidence = 0;                  ///< The probability that the column contains personal data.
    std::optional<Category> category;       ///< Also set for a date that is not personal.
    std::vector<Category> nestedCategories; ///< Other categories found in its free text or JSON.
    std::string kind;                       ///< The recognizer's `id`, or "json", "attributes", "opaque" or "derived".
    Message label;
    std::string algorithm; ///< The algorithm that a custom classifier specifies, if any.
    std::vector<Message> evidence;

    [[nodiscard]] bool isPersonal() const { return confidence >= 0.5; }
    /// Rounded down, so that a non-personal column never shows 50%.
    [[nodiscard]] int percent() const { return static_cast<int>((100 * confidence) + 1e-9); }
    /// The confidence in the stated classification, personal or not, from 50 to 100. For display only: JSON has
    /// `percent`.
    [[nodiscard]] int getClassificationPercent() const { return isPersonal() ? percent() : 100 - percent(); }
    /// Returns `PII` and the category labels, or nothing for a non-personal column.
    [[nodiscard]] std::vector<std::string> tags() const {
        if (!isPersonal() || !category)
            return {};
        std::vector<std::string> all{"PII", category->label.render()};
        for (const Category& other : nestedCategories)
            all.push_back(other.label.render());
        return all;
    }
};

} // namespace mw
