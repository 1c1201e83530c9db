#pragma once

#include "core/detection/category.h"
#include "core/detection/text/model.h"

namespace mw::tagger {

/// A token's most probable personal label, and the total probability of all personal labels.
struct Prediction {
    Label label = Outside;
    float probability = 0;
};

/// Replaces `predictions` with one for each of `tokens`. Thread-safe; takes linear time.
void tagTokens(std::string_view text, std::span<const Token> tokens, Language language,
               std::vector<Prediction>& predictions);

} // namespace mw::tagger
