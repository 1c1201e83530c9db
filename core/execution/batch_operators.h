#pragma once

#include "core/execution/prepared_table.h"
#include "core/masking/vault/vault_writer.h"
#include "core/table/pipeline.h"
#include "core/table/table_writer.h"

namespace mw {

class LeakCheck;

/// The objects that a pass over a job's tables uses. They must outlive the pass.
struct ExecutionContext {
    const JobSpec& job;
    MaskerCache& maskerCache;
    Progress& progress;
    LeakCheck* leakCheck = nullptr;     ///< Set if the job masks.
    VaultWriter* vaultWriter = nullptr; ///< Set if the pass records tokens.
    VaultReader* vaultReader = nullptr; ///< Set if the pass restores tokens.
};

/// Returns the operators that each batch of `table` passes through, in order. An operator runs on any thread, and
/// returns the part of its work that needs source order, or an empty function. The ordered steps accumulate counts in
/// `report`. `writer` may be null. The arguments must outlive the operators.
std::vector<BatchStep> createBatchOperators(const PreparedTable& table, const ExecutionContext& context,
                                            TableWriter* writer, TableReport& report);

/// Applies `operators` to `batch`, and returns a step that runs their ordered steps in the same sequence.
Result<OrderedStep> applyBatchOperators(std::span<const BatchStep> operators, Batch& batch);

} // namespace mw
