#pragma once

#include "core/common/result.h"

// Converts a request body to JSON Lines, preserving the source text of each name and value.

namespace mw {

/// `body` is `{"items":[{…},…]}` or the bare array.
Result<std::string> convertItemsToJsonLines(const std::string& body);
/// `body` is `{"Name":[…],…}`. The arrays must have equal lengths unless `allowsUnequalLengths` is true.
Result<std::string> convertColumnsToJsonLines(const std::string& body, bool allowsUnequalLengths);

} // namespace mw
