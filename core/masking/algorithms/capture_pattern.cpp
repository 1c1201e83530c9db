#include "core/masking/algorithms/capture_pattern.h"

#include <re2/re2.h>

#include <map>
#include <utility>

namespace mw {
namespace {

/// Offsets are into the original pattern.
struct PatternGroup {
    std::size_t begin = 0;
    std::size_t end = 0;
    std::size_t quantifierEnd = 0;
    std::optional<std::size_t> parent;
    bool isCapture = false;
    bool containsCapture = false;
    bool isRepeated = false;
    std::string flags; ///< Flag groups such as `(?i)` between `end` and `quantifierEnd`.
};

/// Consumes the rest of a character class after its `[`. A leading `]` is a literal, and so is a `[` that ends a range.
void consumeCharacterClass(re2::StringPiece& rest) {
    static const std::string escape = R"(\\x\{[[:xdigit:]]+\}|\\x[[:xdigit:]]{2}|\\[0-7]{1,3}|\\.)";
    static const RE2 item(R"((?s)\[:\^?[a-z]+:\]|\\[pP](?:\{[^}]*\}|.)|\\[dDsSwW]|(?:)" + escape +
                          "|.)(?:-(?:" + escape + R"(|[^\]]))?)");
    if (rest.starts_with("^"))
        rest.remove_prefix(1);
    while (RE2::Consume(&rest, item) && !rest.starts_with("]")) {
    }
    rest.remove_prefix(rest.empty() ? 0 : 1);
}

/// Reads the quantifiers after `group`. RE2 allows flag groups and `\Q\E` before each.
void readQuantifiers(const std::string& pattern, PatternGroup& group) {
    static const RE2 quantifier(
        R"(((?:\(\?[-a-zA-Z]*\)|\\Q\\E)*)([*+?]|\{(?:0|[1-9]\d{0,3})(?:,(?:0|[1-9]\d{0,3})?)?\})\??)");
    re2::StringPiece rest = re2::StringPiece(pattern).substr(group.end);
    std::string flags;
    for (std::string symbol; RE2::Consume(&rest, quantifier, &flags, &symbol);) {
        group.flags += flags;
        group.isRepeated |= symbol != "?";
    }
    group.quantifierEnd = pattern.size() - rest.size();
}

/// Returns the groups of the valid `pattern`, in the order of their opening parentheses.
std::vector<PatternGroup> parseGroups(const std::string& pattern) {
    static const RE2 token(R"((?s)\\Q.*?(?:\\E|$)|\\.|\(\?[-a-zA-Z]*[:)]|.)");
    std::vector<PatternGroup> groups;
    std::optional<std::size_t> current;
    re2::StringPiece rest(pattern);
    for (std::size_t begin = 0; RE2::Consume(&rest, token); begin = pattern.size() - rest.size()) {
        const std::size_t end = pattern.size() - rest.size();
        const std::string_view text = std::string_view(pattern).substr(begin, end - begin);
        if (text == "[") {
            consumeCharacterClass(rest);
        } else if (text.starts_with('(') && !text.ends_with(')')) {
            groups.push_back({.begin = begin, .parent = current, .isCapture = text == "("});
            current = groups.size() - 1;
        } else if (text == ")" && current) {
            PatternGroup& group = groups[*current];
            group.end = end;
            readQuantifiers(pattern, group);
            current = group.parent;
            if (current)
                groups[*current].containsCapture |= group.isCapture || group.containsCapture;
        }
    }
    return groups;
}

bool hasGroupCount(const std::string& pattern, std::size_t expectedCount) {
    return std::cmp_equal(RE2(pattern, RE2::Quiet).NumberOfCapturingGroups(), expectedCount);
}

} // namespace

std::optional<CapturePattern> CapturePattern::rewrite(const std::string& original) {
    CapturePattern result;
    std::multimap<std::size_t, std::string> insertions;
    std::vector<std::vector<Repetition>> repetitionsByGroup;
    for (const PatternGroup& group : parseGroups(original)) {
        std::vector<Repetition> repetitions =
            group.parent ? repetitionsByGroup[*group.parent] : std::vector<Repetition>();
        const std::size_t firstIndex = result.groupCount + 1;
        if (group.isCapture)
            result.captures.push_back({firstIndex, repetitions});
        if (group.isRepeated && (group.isCapture || group.containsCapture)) {
            // G+ becomes ((G)+). Flags are repeated, since the new group ends their scope.
            insertions.emplace(group.begin, "((");
            insertions.emplace(group.end, ")");
            insertions.emplace(group.quantifierEnd, ")" + group.flags);
            repetitions.push_back({firstIndex, firstIndex + 1});
            result.groupCount += 2;
        }
        result.groupCount += group.isCapture ? 1 : 0;
        repetitionsByGroup.push_back(std::move(repetitions));
    }
    std::size_t copied = 0;
    for (const auto& [offset, text] : insertions) {
        result.pattern += original.substr(copied, offset - copied) + text;
        copied = offset;
    }
    result.pattern += original.substr(copied);
    if (!hasGroupCount(original, result.captures.size()) || !hasGroupCount(result.pattern, result.groupCount))
        return std::nullopt;
    return result;
}

} // namespace mw
