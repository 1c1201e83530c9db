#pragma once

#include "core/table/batch.h"
#include "core/text/unicode.h"

namespace mw {

/// Whether `text`, which must not be empty, starts and ends with a visible ASCII character.
inline bool hasVisibleAsciiEnds(std::string_view text) {
    MW_ASSERT(!text.empty());
    return static_cast<signed char>(text.front()) > ' ' && static_cast<signed char>(text.back()) > ' ';
}

/// The text of `cell` without surrounding whitespace. Empty for a null or blank cell.
inline PaddedView getTrimmedText(const Cell& cell) {
    if (!cell.hasValue())
        return {};
    const PaddedView text = cell.paddedText();
    return hasVisibleAsciiEnds(text) ? text : text.narrowTo(trimSpaces(text));
}

} // namespace mw
