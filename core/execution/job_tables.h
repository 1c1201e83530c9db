#pragma once

#include "core/execution/job_spec.h"
#include "core/selection/row_selector.h"

namespace mw {

/// The tables that a job copies, each with its plan after algorithms are propagated along foreign keys.
struct JobTables {
    std::vector<PlannedTable> tables;
    std::vector<ForeignKey> foreignKeys;

    /// Reads no row. Appends to `notes` the tables that the plan skips, and the columns that inherit a key's algorithm.
    static Result<JobTables> create(const JobSpec& job, const Dataset& sourceCatalog, RowSelector& selector,
                                    std::vector<Message>& notes);

    /// Sorts `tables` so that each follows the tables that it references, except within a cycle.
    void sortParentsFirst();
};

} // namespace mw
