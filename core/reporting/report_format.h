#pragma once

#include "core/common/result.h"

#include <functional>

namespace mw {

/// Returns the contents of a report file: HTML or PDF if `path` has that extension, and otherwise `json`.
/// `formatHtml` is called only if it is needed.
Result<std::string> formatReportFile(const std::string& path, std::string json,
                                     const std::function<Result<std::string>()>& formatHtml);

} // namespace mw
