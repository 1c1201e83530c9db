#include "core/detection/text/text_detector.h"

#include "core/detection/text/patterns.h"
#include "core/detection/text/tagged_spans.h"
#include "core/text/ascii.h"
#include "core/text/normalized_text.h"

#include <re2/re2.h>

namespace mw {

void mergeOverlaps(std::vector<TextFinding>& findings) {
    std::ranges::sort(findings, {}, [](const TextFinding& finding) { return std::pair(finding.begin, finding.end); });
    const auto weight = [](const TextFinding& finding) { return finding.score + (finding.isPatternMatch ? 0.5F : 0); };
    std::size_t mergedCount = 0;
    for (const TextFinding& next : findings) {
        if (mergedCount == 0 || next.begin >= findings[mergedCount - 1].end) {
            findings[mergedCount++] = next;
            continue;
        }
        TextFinding& merged = findings[mergedCount - 1];
        const TextFinding& stronger = weight(next) > weight(merged) ? next : merged;
        merged = {merged.begin, std::max(merged.end, next.end), stronger.category, stronger.score,
                  stronger.isPatternMatch};
    }
    findings.resize(mergedCount);
}

TextDetector::TextDetector(TextOptions options) : options_(std::move(options)), allowList_(options_.rules.allowList) {
    for (const std::string& entry : options_.rules.allowList) {
        if (!entry.contains('@'))
            allowedPhrases_.add(entry, 0);
    }
    for (const CustomClassifier& category : options_.rules.categories) {
        for (const std::string& word : category.words)
            customWords_.add(word, static_cast<std::size_t>(&category - options_.rules.categories.data()));
        if (!category.pattern.empty())
            customPatterns_.emplace_back(std::make_shared<const RE2>(category.pattern, RE2::Quiet), category.name);
    }
    allowedPhrases_.sort();
    customWords_.sort();
}

Result<std::shared_ptr<const TextDetector>> TextDetector::create(TextOptions options) {
    for (const std::string& code : options.categories) {
        if (findBuiltInCategory(code) == nullptr &&
            std::ranges::count(options.rules.categories, code, &CustomClassifier::name) == 0)
            return makeError(
                ErrorCode::CategoryUnknown,
                MessageTemplate::tr("There is no category %1. Use a category code such as PERSON or EMAIL_ADDRESS."),
                quoteName(code));
    }
    return std::shared_ptr<const TextDetector>(new TextDetector(std::move(options)));
}

void TextDetector::findCustom(std::string_view text, std::span<const Token> tokens,
                              std::vector<TextFinding>& findings) const {
    std::vector<PhraseMatcher::Occurrence> words;
    customWords_.find(text, tokens, words);
    for (const auto& [begin, end, category] : words)
        findings.push_back({begin, end, options_.rules.categories[category].name, 1, true});
    for (const auto& [expression, category] : customPatterns_) {
        re2::StringPiece match;
        for (std::size_t offset = 0;
             offset < text.size() &&
             expression->Match({text.data(), text.size()}, offset, text.size(), RE2::UNANCHORED, &match, 1);) {
            const auto begin = static_cast<std::uint32_t>(match.data() - text.data());
            const auto end = static_cast<std::uint32_t>(begin + match.size());
            const auto splitsWord = [&](std::size_t boundary) {
                return isAlnum(charAt(text, boundary - 1)) && isAlnum(charAt(text, boundary));
            };
            if (end > begin && !splitsWord(begin) && !splitsWord(end))
                findings.push_back({begin, end, category, 1, true});
            offset = std::max(end, begin + 1);
        }
    }
}

void TextDetector::removeAllowed(std::string_view text, std::span<const Token> tokens,
                                 std::vector<TextFinding>& findings) const {
    std::vector<PhraseMatcher::Occurrence> allowed;
    allowedPhrases_.find(text, tokens, allowed);
    std::erase_if(findings, [&](const TextFinding& finding) {
        // Its brackets or its plus sign may lie outside the phrase.
        const std::size_t begin = skipWhile(text, finding.begin, [](char c) { return isOneOf(c, "(+@"); });
        const auto enclosing = std::ranges::upper_bound(allowed, begin, {}, &PhraseMatcher::Occurrence::end);
        return (enclosing != allowed.end() && enclosing->begin <= begin && finding.end <= enclosing->end) ||
               allowList_.allows(finding.slice(text));
    });
}

void TextDetector::findWithoutNormalizing(std::string_view text, std::vector<Token>& tokens,
                                          std::vector<TextFinding>& findings) const {
    const auto threshold = static_cast<float>(options_.threshold);
    findings.clear();
    tokenize(text, tokens);
    findPatterns(text, findings);
    std::erase_if(findings, [&](const TextFinding& finding) { return finding.score < threshold; });
    findTaggedSpans(text, tokens, options_.language, threshold, findings);
    findCustom(text, tokens, findings);
}

void TextDetector::find(std::string_view text, std::vector<Token>& tokens, std::vector<TextFinding>& findings) const {
    findWithoutNormalizing(text, tokens, findings);
    // Search both the original and the normalized text: an en dash read as a hyphen may join the groups of one number,
    // or merge two numbers.
    if (const std::optional<NormalizedText> normalized = NormalizedText::create(text)) {
        std::vector<Token> normalizedTokens;
        std::vector<TextFinding> normalizedFindings;
        findWithoutNormalizing(normalized->text(), normalizedTokens, normalizedFindings);
        for (const auto& [begin, end, category, score, isPatternMatch] : normalizedFindings)
            findings.push_back({normalized->toOriginalOffset(begin), normalized->toOriginalOffset(end), category, score,
                                isPatternMatch});
    }
    // Filter before merging, so that a requested category is not lost in an overlapping finding of another. Allowed
    // findings stay for the merge, so that their contents, such as the name in an e-mail address, are removed with
    // them.
    std::erase_if(findings, [&](const TextFinding& finding) {
        return !options_.categories.empty() && std::ranges::count(options_.categories, finding.category) == 0 &&
               !allowList_.allows(finding.slice(text));
    });
    mergeOverlaps(findings);
    removeAllowed(text, tokens, findings);
}

std::vector<TextFinding> TextDetector::find(std::string_view text) const {
    std::vector<Token> tokens;
    std::vector<TextFinding> findings;
    find(text, tokens, findings);
    return findings;
}

} // namespace mw
