#pragma once

#include "core/execution/prepared_table.h"

namespace mw {

/// Resolves the decision of every column of `prepared` from `tablePlan`, the job's options and the sample in `sampled`.
/// `destinationTable` describes the destination table, and is null for a file.
Status decideColumns(const TablePlan& tablePlan, const SampledTable& sampled, const TableMetadata* destinationTable,
                     const PreparationContext& preparation, PreparedTable& prepared);

} // namespace mw
