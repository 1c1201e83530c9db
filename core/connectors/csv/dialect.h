#pragma once

#include "core/common/result.h"

namespace mw::csv {

/// The syntax of the rows of a delimited file.
struct Dialect {
    char delimiter = ',';
    bool spaceAfterDelimiter = false;
    std::size_t columnCount = 0;
    std::size_t trailingDelimiters = 0; ///< The number of empty fields after the last column.

    bool operator==(const Dialect&) const = default;
};

/// Parses a delimiter given by the user: one ASCII character, or `tab`, `\t` or `space`.
Result<char> parseDelimiter(std::string_view text);
/// The inverse of `parseDelimiter`, as stored in plans.
std::string formatDelimiter(char delimiter);

} // namespace mw::csv
