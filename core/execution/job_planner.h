#pragma once

#include "core/execution/prepared_table.h"

namespace mw {

/// A job that has passed every check before a run. The later members refer to the earlier ones.
struct PreparedJob {
    Dataset catalog;
    std::vector<Message> notes;
    std::unique_ptr<RowSelector> selector;
    std::vector<PlannedTable> plannedTables;
    Destination destination;
    std::shared_ptr<JobResources> resources;
    std::vector<PreparedTable> tables; ///< Parallel to `plannedTables`.
    std::vector<ForeignKey> foreignKeys;
};

/// Runs every check that needs at most a sample of each table, so that no interface can omit one. It writes nothing.
class JobPlanner {
public:
    /// The arguments must outlive the planner and its result.
    JobPlanner(const JobSpec& job, const SecretKey& key, Progress& progress)
        : job_(&job), key_(&key), progress_(&progress) {}

    /// Lists, locks and samples the source's tables, resolves every column's decision, and validates the destination.
    /// Sets the total of `progress` if the size of every table is known.
    [[nodiscard]] Result<PreparedJob> prepareJob() const;

private:
    const JobSpec* job_;
    const SecretKey* key_;
    Progress* progress_;
};

} // namespace mw
