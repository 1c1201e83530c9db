#pragma once

#include "core/common/uint128.h"

#include <vector>

namespace mw {

/// A Bloom filter that reads one word for each test. About 0.5% of absent hashes pass when it is at capacity.
class HashFilter {
public:
    explicit HashFilter(std::size_t capacity = 0) : words_((capacity / 4) + 1) {}

    void add(std::uint64_t hash) { words_[getWordIndex(hash)] |= getBits(hash); }
    [[nodiscard]] bool mayContain(std::uint64_t hash) const {
        return (words_[getWordIndex(hash)] & getBits(hash)) == getBits(hash);
    }
    void prefetch(std::uint64_t hash) const { __builtin_prefetch(&words_[getWordIndex(hash)]); }

private:
    [[nodiscard]] std::size_t getWordIndex(std::uint64_t hash) const {
        return static_cast<std::size_t>((Uint128{hash} * words_.size()) >> 64);
    }
    static std::uint64_t getBits(std::uint64_t hash) {
        return (1ULL << (hash & 63)) | (1ULL << ((hash >> 6) & 63)) | (1ULL << ((hash >> 12) & 63)) |
               (1ULL << ((hash >> 18) & 63));
    }

    std::vector<std::uint64_t> words_;
};

} // namespace mw
