#pragma once

#include "core/detection/identifiers/identifier_key.h"

namespace mw {

/// Returns the `masked` value of an identifier of `kind` in the layout and letter case of `match`, its occurrence in a
/// text: `nora-quill` for `dmitri-baptiste`. Returns an empty string if `masked` has no letter or digit.
std::string formatReplacement(std::string_view match, std::string_view masked, IdentifierKind kind);

/// Replaces the bytes from `begin` to `end` of a text.
struct TextEdit {
    std::uint32_t begin = 0;
    std::uint32_t end = 0;
    std::string replacement;
};

/// Applies `edits`, which are sorted and do not overlap, and corrects the lengths of the strings of serialized PHP.
std::string applyTextEdits(std::string_view text, std::vector<TextEdit> edits);

/// Truncates `text` at a character boundary, or pads it with underscores, so that it has `size` bytes.
std::string resizeText(std::string text, std::size_t size);

} // namespace mw
