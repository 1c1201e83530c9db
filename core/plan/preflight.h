#pragma once

#include "core/detection/finding.h"
#include "core/masking/framework.h"

namespace mw {

/// Returns why an algorithm with `traits` would leave personal data in the column, or nullopt. `finding` is used only
/// if the algorithm keeps letters or uses the column's codes.
std::optional<Message> validateAlgorithm(const AlgorithmTraits& traits, const Finding& finding,
                                         std::span<const Cell> sample);

/// Returns an error message if the dates in `sample` clearly have a different field order from `format`.
std::optional<Message> validateDateFormat(const std::string& format, std::span<const Cell> sample);

} // namespace mw
