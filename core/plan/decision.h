#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <string>
#include <utility>
#include <vector>

namespace mw {

/// The user's decision for one column.
struct Decision {
    enum class Action : std::uint8_t {
        Undecided,
        Keep,       ///< The job fails if the column is classified as personal, or contains an identifier.
        KeepAnyway, ///< Kept regardless of findings.
        Mask
    };

    Action action = Action::Undecided;
    std::string algorithm; ///< The canonical name.
    std::string dateFormat;
    /// Additional algorithm settings, by their plan keys: `category`, `part`, `address`, `sexColumn` and `sameAs`.
    std::map<std::string, std::string, std::less<>> settings;
    int thresholdPercent = 0; ///< Overrides a free-text algorithm's threshold unless 0.

    bool operator==(const Decision&) const = default;

    static Decision createMask(std::string name) { return {Action::Mask, std::move(name)}; }
    /// Keeps a column whatever its classification. The job still fails if the column contains an identifier.
    static Decision createReviewedKeep() { return {.action = Action::Keep, .settings = {{"reviewed", ""}}}; }
    [[nodiscard]] bool isReviewedKeep() const { return action == Action::Keep && settings.contains("reviewed"); }
    [[nodiscard]] bool isDecided() const { return action != Action::Undecided; }
    [[nodiscard]] bool masks() const { return action == Action::Mask; }
    /// Returns the text used in plans and reports: the algorithm name, or else the action.
    [[nodiscard]] std::string displayName() const {
        return std::array<std::string, 4>{"undecided", "keep", "keep-anyway", algorithm}.at(std::to_underlying(action));
    }
    [[nodiscard]] std::string getSetting(std::string_view name) const {
        const auto found = settings.find(name);
        return found == settings.end() ? "" : found->second;
    }
};

/// The platform that will run the decisions. It determines which algorithms are suggested and offered.
enum class TargetPlatform : std::uint8_t { Maskwright, Delphix };

/// A decision for every column that matches `name`.
struct ColumnRule {
    std::string name;
    Decision decision;

    bool operator==(const ColumnRule&) const = default;
};

using ColumnRules = std::vector<ColumnRule>;

} // namespace mw
