#pragma once

#include "core/detection/value_features.h"

#include <functional>
#include <span>

namespace mw {

/// How well a value matches a recognizer.
enum class MatchLevel : std::uint8_t {
    No,
    Unlikely, ///< Has the format but is a dictionary word. Sufficient only with an explicit column name.
    Possible,
    Valid ///< Is in a lexicon, passes its check, or has an unambiguous format.
};

/// How much valid values add to a candidate's score. Weights are log-odds.
struct EvidenceWeights {
    double baselineRate;   ///< The rate of valid values that non-personal columns reach by chance.
    double saturationRate; ///< The rate of valid values from which the full weight applies.
    double weightPerValue; ///< The weight of each distinct valid value.
    double maxWeight;
};

namespace weight_presets {
constexpr EvidenceWeights conclusive{0.02, 0.3, 8, 11};
constexpr EvidenceWeights checkDigit{0.45, 0.85, 2.2, 10};
constexpr EvidenceWeights shape{0.4, 0.8, 3, 8};
constexpr EvidenceWeights listed{0.25, 0.6, 2.4, 8};
/// Sufficient if the column name is meaningless, but not if it indicates something else.
constexpr EvidenceWeights suggestive{0.5, 0.85, 1.8, 5.2};
/// Sufficient only with a matching table context.
constexpr EvidenceWeights circumstantial{0.5, 0.85, 1.2, 3.6};
constexpr EvidenceWeights supporting{0.5, 0.9, 1, 2};
} // namespace weight_presets

/// The type of table context that raises a recognizer's score.
enum class ContextGroup : std::uint8_t { None, People, Addresses };

/// Which header fields a recognizer tests when a table is opened, to detect a first row that is data.
enum class HeaderCheck : std::uint8_t {
    None,
    UnknownName, ///< Those that contain no known column name.
    AddressLine  ///< Those with a leading digit or three words, because street addresses share words with column names.
};

/// The algorithms that a scan suggests for a column. Each member is a comma-separated list of algorithm names, in order
/// of preference, and views a string literal. If no listed algorithm accepts the sample, a generic one is suggested.
struct SuggestedAlgorithms {
    std::string_view maskwright;
    std::string_view delphix; ///< Used if the plan targets Delphix.
    std::string_view spanish; ///< If not empty, replaces `maskwright` for Spanish data.
};

/// The generic algorithm, which both target platforms have.
constexpr std::string_view genericAlgorithm = "CM Alpha-Numeric";

/// A special case of a recognizer that has other algorithms, such as "county" for "region". core/plan/suggestions.cpp
/// selects it by `id`, from the column's name and values.
struct SuggestionVariant {
    std::string_view id;
    SuggestedAlgorithms suggestions;
};

/// Recognizes one type of column content. To add one, append it to the list in one file of recognizers/.
struct Recognizer {
    std::string id;       ///< Stored as `Finding::kind`. Recognizers for different formats may share it.
    std::string category; ///< A `Category::code`.
    Message label;
    Message validValuesLabel; ///< Completes "8 of 10 values are …".
    /// Space-separated lists of column names, each folded and without inner spaces. `columnNames` identify the content;
    /// `columnNameHints` only suggest it.
    std::string columnNames;
    std::string columnNameHints;
    std::function<MatchLevel(const ValueFeatures&)> test;
    EvidenceWeights weights = weight_presets::supporting;
    ContextGroup contextGroup = ContextGroup::None;
    HeaderCheck headerCheck = HeaderCheck::None;
    bool checksMemberNames = false; ///< Whether a JSON member name that is a valid value prevents opening the table.
    std::string customAlgorithm;    ///< The algorithm that a custom classifier specifies.
    bool isPersonal = true;
    /// If not null, the distinct values must pass it as a set (for example, span many years) to count as evidence.
    bool (*testDistribution)(std::span<const ValueFeatures>) = nullptr;
    /// Empty for the generic algorithm. Of the recognizers that share an `id`, only the first declares these.
    SuggestedAlgorithms suggestions;
    std::vector<SuggestionVariant> suggestionVariants;
};

/// Returns all built-in recognizers. Of two with equal scores, the earlier takes precedence.
const std::vector<Recognizer>& getBuiltInRecognizers();

/// The algorithms declared for `id`, which is a `Finding::kind` or a `SuggestionVariant::id`; null if there are none.
const SuggestedAlgorithms* findSuggestedAlgorithms(std::string_view id);

constexpr MatchLevel toMatchLevel(bool isPossible, bool isValid) {
    if (!isPossible)
        return MatchLevel::No;
    return isValid ? MatchLevel::Valid : MatchLevel::Possible;
}

} // namespace mw
