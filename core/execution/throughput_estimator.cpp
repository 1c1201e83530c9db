#include "core/execution/throughput_estimator.h"

#include <cmath>

namespace mw {
namespace {

Message formatRate(double rowsPerSecond) {
    const auto rate = static_cast<std::uint64_t>(rowsPerSecond);
    if (rate < 1'000'000)
        return {MessageTemplate::tr("%1 rows/s"), formatInteger(rate < 10'000 ? rate : rate / 1000 * 1000)};
    return {MessageTemplate::tr("%1.%2 M rows/s"), rate / 1'000'000, rate / 100'000 % 10};
}

Message formatRemainingTime(double seconds) {
    if (seconds < 100)
        return {MessageTemplate::tr("%1 s left"), std::lround(std::ceil(seconds))};
    return {MessageTemplate::tr("%1 min left"), std::lround(seconds / 60)};
}

} // namespace

std::optional<double> ThroughputEstimator::fraction() const {
    const std::uint64_t total = progress_->total;
    if (total == 0)
        return std::nullopt;
    return std::min(1.0, static_cast<double>(progress_->done) / static_cast<double>(total));
}

Message ThroughputEstimator::formatStatus() const {
    const std::uint64_t rows = progress_->rows;
    if (rows == 0)
        return MessageTemplate::tr("Checking…");
    const double elapsed = std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
    const Message rate = formatRate(static_cast<double>(rows) / elapsed);
    const double completedFraction = fraction().value_or(0);
    if (completedFraction == 0)
        return Message::join({formatCount(rows, MessageTemplate::tr("%1 row"), MessageTemplate::tr("%1 rows")), rate},
                             " · ");
    return Message::join({std::to_string(static_cast<int>(100 * completedFraction)) + "%", rate,
                          formatRemainingTime(elapsed * (1 - completedFraction) / completedFraction)},
                         " · ");
}

} // namespace mw
