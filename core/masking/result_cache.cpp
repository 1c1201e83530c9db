#include "core/masking/result_cache.h"

namespace mw {

void ResultCache::add(PaddedView value, std::string_view result, bool isUnchanged) {
    if (!hasCapacity() || value.size() > maxValueLength || result.size() > sizeof(Entry::result) ||
        findCandidate(value) != nullptr)
        return;
    const std::uint32_t index = entryCount_++;
    if (index >= capacity)
        return;
    Entry& entry = (*entries_)[index];
    entry = {.size = static_cast<std::uint8_t>(result.size()), .isUnchanged = isUnchanged, .key = makeKey(value)};
    std::ranges::copy(result, entry.result.begin());
    for (std::uint32_t hash = computeHash(entry.key), slot = hash; slot != hash + maxProbeCount; ++slot) {
        if (std::uint16_t emptySlot = 0; slots_[slot % slotCount].compare_exchange_strong(
                emptySlot, static_cast<std::uint16_t>(((hash >> 16) & ~indexMask) | (index + 1))))
            return;
    }
}

bool ResultCache::shouldQuery() {
    return batchesToSkip_ <= 0 || batchesToSkip_.fetch_sub(1) <= 0;
}

void ResultCache::recordBatch(std::size_t hitCount, std::size_t missCount) {
    if (8 * hitCount < missCount && (!hasCapacity() || (entryCount_ == 0 && hasBeenQueried_.exchange(true))))
        batchesToSkip_ = 64;
}

} // namespace mw
