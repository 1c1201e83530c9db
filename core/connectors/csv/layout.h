#pragma once

#include "core/connectors/csv/dialect.h"
#include "core/io/text_stream.h"
#include "core/table/table_reader.h"

namespace mw::csv {

/// The structure of a delimited file, as detected from its first rows.
struct Layout {
    Dialect dialect;
    Encoding encoding;
    Schema schema;
    bool hasHeader = true;
    std::string headerText; ///< The raw `sep=` line and header row, which the writer reproduces.
    std::size_t separatorLineSize = 0;
    std::string lineEnd = "\n";
    std::uint64_t titleLineCount = 0; ///< The number of lines above the table, which the writer omits.
    ReadPosition firstRow;

    [[nodiscard]] std::string fieldSeparator() const {
        return dialect.delimiter + std::string(dialect.spaceAfterDelimiter ? " " : "");
    }
    [[nodiscard]] std::string rowTerminator() const {
        return std::string(dialect.trailingDelimiters, dialect.delimiter) + lineEnd;
    }
};

/// Detects the layout and leaves `stream` at the first data row. Fails if the start of the file is ambiguous.
Result<Layout> readLayout(TextStream& stream, const ReadOptions& options);

Failure makeUnclosedQuoteError(std::uint64_t line);

} // namespace mw::csv
