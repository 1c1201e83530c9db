#include "core/detection/text/phrase_matcher.h"

#include "core/text/ascii.h"
#include "core/text/unicode.h"

namespace mw {
namespace {

/// Returns the first eight bytes of `key` as a big-endian integer, which preserves their order.
std::uint64_t computeKeyPrefix(std::string_view key) {
    std::uint64_t prefix = 0;
    for (std::size_t i = 0; i < sizeof prefix; ++i)
        prefix = (prefix << 8) | static_cast<unsigned char>(charAt(key, i));
    return prefix;
}

} // namespace

void PhraseMatcher::clear() {
    keys_.clear();
    entries_.clear();
    firstBytes_.reset();
}

void PhraseMatcher::add(std::string_view phrase, std::size_t tag) {
    const auto begin = static_cast<std::uint32_t>(keys_.size());
    // Without accents or markup, the words are simply the letters and digits.
    if (std::ranges::none_of(phrase, [](char c) { return isNonAscii(c) || c == '&' || c == '<' || c == '\\'; })) {
        keys_.resize_and_overwrite(begin + phrase.size(), [&](char* keys, std::size_t) {
            std::size_t size = begin;
            for (const char c : phrase) {
                keys[size] = static_cast<char>(c | 0x20);
                size += isAlnum(c) ? 1 : 0;
            }
            return size;
        });
    } else {
        thread_local std::vector<Token> tokens;
        thread_local std::string storage;
        tokenize(phrase, tokens);
        for (const Token& token : tokens)
            keys_ += token.isWord ? fold(token.slice(phrase), storage) : "";
    }
    if (keys_.size() == begin)
        return;
    firstBytes_.set(static_cast<unsigned char>(keys_[begin]));
    const std::string_view key = std::string_view(keys_).substr(begin);
    entries_.push_back({computeKeyPrefix(key), begin, static_cast<std::uint32_t>(key.size()), tag});
}

void PhraseMatcher::sort() {
    std::ranges::sort(entries_, {},
                      [this](const Entry& entry) { return std::tuple(entry.prefix, getKey(entry), entry.begin); });
}

void PhraseMatcher::find(std::string_view text, std::span<const Token> tokens, std::vector<Occurrence>& found) const {
    constexpr std::size_t maxGapTokens = 3;
    std::string storage;
    std::string key;
    for (std::size_t first = 0; first < tokens.size() && !empty(); ++first) {
        const char initial = charAt(text, tokens[first].begin);
        if (!tokens[first].isWord ||
            (!isNonAscii(initial) && !firstBytes_[static_cast<unsigned char>(toLower(initial))]))
            continue;
        key.clear();
        const std::uint32_t begin = tokens[first].begin;
        const std::size_t previousCount = found.size();
        for (std::size_t i = first, gap = 0; i < tokens.size() && gap <= maxGapTokens; ++i) {
            gap = tokens[i].isWord ? 0 : gap + 1;
            if (gap > 0)
                continue;
            key += fold(tokens[i].slice(text).substr(0, 400), storage);
            const auto entry =
                std::ranges::lower_bound(entries_, std::pair(computeKeyPrefix(key), std::string_view(key)), {},
                                         [this](const Entry& each) { return std::pair(each.prefix, getKey(each)); });
            if (entry == entries_.end() || !getKey(*entry).starts_with(key))
                break;
            if (getKey(*entry) == key) {
                found.resize(previousCount);
                found.push_back({begin, tokens[i].end, entry->tag});
                first = i;
            }
        }
    }
}

} // namespace mw
