#pragma once

#include "core/execution/batch_operators.h"

namespace mw {

/// Creates the operator that masks the selected rows, scans the kept columns for leaks, and adds the counts to
/// `report`. The arguments must outlive it.
BatchStep createMaskOperator(const PreparedTable& table, const ExecutionContext& context, TableReport& report);

} // namespace mw
