#pragma once

#include "core/common/result.h"
#include "core/connectors/csv/csv_sample.h"

namespace mw::csv {

/// The index of the header among the rows of `sample`. Titles and export metadata are skipped only if the row below
/// them is clearly a header; an ambiguous layout is an error. `firstLine` is the line number at which `sample` starts.
Result<std::size_t> findHeader(const CsvSample& sample, std::uint64_t firstLine);

} // namespace mw::csv
