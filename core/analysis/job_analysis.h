#pragma once

#include "core/analysis/table_scanner.h"
#include "core/execution/job_spec.h"

#include <functional>

namespace mw {

/// Scans a job's source with `SourceScanner` and drafts a plan for it with `PlanBuilder`. The job's plan, assignment
/// and source options are the starting point; its destination is ignored.
class JobAnalysis {
public:
    /// `sourceCatalog` lists the tables of the job's source. Both arguments must outlive this object.
    JobAnalysis(const JobSpec& job, const Dataset& sourceCatalog);

    /// Returns a full scan of each table, in the order of the source catalog.
    Result<std::vector<TableScan>> scanSource(Progress& progress) const;
    /// Returns the job's decisions, plus the suggestions in `scans` for all other columns. Calls `warn` for each column
    /// whose algorithm needs a date format that the scan could not infer.
    Result<Plan> suggestPlan(std::span<const TableScan> scans, const std::function<void(const Message&)>& warn) const;

private:
    [[nodiscard]] Result<std::optional<std::string>> selectIdColumn(const TablePlan& table,
                                                                    const TableScan& scan) const;

    const JobSpec* job_;
    const Dataset* sourceCatalog_;
    std::vector<TablePlan>
        baseTables_; ///< For each table: its entry in the job's plan, with the source options applied.
    std::vector<ForeignKey> foreignKeys_; ///< The database's, then the plan's.
};

} // namespace mw
