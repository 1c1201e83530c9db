#pragma once

#include "core/text/ascii.h"
#include "core/text/buffer.h"
#include "core/text/unicode.h"

namespace mw {

/// Returns `text` if `letterCase` is mixed, and otherwise a converted copy in `arena`.
inline std::string_view applyLetterCase(std::string_view text, LetterCase letterCase, Arena& arena) {
    if (letterCase == LetterCase::Mixed)
        return text;
    if (!isAscii(text))
        return asStringView(arena.copy(convertLetterCase(text, letterCase)));
    const std::span<char> copy = arena.copy(text);
    for (char& c : copy)
        c = letterCase == LetterCase::Upper ? toUpper(c) : toLower(c);
    return asStringView(copy);
}

} // namespace mw
