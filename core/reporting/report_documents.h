#pragma once

#include "core/execution/job_report.h"

// Serializes a `JobReport`. The HTML page is rendered from the JSON, so the two are consistent.

namespace mw {

std::string formatReportJson(const JobReport& report);
/// Fails unless `json` is the output of `formatReportJson`.
Result<std::string> formatReportHtml(std::string_view json);

/// Whether `text` starts like a JSON or HTML report.
bool isReportText(std::string_view text);

} // namespace mw
