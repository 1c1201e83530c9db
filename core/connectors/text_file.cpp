#include "core/connectors/text_file.h"

#include "core/common/limits.h"
#include "core/text/ascii.h"
#include "core/text/unicode.h"

namespace mw {

std::size_t findLineEnd(std::string_view text, std::size_t offset) {
    const std::size_t end = skipWhile(text, offset, [](char c) { return c != '\n' && c != '\r'; });
    return std::min(text.size(), end + (text.substr(end).starts_with("\r\n") ? 2 : 1));
}

std::uint64_t countLineEnds(std::string_view text) {
    std::uint64_t count = 0;
    for (std::size_t offset = 0; offset < text.size(); ++offset)
        count += text[offset] == '\n' || (text[offset] == '\r' && charAt(text, offset + 1) != '\n') ? 1 : 0;
    return count;
}

Status checkEncoding(std::string_view text, std::uint64_t firstLine, const std::string& encoding) {
    if (isValidUtf8(text))
        return {};
    std::uint64_t line = firstLine;
    for (std::size_t offset = 0; isValidUtf8(text.substr(offset, findLineEnd(text, offset) - offset));
         offset = findLineEnd(text, offset))
        ++line;
    return makeError(ErrorCode::CsvEncoding, MessageTemplate::tr("Line %1 is not valid %2 text."), line, encoding);
}

Failure makeRowTooLongError(std::uint64_t line) {
    return makeError(ErrorCode::LimitRow, MessageTemplate::tr("The row at line %1 is longer than the limit of %2 MiB."),
                     line, limits::maxRowBytes >> 20);
}

} // namespace mw
