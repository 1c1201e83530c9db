#include "core/platform/large_pages.h"

#include <memory>
#include <sys/mman.h>

namespace mw::platform {

void adviseLargePages(std::span<char> memory) {
    constexpr std::size_t pageBytes = std::size_t{2} << 20;
    void* begin = memory.data();
    std::size_t size = memory.size();
    if (std::align(pageBytes, pageBytes, begin, size) != nullptr)
        ::madvise(begin, size - (size % pageBytes), MADV_HUGEPAGE);
}

} // namespace mw::platform
