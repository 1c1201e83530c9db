#pragma once

#include "core/connectors/dataset.h"
#include "core/detection/detection_rules.h"

namespace mw {

/// Fails if a table, file or directory of `dataset` is named after a person, because such names are copied to the
/// output, the plan and the report. The error gives the table's position and the pattern of its name. A note of
/// `dataset` that names a person, such as a list of skipped files, is replaced.
[[nodiscard]] Status checkTableNames(Dataset& dataset, const DetectionRules& rules);

} // namespace mw
