#pragma once

#include "core/detection/text/text_finding.h"

#include <vector>

namespace mw {

/// Appends to `findings` the matches of patterns, check digits and context words in `text`. Thread-safe; takes linear
/// time.
void findPatterns(std::string_view text, std::vector<TextFinding>& findings);

} // namespace mw
