#pragma once

#include "core/common/result.h"

// Helpers for line-oriented formats. LF, CR and CRLF all terminate a line.
namespace mw {

/// The offset after the terminator of the line that contains `offset`.
std::size_t findLineEnd(std::string_view text, std::size_t offset);
std::uint64_t countLineEnds(std::string_view text);

/// Fails with the line number of the first invalid UTF-8 in `text`, which starts at line `firstLine`. `encoding` is the
/// source encoding that the message names.
Status checkEncoding(std::string_view text, std::uint64_t firstLine, const std::string& encoding);
Failure makeRowTooLongError(std::uint64_t line);

} // namespace mw
