#pragma once

#include "core/analysis/preview.h"

// Re-identification risk: rows that are equal in every quasi-identifier form a group (an equivalence class). The
// smaller the group, the easier its rows are to re-identify.

namespace mw {

/// Whether `finding` describes an attribute that can be joined with external data, such as a birth date or a postcode.
bool isQuasiIdentifier(const Finding& finding);

struct GroupSizes {
    /// The minimum group size of each histogram bucket.
    static constexpr std::array<std::uint64_t, 7> bucketMinimums{1, 2, 3, 5, 10, 20, 100};

    std::uint64_t rowCount = 0;
    std::uint64_t groupCount = 0;
    std::uint64_t minGroupSize = 0; ///< The k of k-anonymity, or 0 if there are no rows.
    std::array<std::uint64_t, bucketMinimums.size()> rowCountByBucket{};

    [[nodiscard]] std::uint64_t uniqueRowCount() const { return rowCountByBucket[0]; }
};

struct RiskResult {
    GroupSizes before;
    GroupSizes after;
};

/// Groups all rows of `table` by `columns`, before and after masking. Values are trimmed, and null equals the empty
/// string. Memory use is proportional to the number of groups.
Result<RiskResult> measureRisk(const TableRef& table, const ReadOptions& readOptions, PreviewContext masking,
                               const std::vector<std::size_t>& columns, Progress& progress);

} // namespace mw
