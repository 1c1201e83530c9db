#include "core/text/padding.h"

#ifdef MW_POISONS_PADDING
#include "core/common/assertion.h"

#include <sanitizer/asan_interface.h>

#include <cstdint>

namespace mw {

void poisonBytes(const char* begin, std::size_t size) {
    __asan_poison_memory_region(begin, size);
}

void unpoisonBytes(const char* begin, std::size_t size) {
    __asan_unpoison_memory_region(begin, size);
}

// A shadow byte describes one granule: 0 if it is addressable, the number of addressable bytes if only its start is,
// and otherwise a marker of at least 0x80 that gives the reason.
MW_ACCESSES_PADDING void checkPadding(const char* begin, std::size_t size) {
    constexpr std::uint8_t minMarker = 0x80;
    constexpr std::uint8_t poisonedByUser = 0xF7;
    std::size_t scale = 0;
    std::size_t offset = 0;
    __asan_get_shadow_mapping(&scale, &offset);
    const auto end = reinterpret_cast<std::uintptr_t>(begin) + size;
    for (std::uintptr_t granule = (end - size) >> scale; size > 0 && granule << scale < end; ++granule) {
        const auto* const shadow = reinterpret_cast<const std::uint8_t*>(granule + offset);
        // The reason why the end of a partial granule is not addressable is in the next shadow byte.
        const bool exceedsPartialGranule =
            shadow[0] > 0 && shadow[0] < minMarker && (granule << scale) + shadow[0] < end;
        const std::uint8_t state = shadow[exceedsPartialGranule ? 1 : 0];
        if (state >= minMarker && state != poisonedByUser)
            failAssertion("a vector access stays within the padding of its allocation", __FILE__, __LINE__);
    }
}

} // namespace mw
#endif
