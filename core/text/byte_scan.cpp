#include "core/text/byte_scan.h"

// Highway compiles this file once for each instruction set, by including it again.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/text/byte_scan.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace mw::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Bytes = hn::CappedTag<std::uint8_t, 64>;

HWY_INLINE auto loadBytes(const char* text) {
    return hn::LoadU(Bytes(), reinterpret_cast<const std::uint8_t*>(text));
}

HWY_INLINE auto splat(char byte) {
    return hn::Set(Bytes(), static_cast<std::uint8_t>(byte));
}

MW_ACCESSES_PADDING void matchBytesKernel(const char* text, std::size_t blocks, std::array<char, 4> needles,
                                          ByteMasks* masks) {
    for (std::size_t block = 0; block < blocks; ++block) {
        ByteMasks found{};
        for (std::size_t offset = 0; offset < 64; offset += hn::Lanes(Bytes())) {
            const auto bytes = loadBytes(text + (block * 64) + offset);
            for (std::size_t k = 0; k < needles.size(); ++k) {
                std::uint64_t bits = 0;
                hn::StoreMaskBits(Bytes(), hn::Eq(bytes, splat(needles[k])), reinterpret_cast<std::uint8_t*>(&bits));
                found[k] |= bits << offset;
            }
        }
        masks[block] = found;
    }
}

MW_ACCESSES_PADDING std::size_t scoreKernel(const char* text, std::size_t size, std::size_t atSignWeight) {
    std::size_t weight = 0;
    for (std::size_t offset = 0; offset < size; offset += hn::Lanes(Bytes())) {
        const auto bytes =
            hn::IfThenElseZero(hn::FirstN(Bytes(), HWY_MIN(size - offset, 64)), loadBytes(text + offset));
        weight += hn::CountTrue(Bytes(), hn::Lt(hn::Sub(bytes, splat('0')), splat(10)));
        weight += atSignWeight * hn::CountTrue(Bytes(), hn::Or(hn::Eq(bytes, splat('@')), hn::Eq(bytes, splat('%'))));
    }
    return weight;
}

/// Dispatched because the baseline instruction set has no population count.
std::size_t countBitsKernel(const std::uint64_t* words, std::size_t count, std::size_t stride) {
    std::size_t bits = 0;
    for (std::size_t i = 0; i < count; ++i)
        bits += hwy::PopCount(words[i * stride]);
    return bits;
}

} // namespace
} // namespace mw::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
#include "core/text/cpu_dispatch.h"

namespace mw {

void matchBytes(PaddedView text, std::size_t blocks, std::array<char, 4> needles, ByteMasks* masks) {
    static const auto kernel = MW_BEST(matchBytesKernel);
    MW_ASSERT(64 * blocks < text.size() + 64);
    checkPadding(text.begin(), 64 * blocks);
    kernel(text.begin(), blocks, needles, masks);
}

std::size_t scoreDigitsAndAtSigns(PaddedView text, std::size_t atSignWeight) {
    static const auto kernel = MW_BEST(scoreKernel);
    checkPadding(text.begin(), (text.size() + 63) / 64 * 64);
    return kernel(text.begin(), text.size(), atSignWeight);
}

std::size_t countBits(const std::uint64_t* words, std::size_t count, std::size_t stride) {
    static const auto kernel = MW_BEST(countBitsKernel);
    return kernel(words, count, stride);
}

} // namespace mw
#endif
