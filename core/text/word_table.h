#pragma once

#include "core/common/assertion.h"

#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>

namespace mw {

/// A hash table from words to numbers, read in place from packed bytes that must outlive it. Immutable and thread-safe.
class WordTable {
public:
    /// Packs lines of `word` or `word<TAB>number`. A word without a number gets 1.
    static std::string pack(std::string_view lines);

    explicit WordTable(std::string_view packed);

    [[nodiscard]] std::uint32_t size() const { return size_; }
    [[nodiscard]] std::string_view operator[](std::uint32_t index) const {
        MW_ASSERT(index < size_);
        const std::uint32_t begin = load(entries_, 2 * index);
        return {text_ + begin, load(entries_, (2 * index) + 2) - begin};
    }
    /// Returns the number of `word`, or 0 if it is absent.
    [[nodiscard]] std::uint32_t find(std::string_view word) const;
    /// Prefetches what `find(word)` will read, so that the cache misses of lookups in several tables overlap.
    void prefetch(std::string_view word) const;

private:
    static std::uint32_t load(const char* array, std::uint32_t index) {
        std::uint32_t value = 0;
        std::memcpy(&value, array + (sizeof value * index), sizeof value);
        return value;
    }

    std::uint32_t size_;
    std::uint32_t slotMask_;
    const char* slots_;   ///< Open addressing: an entry's index plus one, or 0.
    const char* entries_; ///< Pairs of text offset and number, followed by the end offset.
    const char* text_;
};

} // namespace mw
