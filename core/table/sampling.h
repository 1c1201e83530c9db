#pragma once

#include "core/table/batch.h"

namespace mw {

constexpr std::size_t sampleRowLimit = 1000;
/// The number of leading rows that are sampled from a source that cannot seek.
constexpr std::size_t streamSampleRowLimit = 10'000;
constexpr std::size_t sampleByteLimit = std::size_t{32} << 20;

/// Appends up to `maxRows` rows of `batches` to `sample`, one from each of equally sized strata. The index within a
/// stratum varies deterministically, to avoid aliasing with periodic data.
void copyStratifiedSample(const std::vector<Batch>& batches, std::size_t maxRows, Batch& sample);

} // namespace mw
