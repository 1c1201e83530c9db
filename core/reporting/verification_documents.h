#pragma once

#include "core/analysis/verification/verification_report.h"
#include "core/common/result.h"
#include "core/text/json.h"

namespace mw {

Json serializeCopies(std::span<const ReportedCopy> copies);

std::string formatVerificationJson(const VerificationReport& report);
/// Returns the verdict, the checks and the limitations as plain text.
std::string formatVerificationText(const VerificationReport& report);
/// Returns the contents of the report file `path`. See `formatReportFile`.
Result<std::string> formatVerificationFile(const VerificationReport& report, const std::string& path);

} // namespace mw
