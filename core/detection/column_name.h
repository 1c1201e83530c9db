#pragma once

#include "core/detection/recognizer.h"

#include <map>
#include <span>
#include <unordered_map>

namespace mw {

/// The result of analyzing a column or table name.
struct NameAnalysis {
    enum class Support : std::uint8_t { None, Hint, Explicit };
    struct Mention {
        const Recognizer* recognizer;
        Support support;
        std::string phrase;
    };

    std::vector<std::string> words;
    std::vector<Mention> mentions;
    std::string qualifierWord; ///< A word such as "type" or "verified", which marks the column as metadata.
    std::string objectWord;    ///< A word such as "product" or "version".
    std::string personWord;    ///< A word such as "customer".
    bool hasOtherWord = false; ///< Whether it has a dictionary word outside `mentions`.
    bool isMeaningful = false; ///< False for names such as "c3", "field_7" and "value".

    [[nodiscard]] const Mention* findMention(const Recognizer& recognizer) const;
};

/// Matches English and Spanish names against the recognizers' column names and hints. Accepts camel case, snake case,
/// uppercase and concatenated words. Immutable and thread-safe.
class NameAnalyzer {
public:
    /// The elements of `recognizers` must outlive this object.
    explicit NameAnalyzer(std::span<const Recognizer* const> recognizers);

    [[nodiscard]] NameAnalysis analyze(std::string_view name) const;

    /// Splits `name` into folded words, without digits and stop words.
    static std::vector<std::string> splitWords(std::string_view name);

private:
    using PhraseMatches = std::vector<std::pair<const Recognizer*, NameAnalysis::Support>>;

    [[nodiscard]] const PhraseMatches* findPhrase(std::string_view phrase) const;
    /// Matches an `abbreviation` that omits the vowels or the end of a known phrase.
    [[nodiscard]] PhraseMatches matchAbbreviation(std::string_view abbreviation) const;
    [[nodiscard]] PhraseMatches matchWords(std::span<const std::string> words) const;
    [[nodiscard]] bool isKnownWord(std::string_view word) const;
    void splitCompoundWord(std::string_view word, std::vector<std::string>& words) const;

    std::map<std::string_view, PhraseMatches> phrases_;
    std::unordered_multimap<std::string, std::string_view> skeletons_;
};

} // namespace mw
