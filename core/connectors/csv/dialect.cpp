#include "core/connectors/csv/dialect.h"

#include "core/text/ascii.h"

namespace mw::csv {

Result<char> parseDelimiter(std::string_view text) {
    if (text == "\\t" || equalsIgnoringCase(text, "tab"))
        return '\t';
    if (equalsIgnoringCase(text, "space"))
        return ' ';
    if (text.size() != 1 || isNonAscii(text[0]) || isAlnum(text[0]) || isOneOf(text[0], "\"\r\n")) {
        return makeUsageError(ErrorCode::CsvDelimiter,
                              MessageTemplate::tr("The delimiter must be \"tab\" or one ASCII character other than a "
                                                  "letter, a digit or a quote."));
    }
    return text[0];
}

std::string formatDelimiter(char delimiter) {
    return delimiter == '\t' ? "tab" : std::string(1, delimiter);
}

} // namespace mw::csv
