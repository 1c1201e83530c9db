#pragma once

#include "core/detection/text/tokens.h"

#include <bitset>
#include <span>
#include <string>

namespace mw {

/// Finds phrases as whole words, ignoring case, accents and punctuation: `713-853-5926` matches `(713) 8535926`.
class PhraseMatcher {
public:
    struct Occurrence {
        std::uint32_t begin;
        std::uint32_t end;
        std::size_t tag;
    };

    void clear();
    /// Ignores a `phrase` without letters or digits. `tag` is returned with each occurrence.
    void add(std::string_view phrase, std::size_t tag);
    /// Must be called after `add` and before `find`.
    void sort();
    [[nodiscard]] bool empty() const { return entries_.empty(); }

    /// Appends to `found` the longest occurrence at each position, in order and without overlaps. Thread-safe.
    void find(std::string_view text, std::span<const Token> tokens, std::vector<Occurrence>& found) const;

private:
    struct Entry {
        std::uint64_t prefix; ///< The key's first eight bytes, which decide most comparisons.
        std::uint32_t begin;  ///< The offset in `keys_` of its folded letters and digits.
        std::uint32_t size;
        std::size_t tag;
    };

    [[nodiscard]] std::string_view getKey(const Entry& entry) const { return {&keys_[entry.begin], entry.size}; }

    std::string keys_;
    std::vector<Entry> entries_;
    std::bitset<256> firstBytes_;
};

} // namespace mw
