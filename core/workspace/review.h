#pragma once

#include "core/workspace/workspace.h"

// Queries and edits for reviewing the columns of several tables together.

namespace mw {

struct ColumnRef {
    TableId table = 0;
    std::size_t column = 0;

    auto operator<=>(const ColumnRef&) const = default;
};
using ColumnRefs = std::vector<ColumnRef>;

/// Lists the columns of `tables` in order. A table without a scan has none. A table that is missing from its source is
/// omitted unless it is the only one.
ColumnRefs listColumns(const Workspace& workspace, std::span<const TableId> tables);

/// The review status of a column.
enum class ReviewStatus : std::uint8_t {
    Masked,
    Kept,
    /// Undecided, with a high-confidence suggestion: either to mask, at a confidence of at least 90%, or to keep, at a
    /// confidence of at most 10% after a full scan.
    HighConfidence,
    LowConfidence,
    Excluded
};
constexpr std::size_t reviewStatusCount = 5;

ReviewStatus getReviewStatus(const Workspace& workspace, ColumnRef ref);
MessageTemplate getStatusLabel(ReviewStatus status);

/// Returns the decile of the finding's confidence, from 0 to 9.
std::size_t getConfidenceDecile(const Finding& finding);

/// Selects the columns that satisfy every condition that is set.
struct ColumnFilter {
    enum class Scope : std::uint8_t { All, Personal, Undecided };

    Scope scope = Scope::All;
    std::optional<std::string> category;
    std::optional<TableId> table;
    std::optional<std::size_t> confidenceDecile;
    std::optional<ReviewStatus> status;

    [[nodiscard]] bool accepts(const Workspace& workspace, ColumnRef ref) const;
};

/// Column counts. Each equals the number of columns that the corresponding `ColumnFilter` accepts.
struct ReviewCounts {
    using CountsByStatus = std::array<std::size_t, reviewStatusCount>;

    std::size_t columnCount = 0;
    std::size_t personalCount = 0;
    std::size_t unscannedCount = 0;
    CountsByStatus byStatus{};
    std::array<std::size_t, 10> byConfidence{};
    // The following count only personal columns.
    std::map<std::string, std::pair<Message, CountsByStatus>> byCategory;
    std::map<TableId, CountsByStatus> byTable;

    static ReviewCounts compute(const Workspace& workspace, const ColumnRefs& columns);
    [[nodiscard]] std::size_t count(ReviewStatus status) const { return byStatus.at(std::to_underlying(status)); }
    [[nodiscard]] std::size_t undecidedCount() const {
        return count(ReviewStatus::HighConfidence) + count(ReviewStatus::LowConfidence);
    }
};

/// Groups `columnCount` by table, calls `change` for each group, and merges the column changes into one edit.
Edit editColumns(const ColumnRefs& columns, const std::function<Edit(TableId, std::span<const std::size_t>)>& change);

/// Returns the `candidates` to which the decision of `reference` can be copied, or none if it is undecided. A masking
/// decision applies to columns with the same personal classification, or the same name and classification, unless the
/// user has overridden their suggestion. A decision to keep applies only to undecided columns with the same name and
/// classification.
ColumnRefs findSimilarColumns(const Workspace& workspace, ColumnRef reference, const ColumnRefs& candidates);
/// Copies the decision of `reference` to `similarColumns`. Each uses its own date format and settings.
Edit decideSimilarColumns(const Workspace& workspace, ColumnRef reference, const ColumnRefs& similarColumns);

} // namespace mw
