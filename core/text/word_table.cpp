#include "core/text/word_table.h"

#include <bit>
#include <charconv>
#include <vector>

namespace mw {
namespace {

std::uint32_t computeSlotHash(std::string_view word) {
    std::uint32_t hash = 0;
    for (const char c : word)
        hash = (hash * 33) + static_cast<unsigned char>(c);
    return static_cast<std::uint32_t>((hash * 0x9E3779B97F4A7C15ULL) >> 32);
}

} // namespace

std::string WordTable::pack(std::string_view lines) {
    std::vector<std::uint32_t> entries;
    std::vector<std::uint32_t> hashes;
    std::string text;
    while (!lines.empty()) {
        const std::string_view line = lines.substr(0, lines.find('\n'));
        lines.remove_prefix(std::min(lines.size(), line.size() + 1));
        const std::string_view word = line.substr(0, line.find('\t'));
        std::uint32_t number = 1;
        if (word.size() < line.size())
            std::from_chars(line.data() + word.size() + 1, line.data() + line.size(), number);
        entries.insert(entries.end(), {static_cast<std::uint32_t>(text.size()), number});
        hashes.push_back(computeSlotHash(word));
        text += word;
    }
    entries.push_back(static_cast<std::uint32_t>(text.size()));

    const auto size = static_cast<std::uint32_t>(hashes.size());
    std::vector<std::uint32_t> buckets(std::bit_ceil((2 * size) + 1));
    const auto mask = static_cast<std::uint32_t>(buckets.size() - 1);
    for (std::uint32_t i = 0; i < size; ++i) {
        std::uint32_t slot = hashes[i] & mask;
        while (buckets[slot] != 0)
            slot = (slot + 1) & mask;
        buckets[slot] = i + 1;
    }

    std::string packed;
    for (const std::vector<std::uint32_t>& part : {{size, mask}, buckets, entries})
        packed.append(reinterpret_cast<const char*>(part.data()), part.size() * sizeof(std::uint32_t));
    return packed + text;
}

WordTable::WordTable(std::string_view packed)
    : size_(load(&packed.front(), 0)),
      slotMask_(load(&packed.front(), 1)),
      slots_(&packed[8]),
      entries_(slots_ + (4 * (std::size_t{slotMask_} + 1))),
      text_(entries_ + (8 * std::size_t{size_}) + 4) {}

void WordTable::prefetch(std::string_view word) const {
    const std::uint32_t entry = load(slots_, computeSlotHash(word) & slotMask_);
    __builtin_prefetch(entries_ + (8 * std::size_t{entry}));
}

std::uint32_t WordTable::find(std::string_view word) const {
    for (std::uint32_t slot = computeSlotHash(word);; ++slot) {
        const std::uint32_t entry = load(slots_, slot & slotMask_);
        if (entry == 0)
            return 0;
        if ((*this)[entry - 1] == word)
            return load(entries_, (2 * entry) - 1);
    }
}

} // namespace mw
