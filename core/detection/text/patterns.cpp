#include "core/detection/text/patterns.h"

#include "core/detection/attached_label.h"
#include "core/detection/email.h"
#include "core/detection/leak_scanner.h"
#include "core/detection/text/pattern_table.h"
#include "core/text/ascii.h"
#include "core/text/unicode.h"

#include <re2/re2.h>
#include <re2/set.h>

#include <functional>
#include <optional>
#include <set>

namespace mw {
namespace {

RE2::Options makeLatin1Options() {
    RE2::Options options(RE2::Latin1);
    options.set_longest_match(true);
    options.set_max_mem(std::int64_t{96} << 20);
    return options;
}

std::string buildPatternAlternation() {
    std::set<std::string_view> expressions;
    for (const TextPattern& pattern : getTextPatterns())
        expressions.insert(pattern.expression);
    std::string all;
    for (const std::string_view expression : expressions)
        all.append(all.empty() ? "" : "|").append(expression);
    return all;
}

/// The last few words before a match. They stop at a long number, which earlier words describe instead.
class PrecedingWords {
public:
    PrecedingWords(std::string_view text, std::size_t end) {
        constexpr std::size_t lookBehindBytes = 40;
        std::size_t begin = end;
        for (std::size_t digits = 0; begin > 0 && end - begin < lookBehindBytes && digits < 5 && count_ < 2;) {
            const char c = text[--begin];
            digits += isDigit(c) ? 1 : 0;
            count_ += c == '\n' ? 1 : 0;
        }
        begin =
            begin == 0 ? 0 : skipWhile(text.substr(0, end), begin, [](char c) { return isAlnum(c) || isNonAscii(c); });
        const std::string_view folded = fold(text.substr(begin, end - begin), storage_);
        count_ = 0;
        for (std::size_t offset = folded.size(); offset > 0 && count_ < words_.size();) {
            const std::size_t last = offset;
            while (offset > 0 && isLower(folded[offset - 1]))
                --offset;
            if (offset < last)
                words_.at(count_++) = folded.substr(offset, last - offset);
            offset -= offset > 0 ? 1 : 0;
        }
    }

