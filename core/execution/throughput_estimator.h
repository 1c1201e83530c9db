#pragma once

#include "core/common/message.h"
#include "core/common/progress.h"

#include <chrono>
#include <optional>

namespace mw {

/// Estimates the rate and the remaining time of `progress` since construction. `progress` must outlive it.
class ThroughputEstimator {
public:
    explicit ThroughputEstimator(const Progress& progress) : progress_(&progress) {}

    /// From 0 to 1. Unset while the total is unknown.
    [[nodiscard]] std::optional<double> fraction() const;
    /// Returns a status such as "71% · 3.9 M rows/s · 2 s left".
    [[nodiscard]] Message formatStatus() const;

private:
    const Progress* progress_;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

} // namespace mw
