#include "core/detection/recognizer.h"

#include "core/detection/recognizers/recognizers.h"

namespace mw {

const std::vector<Recognizer>& getBuiltInRecognizers() {
    static const std::vector<Recognizer> recognizers = [] {
        std::vector<Recognizer> all;
        for (const auto group : {createPersonRecognizers, createIdentifierRecognizers, createContactRecognizers,
                                 createLocationRecognizers, createCredentialRecognizers, createAttributeRecognizers}) {
            for (Recognizer& recognizer : group())
                all.push_back(std::move(recognizer));
        }
        return all;
    }();
    return recognizers;
}

const SuggestedAlgorithms* findSuggestedAlgorithms(std::string_view id) {
    // `Profiler` classifies a column of nested values from its members, without a recognizer.
    static constexpr SuggestedAlgorithms nestedValues{"Null Secure Lookup", "Null Secure Lookup"};
    if (id == "json")
        return &nestedValues;
    static constexpr SuggestedAlgorithms derivedValues{"Null Secure Lookup,mw:Empty Value", "Null Secure Lookup"};
    if (id == "derived")
        return &derivedValues;
    for (const Recognizer& recognizer : getBuiltInRecognizers()) {
        if (recognizer.id == id && !recognizer.suggestions.maskwright.empty())
            return &recognizer.suggestions;
        for (const SuggestionVariant& variant : recognizer.suggestionVariants) {
            if (variant.id == id)
                return &variant.suggestions;
        }
    }
    return nullptr;
}

} // namespace mw
