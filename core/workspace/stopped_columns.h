#pragma once

#include "core/workspace/review.h"

namespace mw {

/// A column at which the leak check stopped a job.
struct StoppedColumn {
    ColumnRef ref;
    Message reason;
};

/// Returns the columns of `source` that `error` lists. Empty unless its code is `LeakCopy` or `JobKeptPersonal`.
std::vector<StoppedColumn> findStoppedColumns(const Workspace& workspace, SourceId source, const Error& error);

/// Returns the column named `column` of the table named `table` in `source`, if the workspace has it.
std::optional<ColumnRef> findColumnRef(const Workspace& workspace, SourceId source, const std::string& table,
                                       const std::string& column);

} // namespace mw
