#pragma once

#include "core/execution/identifier_search.h"

namespace mw {

/// Returns, for each of `foreignKeys`, the number of its distinct values that have no parent row in `tables`. Unset if
/// one of its tables or columns is missing.
Result<std::vector<std::optional<std::uint64_t>>>
countOrphans(std::span<const SearchedTable> tables, std::span<const ForeignKey> foreignKeys, const Progress& progress);

} // namespace mw
