#pragma once

#include "core/execution/prepared_table.h"

namespace mw {

/// Fails if an algorithm of `table` is keyed on an ID column whose values in `sample` do not distinguish people. They
/// would all get one date shift, which a single known date reveals.
[[nodiscard]] Status checkIdColumn(const PreparedTable& table, const Batch& sample, const AlgorithmCatalog& catalog,
                                   const Profiler& profiler);

} // namespace mw
