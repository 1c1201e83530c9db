#pragma once

#include <span>

namespace mw {

/// A view of a dense layer: `inputCount` rows of `outputCount` weights. `outputCount` must be a multiple of 32.
struct Layer {
    const float* weights = nullptr;
    std::size_t inputCount = 0;
    std::size_t outputCount = 0;
    const float* bias = nullptr;
    bool hasRelu = false; ///< Whether negative outputs are clamped to zero.
};

/// Applies `layer` to each of `rows`, and writes consecutive output rows to `out`. Selects the instruction set at run
/// time.
void applyLayer(std::span<const float* const> rows, const Layer& layer, float* out);

} // namespace mw
