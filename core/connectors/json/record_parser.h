#pragma once

#include "core/common/result.h"
#include "core/table/batch.h"

#include <functional>

namespace mw::jsonl {

/// A scalar value. An empty object or array counts as a null.
struct Leaf {
    std::string_view path; ///< Such as `address.city` or `phones[].number`.
    Cell cell;
    std::string_view raw; ///< Empty for an empty object or array.
    /// The row index within the record. Array elements occupy consecutive rows, and the members of an object start in
    /// the same row.
    std::uint32_t row = 0;
};

/// Calls `visit` with each leaf of `line`, one JSON object, in order. A leaf's path is valid only during the call, and
/// its cell is a view of `line` or of `arena`. `line` must be followed by `paddingBytes` of padding. The error has no
/// line number.
Status parseRecord(std::string_view line, Arena& arena, const std::function<void(const Leaf&)>& visit);

/// Calls `visit` with each non-blank line of `text`, trimmed, and its zero-based line index.
Status forEachRecord(std::string_view text, const std::function<Status(std::string_view, std::uint64_t)>& visit);

Failure makeMalformedRecordError(std::uint64_t line, const Error& reason);

std::string_view trimTrailingWhitespace(std::string_view text);
bool isNumber(std::string_view text);
/// Appends `text` to `destination` as a JSON string.
void appendString(Buffer& destination, std::string_view text);

} // namespace mw::jsonl
