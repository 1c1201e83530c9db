#pragma once

#include "core/execution/batch_operators.h"

namespace mw {

/// Streams the rows of `table` through its batch operators into `writer`, and does not commit `writer`. If `writer` is
/// null, it runs every check and writes nothing. Tables may share `context` across threads if it has no vault and
/// `RowSelector::allowsConcurrentTables()`.
Result<TableReport> processTable(PreparedTable& table, const ExecutionContext& context, TableWriter* writer);

} // namespace mw
