#pragma once

#include "core/execution/job_spec.h"
#include "core/workspace/workspace.h"

// Creates the job that masks a workspace source.
namespace mw {

/// Returns the job that masks `source` with `plan` and `scope`. The caller sets the destination.
JobSpec createSourceJob(const Workspace& workspace, const WorkspaceSource& source, Plan plan, MaskingScope scope);

/// Returns the workspace's environment and customer list, or those of `previousJob` if it is run again. A rerun must
/// never turn a fully masked copy into a PROD copy, or use another customer list.
Result<CustomerSettings> resolveCustomerSettings(const Workspace& workspace,
                                                 const std::optional<JobRecord>& previousJob);

/// Returns the table that was current when `job` was started, if the workspace still has it.
std::optional<TableId> findOriginTable(const Workspace& workspace, const JobRecord& job);
/// Returns the destination of the last job that masked `source`, or an empty string.
std::string findLastDestination(const Workspace& workspace, SourceId source);

bool usesTokenization(const Plan& plan);

} // namespace mw