    /// Returns the number of words between the match and the nearest word in `list`, or `maxDistance` if there is none.
    [[nodiscard]] std::size_t findDistance(std::string_view list) const {
        for (std::size_t i = 0; i < count_ && !list.empty(); ++i) {
            if (isInWordList(words_.at(i), list))
                return i;
        }
        return maxDistance;
    }
    static constexpr std::size_t maxDistance = 5;

private:
    std::string storage_;
    std::array<std::string_view, maxDistance> words_; ///< The nearest first.
    std::size_t count_ = 0;
};

/// Returns the first position at or after `offset` where a pattern could start.
std::size_t findNextStart(std::string_view text, std::size_t offset) {
    while (offset < text.size()) {
        const char c = text[offset];
        if (isAlnum(c)) {
            const std::size_t lettersEnd = skipWhile(text, offset, isAlpha);
            if (!isAlnum(charAt(text, offset - 1))) {
                offset = skipAttachedLabel(text, offset, lettersEnd);
                if (lettersEnd == offset ? isDigit(charAt(text, offset)) : mayStartPattern(text, offset, lettersEnd))
                    return offset;
            }
            offset = skipWhile(text, lettersEnd, isAlnum);
        } else if (c != ' ' && isOneOf(c, "(+-@$") && (c == '@' || c == '$' || !isAlpha(charAt(text, offset + 1)))) {
            return offset;
        } else {
            ++offset;
        }
    }
    return offset;
}

// Compiled lazily: each takes milliseconds, and many short jobs need neither.
const RE2& getCombinedPattern() {
    static const RE2 combined(buildPatternAlternation(), makeLatin1Options());
    return combined;
}

const RE2::Set& getPatternSet() {
    static const RE2::Set patternSet = [] {
        RE2::Set set(makeLatin1Options(), RE2::ANCHOR_BOTH);
        for (const TextPattern& pattern : getTextPatterns())
            set.Add({pattern.expression.data(), pattern.expression.size()}, nullptr);
        set.Compile();
        return set;
    }();
    return patternSet;
}

std::optional<TextFinding> scoreMatch(std::string_view text, std::size_t begin, std::size_t end,
                                      const PrecedingWords& precedingWords) {
    thread_local std::vector<int> matching;
    thread_local std::string code;
    const std::string_view match = text.substr(begin, end - begin);
    if (!getPatternSet().Match({match.data(), match.size()}, &matching))
        return std::nullopt;
    std::ranges::sort(matching);
    code.clear();
    for (const char c : match)
        code.append(isAlnum(c) ? 1 : 0, toUpper(c));
    // A preceding word such as "order" lowers a number's score, unless its base score is high or a context word is
    // nearer.
    const std::size_t negativeContextDistance =
        isAlpha(match[0]) && code.size() < match.size()
            ? PrecedingWords::maxDistance
            : precedingWords.findDistance("order invoice ticket deal ref reference po part sku "
                                          "tracking case serial version v build release batch lot "
                                          "pedido factura albaran referencia expediente incidencia");
    std::optional<TextFinding> best;
    for (const int index : matching) {
        const TextPattern& pattern = getTextPatterns()[index];
        if (pattern.validate != nullptr && !pattern.validate(match, code))
            continue;
        const bool hasNegativeContext = negativeContextDistance < 2 && pattern.baseScore < 0.85F;
        const float score = precedingWords.findDistance(pattern.contextWords) < negativeContextDistance
                                ? pattern.contextScore
                                : pattern.baseScore * (hasNegativeContext ? 0.2F : 1);
        const std::string_view part =
            score > 0 && pattern.extractValue != nullptr ? pattern.extractValue(match) : match;
        if (score > (best ? best->score : 0) && !part.empty()) {
            const auto first = static_cast<std::uint32_t>(part.data() - text.data());
            best = {first, first + static_cast<std::uint32_t>(part.size()), pattern.category, score, true};
        }
    }
    return best;
}

/// The match may extend into the next number, so it is also scored without its trailing groups.
std::optional<TextFinding> scoreMatchPrefixes(std::string_view text, std::size_t begin, std::size_t end) {
    constexpr std::size_t minLength = 3;
    if (end - begin < minLength || (text[begin] == '@' && isAlnum(charAt(text, begin - 1))))
        return std::nullopt;
    const PrecedingWords precedingWords(text, begin);
    std::optional<TextFinding> best;
    for (std::size_t attempt = 0; attempt < 6 && end >= begin + minLength && end <= text.size(); ++attempt) {
        const auto found = isAlnum(charAt(text, end)) ? std::nullopt : scoreMatch(text, begin, end, precedingWords);
        if (found && (!best || found->score > best->score + 0.15F))
            best = found;
        if (best && best->score >= 0.8F)
            break;
        end = text.substr(0, end).substr(begin).find_last_of(" /");
        end += end == std::string_view::npos ? 0 : begin;
    }
    return best;
}

void findTablePatterns(std::string_view text, std::vector<TextFinding>& findings) {
    re2::StringPiece match;
    for (std::size_t offset = findNextStart(text, 0); offset < text.size(); offset = findNextStart(text, offset)) {
        const std::size_t begin = offset;
        const bool matches =
            getCombinedPattern().Match({text.data(), text.size()}, begin, text.size(), RE2::ANCHOR_START, &match, 1);
        const std::optional<TextFinding> found =
            matches ? scoreMatchPrefixes(text, begin, begin + match.size()) : std::nullopt;
        if (found)
            findings.push_back(*found);
        // Do not resume inside a rejected number, whose trailing groups could match as a shorter one.
        const bool isNumber = matches && isDigit(text[begin]);
        offset = found ? found->end : skipWhile(text, begin + 1, [&](char c) {
            return isNumber ? isAlnum(c) || c == '-' || c == '.' : isAlpha(c) && isAlpha(text[begin]);
        });
    }
}

/// Returns the probability that the alphanumeric `word` at `begin` is a password or a user name, from its format and
/// the preceding words.
float scoreSecret(std::string_view text, std::size_t begin, std::string_view word) {
    const auto has = [&](auto test) { return std::ranges::any_of(word, test); };
    const auto isSymbol = [](char c) { return isOneOf(c, "!@#$%&*?^+"); };
    if (word.size() < 6 || word.size() > 64 || !has(isAlpha) || has([](char c) { return isOneOf(c, "/:.,"); }))
        return 0;
    // An uppercase word is often a code, unless the preceding text is uppercase too.
    const bool isCode =
        !has(isLower) &&
        std::ranges::any_of(text.substr(0, begin).substr(begin - std::min<std::size_t>(begin, 12)), isLower);
    if (isCode || std::ranges::count(word, '-') > 3)
        return 0;
    const PrecedingWords precedingWords(text, begin);
    if (precedingWords.findDistance(
            "password passwd pwd pass passphrase secret credentials login username user clave contrasena "
            "usuario") < PrecedingWords::maxDistance)
        return 0.7F;
    if (isLower(word[0]) && !has(isUpper) && precedingWords.findDistance("account acct handle cuenta") < 2)
        return 0.5F;
    return word.size() >= 8 && has(isLower) && has(isUpper) && has(isSymbol) && !isSymbol(word[0]) ? 0.35F : 0;
}

void findSecrets(std::string_view text, std::vector<TextFinding>& findings) {
    const auto isInWord = [](char c) { return static_cast<unsigned char>(c) > ' ' && !isOneOf(c, "\"'()[]{};<>"); };
    const auto nextDigit = [&](std::size_t from) { return skipWhile(text, from, std::not_fn(isDigit)); };
    for (std::size_t end = nextDigit(0); end < text.size(); end = nextDigit(end)) {
        std::size_t begin = end;
        while (begin > 0 && isInWord(text[begin - 1]))
            --begin;
        end = skipWhile(text, end, isInWord);
        std::string_view word = text.substr(begin, end - begin);
        word = word.substr(0, word.find_last_not_of(".,:") + 1);
        if (const float score = scoreSecret(text, begin, word); score > 0)
            findings.push_back({static_cast<std::uint32_t>(begin), static_cast<std::uint32_t>(begin + word.size()),
                                "CREDENTIAL", score, true});
    }
}

} // namespace

void findPatterns(std::string_view text, std::vector<TextFinding>& findings) {
    findTablePatterns(text, findings);
    findSecrets(text, findings);
    // Redaction must cover every number that `LeakScanner` would reject in a kept column.
    for (const auto& [identifier, number] : findValidatedNumbers(text)) {
        const auto begin = static_cast<std::uint32_t>(number.data() - text.data());
        findings.push_back(
            {begin, begin + static_cast<std::uint32_t>(number.size()), getRecognizer(identifier).category, 0.8F, true});
    }
    for (std::string_view address = findEmailAddress(text); !address.empty();
         address = findEmailAddress({address.end(), text.end()})) {
        const auto begin = static_cast<std::uint32_t>(address.data() - text.data());
        findings.push_back({begin + (isEscapeLetter(text, begin) ? 1 : 0),
                            begin + static_cast<std::uint32_t>(address.size()), "EMAIL_ADDRESS", 0.99F, true});
    }
}

} // namespace mw
