#include "core/detection/identifiers/identifier_matcher.h"

#include "core/detection/identifiers/encoded_text.h"
#include "core/detection/lexicon.h"
#include "core/text/ascii.h"
#include "core/text/unicode.h"

#include <ranges>

namespace mw {
namespace {

constexpr int maxEncodingDepth = 3;

/// Sorts `matches`, and among overlapping ones keeps the first and longest.
void removeOverlaps(std::vector<IdentifierMatch>& matches) {
    std::ranges::stable_sort(matches, {}, [](const IdentifierMatch& match) {
        return std::tuple(match.edit.begin, UINT32_MAX - match.edit.end, match.isPersonWord);
    });
    std::size_t keptCount = 0;
    for (std::size_t index = 0; index < matches.size(); ++index) {
        IdentifierMatch* const previous = keptCount > 0 ? &matches[keptCount - 1] : nullptr;
        const bool overlaps = previous != nullptr && matches[index].edit.begin < previous->edit.end;
        if (!overlaps)
            std::swap(matches[keptCount++], matches[index]);
        else if (matches[index].edit.end - matches[index].edit.begin > previous->edit.end - previous->edit.begin &&
                 matches[index].strength >= previous->strength)
            std::swap(*previous, matches[index]);
        else
            previous->strength = std::max(previous->strength, matches[index].strength);
    }
    matches.resize(keptCount);
}

/// Returns the most conclusive of `matches`, with the range and the replacement of `edit`.
IdentifierMatch mergeMatches(const std::vector<IdentifierMatch>& matches, TextEdit edit) {
    IdentifierMatch merged = *std::ranges::max_element(matches, {}, [](const IdentifierMatch& match) {
        return std::tuple(match.strength, match.numberShape == 0, !match.isPersonWord);
    });
    merged.edit = std::move(edit);
    merged.isWholeText = false;
    return merged;
}

std::string applyMatches(std::string_view text, const std::vector<IdentifierMatch>& matches) {
    return applyTextEdits(text, {std::from_range, matches | std::views::transform(&IdentifierMatch::edit)});
}

/// Returns the digest of `maskedAddress` that has the length and the letter case of `match`, or an empty string.
std::string formatDigest(std::string_view match, std::string_view maskedAddress) {
    const std::array digests = computeEmailDigests(maskedAddress);
    const auto* const digest = std::ranges::find(digests, match.size(), &std::string::size);
    return digest == digests.end() || maskedAddress.empty() ? "" : convertLetterCase(*digest, detectLetterCase(match));
}

std::string encodeUtf16(std::string_view text, std::size_t size) {
    std::string bytes;
    for (const char c : resizeText(isAscii(text) ? std::string(text) : fold(text), (size + 1) / 2))
        bytes += {isNonAscii(c) ? '_' : c, '\0'};
    return bytes.substr(0, size);
}

} // namespace

PersonScope& IdentifierMatcher::getScope() {
    if (const auto bytes = std::exchange(unparsedScope_, std::nullopt))
        scope_.assign(*bytes, *index_);
    return scope_;
}

void IdentifierMatcher::addMatch(const IdentifierMatch& rated, std::size_t first, std::size_t last,
                                 std::string_view masked, Matches& matches) {
    const std::string_view text = keyText_.getText(first, last);
    if (rated.strength == MatchStrength::None || allowList_->allows(text))
        return;
    IdentifierMatch& match = matches.emplace_back(rated);
    match.edit = {keyText_.pieces()[first].begin, keyText_.pieces()[last].end};
    const IdentifierKind kind = schema_->sources[match.source].kind;
    const bool isDigest =
        kind == IdentifierKind::Email && first == last && text.size() >= 32 && std::ranges::all_of(text, isHex);
    match.isWholeText = first == 0 && last + 1 == keyText_.pieces().size() && !isDigest;
    if (!scramble_)
        return;
    match.edit.replacement = isDigest ? formatDigest(text, masked) : formatReplacement(text, masked, kind);
    if (match.edit.replacement.empty() || fold(match.edit.replacement) == fold(text))
        match.edit.replacement = scramble_(text);
}

void IdentifierMatcher::addCandidate(const KeyText::Candidate& candidate, Matches& matches) {
    const std::optional<IdentifierIndex::Entry> entry = index_->find(candidate.hash);
    if (!entry || entry->source >= schema_->sources.size())
        return;
    const auto [hash, first, last, digitCount] = candidate;
    const IdentifierKind kind = schema_->sources[entry->source].kind;
    IdentifierMatch match;
    match.source = static_cast<IdentifierSourceId>(entry->source);
    match.strength = rateMatch(keyText_, first, last, kind);
    match.numberShape = static_cast<std::uint8_t>((2 * digitCount) + (digitCount > 0 && last > first ? 1 : 0));
    // A skipped middle word may as well be another person's name.
    if (last == first + 2 && digitCount == 0 && keyText_.getKey(first + 1, first + 1).size() > 1 &&
        hashKey(keyText_.getKey(first, last)) != hash)
        match.strength = std::min(match.strength, MatchStrength::Weak);
    // Ordinary words are a name if they are that of the row's own person.
    if (match.strength != MatchStrength::Strong && last > first && kind <= IdentifierKind::FullName &&
        getScope().find(PersonScope::ItemType::Word, hashKey(keyText_.getKey(last, last))) != nullptr &&
        std::ranges::any_of(std::array{first, last},
                            [&](std::size_t piece) { return isInNameLists(keyText_.getKey(piece, piece)); }))
        match.strength = MatchStrength::Strong;
    // Most short numbers in a dense range of IDs match by chance.
    constexpr double maxReplacedDensity = 0.05;
    if (scramble_ && digitCount > 0 && digitCount < minLongNumberDigits &&
        index_->getNumberDensity(digitCount) > maxReplacedDensity)
        return;
    if (scramble_ && match.strength == MatchStrength::Strong)
        getScope().addOwner(*entry, *index_);
    addMatch(match, first, last, scramble_ ? index_->readPayload(entry->payload).bytes : "", matches);
}

void IdentifierMatcher::findPersonWords(Matches& matches) {
    constexpr std::size_t minWordBytes = 3;
    constexpr std::size_t dateDigitCount = 8;
    const std::vector<KeyText::Piece>& pieces = keyText_.pieces();
    const auto addItem = [&](const PersonScope::Item& item, MatchStrength strength, std::size_t first,
                             std::size_t last) {
        addMatch({.source = item.source, .strength = strength, .isPersonWord = true}, first, last, item.masked,
                 matches);
    };
    for (std::size_t first = 0; first < pieces.size(); ++first) {
        // A date has up to three pieces, and so have O'Brien, McDonald and a user name.
        for (std::size_t last = first; last < std::min(first + 3, pieces.size()); ++last) {
            const PaddedView key = keyText_.getKey(first, last);
            if (last > first && pieces[last].gap > KeyText::Gap::Punctuation)
                break;
            const bool isDate = pieces[first].isNumber;
            if (isDate ? key.size() != dateDigitCount : key.size() < minWordBytes)
                continue;
            if (const auto* item =
                    scope_.find(isDate ? PersonScope::ItemType::BirthDate : PersonScope::ItemType::Word, hashKey(key)))
                addItem(*item, isDate ? MatchStrength::Strong : ratePersonWord(keyText_.getText(first, last), key),
                        first, last);
        }
        findAffixedPersonWord(first, matches);
    }
}

/// Finds a name with one more letter: the initial in a user name, or the s of a possessive.
void IdentifierMatcher::findAffixedPersonWord(std::size_t piece, Matches& matches) {
    const PaddedView key = keyText_.getKey(piece, piece);
    for (const std::size_t offset : std::views::iota(0UZ, key.size() > minTextKeyBytes ? 2UZ : 0UZ)) {
        const PaddedView word = key.slice(offset, key.size() - 1);
        const PersonScope::Item* const item = scope_.find(PersonScope::ItemType::Word, hashKey(word));
        const bool isPossessive = offset == 0 && key.ends_with('s');
        if (item == nullptr || (!isPossessive && (Lexicon::get().words.find(key) != 0 || isInNameLists(key))))
            continue;
        const std::string masked = std::string(item->masked) + (isPossessive && !item->masked.empty() ? "s" : "");
        addMatch({.source = item->source,
                  .strength = ratePersonWord(isPossessive ? keyText_.getText(piece, piece) : word, word),
                  .isPersonWord = true},
                 piece, piece, masked, matches);
    }
}

void IdentifierMatcher::findPlainMatches(std::string_view text, Matches& matches) {
    // Candidates are hashed in groups, so that the cache misses of their filter tests overlap.
    constexpr std::size_t groupPieceCount = 32;
    keyText_.assign(text);
    for (std::size_t begin = 0; begin < keyText_.pieces().size(); begin += groupPieceCount) {
        candidates_.clear();
        keyText_.appendCandidates(begin, std::min(begin + groupPieceCount, keyText_.pieces().size()), candidates_);
        for (const KeyText::Candidate& candidate : candidates_) {
            index_->filter().prefetch(candidate.hash);
            ++numberLookupCounts_[(2 * candidate.digitCount) + (candidate.last > candidate.first ? 1 : 0)];
        }
        for (const KeyText::Candidate& candidate : candidates_) {
            if (visitCandidate_)
                visitCandidate_(candidate.hash);
            else if (index_->filter().mayContain(candidate.hash))
                addCandidate(candidate, matches);
        }
    }
    if (!keyText_.pieces().empty() && !getScope().empty())
        findPersonWords(matches);
}

void IdentifierMatcher::findInEncodedRuns(std::string_view text, int depth, Matches& matches) {
    for (const EncodedRun& run : findEncodedRuns(text)) {
        if (const Matches inner = findInBytes(run.bytes, depth + 1); !inner.empty())
            matches.push_back(mergeMatches(
                inner, {run.begin, run.end, scramble_ ? run.encode(applyMatches(run.bytes, inner), text) : ""}));
    }
}

IdentifierMatcher::Matches IdentifierMatcher::findInBytes(std::string_view bytes, int depth) {
    if (const std::optional<std::string> content = depth < maxEncodingDepth ? decompressBytes(bytes) : std::nullopt) {
        const Matches inner = findInBytes(*content, depth + 1);
        if (inner.empty())
            return {};
        return {mergeMatches(inner, {0, static_cast<std::uint32_t>(bytes.size()),
                                     scramble_ ? compressBytes(applyMatches(*content, inner), bytes) : ""})};
    }
    if (isValidUtf8(bytes) && !bytes.contains('\0'))
        return findInText(bytes, depth);
    Matches matches;
    for (const std::size_t characterBytes : {1, 2}) {
        const DecodedText runs = extractPrintableRuns(bytes, characterBytes);
        for (IdentifierMatch& match : findInText(runs.text, maxEncodingDepth)) {
            // Random bytes contain short words. A binary format stores lengths and offsets, so the size must not
            // change.
            constexpr std::size_t minMatchBytes = 6;
            TextEdit& edit = match.edit;
            if (match.strength != MatchStrength::Strong || edit.end - edit.begin < minMatchBytes)
                continue;
            edit = {runs.offsets[edit.begin], runs.offsets[edit.end], std::move(edit.replacement)};
            edit.replacement = characterBytes == 2 ? encodeUtf16(edit.replacement, edit.end - edit.begin)
                                                   : resizeText(edit.replacement, edit.end - edit.begin);
            matches.push_back(std::move(match));
        }
    }
    removeOverlaps(matches);
    return matches;
}

IdentifierMatcher::Matches IdentifierMatcher::findInText(std::string_view text, int depth) {
    Matches matches;
    if (const std::optional<DecodedText> decoded = depth < maxEncodingDepth ? decodeEscapes(text) : std::nullopt) {
        for (IdentifierMatch& match : findInText(decoded->text, depth + 1)) {
            TextEdit& edit = match.edit;
            const std::uint32_t begin = decoded->offsets[edit.begin];
            const std::uint32_t end = decoded->offsets[edit.end];
            edit = {begin, end, encodeEscapes(edit.replacement, text.substr(begin, end - begin))};
            match.isWholeText = false;
            matches.push_back(std::move(match));
        }
    }
    findPlainMatches(text, matches);
    if (depth < maxEncodingDepth)
        findInEncodedRuns(text, depth, matches);
    if (matches.size() > 1)
        removeOverlaps(matches);
    return matches;
}

std::vector<IdentifierMatch> IdentifierMatcher::findMatches(std::string_view text, std::string_view scope,
                                                            bool isBinary) {
    unparsedScope_ = scope;
    if (!isBinary)
        return findInText(text, 0);
    Matches matches;
    findInEncodedRuns(text, 0, matches);
    std::erase_if(matches,
                  [](const IdentifierMatch& match) { return match.edit.begin != std::string_view("\\x").size(); });
    return matches;
}

std::optional<IdentifierMatch> IdentifierMatcher::findLoneSurname(std::string_view text) {
    keyText_.assign(text);
    if (keyText_.pieces().empty())
        return std::nullopt;
    const std::size_t last = keyText_.pieces().size() - 1;
    const PaddedView key = keyText_.getKey(0, last);
    const std::optional<IdentifierIndex::Entry> entry = index_->find(hashLoneSurname(key));
    if (!entry || Lexicon::get().words.find(key) != 0 || isPlaceName(key) ||
        ratePersonWord(text, key) != MatchStrength::Strong)
        return std::nullopt;
    Matches matches;
    addMatch({.source = static_cast<IdentifierSourceId>(entry->source), .strength = MatchStrength::Strong}, 0, last,
             index_->readPayload(entry->payload).bytes, matches);
    return matches.empty() ? std::nullopt : std::optional(std::move(matches[0]));
}

void IdentifierMatcher::forEachCandidate(std::string_view text, const std::function<void(std::uint64_t)>& visit) {
    static const IdentifierSchema emptySchema;
    static const IdentifierIndex emptyIndex;
    static const AllowList emptyAllowList({});
    thread_local IdentifierMatcher matcher(emptySchema, emptyIndex, emptyAllowList);
    matcher.visitCandidate_ = visit;
    matcher.findMatches(text, "");
}

} // namespace mw
