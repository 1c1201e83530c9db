#pragma once

#include "core/connectors/dataset.h"

#include <functional>

namespace mw {

/// Returns the size in bytes. Unset unless `table` is a regular file.
std::optional<std::uint64_t> getTableFileSize(const TableRef& table);

/// Runs `task` for each index below `count`. If `allowsConcurrency`, the tasks must share no mutable state, and
/// consecutive small files, which could not saturate several threads, run concurrently through `forEachInParallel`.
Status forEachTable(std::size_t count, const std::function<const TableRef&(std::size_t)>& getTable,
                    bool allowsConcurrency, const std::function<Status(std::size_t)>& task);

} // namespace mw
