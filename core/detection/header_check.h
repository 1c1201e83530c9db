#pragma once

#include "core/detection/column_name.h"
#include "core/table/batch.h"
#include "core/table/schema.h"

#include <optional>

namespace mw {

/// Returns the index of a column whose name is itself personal data, as in a file of names without a header row.
std::optional<std::size_t> findValueInHeader(const Schema& schema, const Batch& sample,
                                             const NameAnalyzer& nameAnalyzer);

} // namespace mw
