#pragma once

#include "core/detection/detection_rules.h"
#include "core/detection/text/phrase_matcher.h"
#include "core/detection/text/text_finding.h"

#include <memory>

namespace re2 {
class RE2;
}

namespace mw {

/// Favors recall, because a false negative does more harm than a false positive.
constexpr double defaultTextThreshold = 0.25;

struct TextOptions {
    Language language = Language::English;
    double threshold = defaultTextThreshold;
    std::vector<std::string> categories; ///< Empty for all.
    DetectionRules rules;
};

/// Finds personal data in free text with patterns, the tagger and the user's custom classifiers. Immutable and
/// thread-safe.
class TextDetector {
public:
    static Result<std::shared_ptr<const TextDetector>> create(TextOptions options);
    /// Whether `text` has no null byte.
    static bool isText(std::string_view text) { return !text.contains('\0'); }

    /// Replaces `findings` with those in `text`, sorted and without overlaps, and `tokens` with its tokens.
    void find(std::string_view text, std::vector<Token>& tokens, std::vector<TextFinding>& findings) const;
    [[nodiscard]] std::vector<TextFinding> find(std::string_view text) const;

private:
    explicit TextDetector(TextOptions options);

    void findWithoutNormalizing(std::string_view text, std::vector<Token>& tokens,
                                std::vector<TextFinding>& findings) const;
    void findCustom(std::string_view text, std::span<const Token> tokens, std::vector<TextFinding>& findings) const;
    void removeAllowed(std::string_view text, std::span<const Token> tokens, std::vector<TextFinding>& findings) const;

    TextOptions options_;
    AllowList allowList_;
    PhraseMatcher allowedPhrases_;
    PhraseMatcher customWords_; ///< Tagged with their category's index.
    std::vector<std::pair<std::shared_ptr<const re2::RE2>, std::string_view>> customPatterns_;
};

/// Merges overlapping `findings` into one that covers them all and has the category of the highest score. Pattern
/// matches get a bonus over the tagger's.
void mergeOverlaps(std::vector<TextFinding>& findings);

} // namespace mw
