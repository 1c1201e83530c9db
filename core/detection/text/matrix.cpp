#include "core/detection/text/matrix.h"

// Highway compiles this file once for each instruction set, by including it again.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/detection/text/matrix.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace mw::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Floats = hn::CappedTag<float, 16>;
using Vector = hn::Vec<Floats>;

HWY_INLINE void accumulate(float input, Vector left, Vector right, Vector& leftSum, Vector& rightSum) {
    const Vector splat = hn::Set(Floats(), input);
    leftSum = hn::MulAdd(splat, left, leftSum);
    rightSum = hn::MulAdd(splat, right, rightSum);
}

HWY_INLINE void finish(Vector left, Vector right, bool hasRelu, float* out) {
    hn::StoreU(hasRelu ? hn::Max(left, hn::Zero(Floats())) : left, Floats(), out);
    hn::StoreU(hasRelu ? hn::Max(right, hn::Zero(Floats())) : right, Floats(), out + hn::Lanes(Floats()));
}

/// Processes four rows by two vectors at a time, so that each loaded weight is used in four products.
void multiplyIn(std::span<const float* const> rows, const Layer& layer, float* out) {
    const std::size_t lanes = hn::Lanes(Floats());
    for (std::size_t first = 0; first < rows.size(); first += 4) {
        // Indexes past the end repeat the last row.
        const std::size_t second = HWY_MIN(first + 1, rows.size() - 1);
        const std::size_t third = HWY_MIN(first + 2, rows.size() - 1);
        const std::size_t fourth = HWY_MIN(first + 3, rows.size() - 1);
        for (std::size_t column = 0; column < layer.outputCount; column += 2 * lanes) {
            Vector a0 = layer.bias != nullptr ? hn::LoadU(Floats(), layer.bias + column) : hn::Zero(Floats());
            Vector a1 = layer.bias != nullptr ? hn::LoadU(Floats(), layer.bias + column + lanes) : hn::Zero(Floats());
            Vector b0 = a0;
            Vector b1 = a1;
            Vector c0 = a0;
            Vector c1 = a1;
            Vector d0 = a0;
            Vector d1 = a1;
            const float* weights = layer.weights + column;
            for (std::size_t input = 0; input < layer.inputCount; ++input, weights += layer.outputCount) {
                const Vector left = hn::LoadU(Floats(), weights);
                const Vector right = hn::LoadU(Floats(), weights + lanes);
                accumulate(rows[first][input], left, right, a0, a1);
                accumulate(rows[second][input], left, right, b0, b1);
                accumulate(rows[third][input], left, right, c0, c1);
                accumulate(rows[fourth][input], left, right, d0, d1);
            }
            finish(a0, a1, layer.hasRelu, out + (first * layer.outputCount) + column);
            finish(b0, b1, layer.hasRelu, out + (second * layer.outputCount) + column);
            finish(c0, c1, layer.hasRelu, out + (third * layer.outputCount) + column);
            finish(d0, d1, layer.hasRelu, out + (fourth * layer.outputCount) + column);
        }
    }
}

} // namespace
} // namespace mw::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
#include "core/text/cpu_dispatch.h"

namespace mw {

void applyLayer(std::span<const float* const> rows, const Layer& layer, float* out) {
    static const auto best = MW_BEST(multiplyIn);
    best(rows, layer, out);
}

} // namespace mw
#endif
