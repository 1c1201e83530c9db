#pragma once

#include "core/detection/category.h"
#include "core/detection/text/text_finding.h"
#include "core/detection/text/tokens.h"

#include <span>

namespace mw {

/// Whether `folded` is an English or Spanish month, weekday or unit of time.
bool isTimeWord(std::string_view folded);

/// Appends to `findings` the people, places, dates and groups whose tokens have a probability of at least `threshold`.
/// Thread-safe.
void findTaggedSpans(std::string_view text, std::span<const Token> tokens, Language language, float threshold,
                     std::vector<TextFinding>& findings);

} // namespace mw
