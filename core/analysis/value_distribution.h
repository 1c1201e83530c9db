#pragma once

#include "core/analysis/preview.h"

namespace mw {

/// The most frequent patterns and values in a column's sample. It contains cell values, so it is never stored.
struct ValueDistribution {
    /// Pairs of text and count, by descending count.
    using FrequencyList = std::vector<std::pair<std::string, std::size_t>>;
    struct Frequencies {
        FrequencyList patterns;
        FrequencyList values;
    };

    Frequencies before;
    std::optional<Frequencies> after; ///< Unset if the column is kept or masking fails.
};

ValueDistribution computeValueDistribution(Batch& sample, std::size_t column, PreviewContext masking,
                                           std::size_t maxEntries);

} // namespace mw
