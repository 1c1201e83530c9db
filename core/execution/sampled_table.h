#pragma once

#include "core/common/progress.h"
#include "core/connectors/connector_registry.h"
#include "core/detection/profiler.h"
#include "core/table/table_reader.h"

namespace mw {

struct SampledTable {
    std::unique_ptr<TableReader> reader; ///< Positioned at the first row.
    TableSample sample;
    std::vector<LeakScanner> leakScanners; ///< One per column. They must not outlive the profiler.
};

/// Opens and samples `table`. Unless `options.header` is set, fails if the header row appears to be a data row,
/// or a column is named after a person.
Result<SampledTable> openSampledTable(const TableRef& table, const ReadOptions& options, const Profiler& profiler,
                                      const Progress* progress = nullptr);

} // namespace mw
