#include "core/connectors/csv/layout.h"

#include "core/common/limits.h"
#include "core/connectors/csv/header_row.h"
#include "core/connectors/csv/row_decoder.h"
#include "core/connectors/text_file.h"
#include "core/connectors/unsupported_formats.h"
#include "core/text/ascii.h"
#include "core/text/unicode.h"

namespace mw::csv {
namespace {

/// A growable buffer of the start of the file, from which lines are consumed.
class PrefixBuffer {
public:
    explicit PrefixBuffer(TextStream& stream) : stream_(&stream) {}

    ReadPosition position{0, 1};
    bool isWholeFile = false;

    [[nodiscard]] PaddedView text() const {
        return buffer_.paddedView().slice(consumedBytes_, buffer_.size() - consumedBytes_);
    }
    [[nodiscard]] bool canGrow() const { return !isWholeFile && text().size() <= limits::maxRowBytes; }

    Status grow() {
        Buffer rest;
        rest.append(text());
        buffer_ = std::move(rest);
        consumedBytes_ = 0;
        const std::size_t size = buffer_.size();
        isWholeFile = MW_TRY(
            stream_->read(buffer_, std::clamp<std::size_t>(size, 32 << 10, limits::maxRowBytes + (32 << 10) - size)));
        return {};
    }

    /// The first unconsumed line, including its terminator.
    Result<std::string_view> peekLine() {
        while (findLineEnd(text(), 0) == text().size() && !isWholeFile) {
            if (!canGrow())
                return makeRowTooLongError(position.line);
            MW_TRY(grow());
        }
        return text().substr(0, findLineEnd(text(), 0));
    }

    void consume(std::size_t bytes, std::uint64_t lines) {
        consumedBytes_ += bytes;
        position = {position.offset + bytes, position.line + lines};
    }

private:
    TextStream* stream_;
    Buffer buffer_;
    std::size_t consumedBytes_ = 0;
};

/// The delimiter declared by Excel's `sep=;` line, if `peekLine` is one.
std::optional<char> parseSeparatorLine(std::string_view line) {
    line = line.substr(0, line.find_first_of("\r\n"));
    if (line.size() == 7 && line.front() == '"' && line.back() == '"')
        line = line.substr(1, 5);
    if (line.size() != 5 || !equalsIgnoringCase(line.substr(0, 4), "sep=") || !parseDelimiter(line.substr(4)))
        return std::nullopt;
    return line[4];
}

Result<CsvSample> readSample(PrefixBuffer& prefix, std::optional<char> delimiter) {
    constexpr std::size_t minRowCount = 12;
    while (true) {
        CsvSample sample = delimiter ? CsvSample(prefix.text(), *delimiter, prefix.isWholeFile)
                                     : CsvSample::detectDelimiter(prefix.text(), prefix.isWholeFile);
        const bool hasEnoughRows = sample.rows.size() >= (prefix.text().size() > (1 << 20) ? 2 : minRowCount);
        if (!hasEnoughRows && !sample.endsInOpenQuote && prefix.canGrow()) {
            MW_TRY(prefix.grow());
        } else if (!sample.rows.empty()) {
            return sample;
        } else if (sample.endsInOpenQuote) {
            return makeUnclosedQuoteError(prefix.position.line);
        } else if (!prefix.isWholeFile) {
            return makeRowTooLongError(prefix.position.line);
        } else {
            return makeError(ErrorCode::CsvEmpty,
                             MessageTemplate::tr("The file is empty: it has no header and no rows."));
        }
    }
}

/// `rows` starts with the header, if there is one.
Dialect detectDialect(const CsvSample& sample, std::span<const SampleRow> rows, std::optional<bool> header) {
    const bool hasHeader = header.value_or(true);
    const SampleRow& first = rows.front();
    Dialect dialect{.delimiter = sample.delimiter, .columnCount = hasHeader ? first.fieldCount : sample.width};
    dialect.spaceAfterDelimiter = first.leadingSpaceCount > 0 && first.leadingSpaceCount + 1 >= first.usedWidth;
    if (!hasHeader)
        return dialect;
    // Empty, unnamed columns at the end are trailing delimiters, in the header, the rows or both. A header that the
    // user has confirmed keeps all its fields.
    std::size_t usedColumnCount = header ? first.fieldCount : std::max<std::size_t>(first.usedWidth, 1);
    for (const SampleRow& row : rows)
        usedColumnCount = std::max(usedColumnCount, row.fieldCount <= first.fieldCount ? row.usedWidth : 0);
    dialect.columnCount = usedColumnCount;
    const std::span<const SampleRow> data = rows.subspan(1);
    const auto paddedRowCount = std::ranges::count_if(
        data, [&](const SampleRow& row) { return row.fieldCount == sample.width && row.usedWidth <= usedColumnCount; });
    const bool isConsistent = sample.width == first.fieldCount ||
                              (paddedRowCount >= 2 && std::ranges::none_of(data, [&](const SampleRow& row) {
                                   return row.fieldCount == usedColumnCount;
                               }));
    if (sample.width > usedColumnCount && isConsistent)
        dialect.trailingDelimiters = sample.width - usedColumnCount;
    return dialect;
}

Schema buildSchema(const Dialect& dialect, const SampleRow* header) {
    Schema schema(dialect.columnCount);
    for (std::size_t i = 0; i < schema.size(); ++i) {
        schema[i].name = header != nullptr ? header->cells[i] : std::to_string(i + 1);
        if (dialect.spaceAfterDelimiter && schema[i].name.starts_with(' '))
            schema[i].name.erase(0, schema[i].name.find_first_not_of(' '));
    }
    return schema;
}

Status parseHeader(PrefixBuffer& prefix, const CsvSample& sample, const ReadOptions& options, Layout& layout) {
    layout.hasHeader = options.header.value_or(true);
    const std::size_t index =
        layout.hasHeader && !options.skipRows ? MW_TRY(findHeader(sample, prefix.position.line)) : 0;
    const SampleRow& first = sample.rows[index];
    const std::string_view raw = prefix.text().substr(first.begin, first.nextOffset - first.begin);
    const std::uint64_t line = prefix.position.line + first.line;
    MW_TRY(checkEncoding(raw, line, layout.encoding.name));
    if (std::max(first.fieldCount, layout.hasHeader ? 0 : sample.width) > limits::maxColumns)
        return makeError(ErrorCode::LimitColumns,
                         MessageTemplate::tr("The table has more than the limit of %1 columns."),
                         formatInteger(limits::maxColumns));
    if (const std::string* value = options.header ? nullptr : findFirstValue(first)) {
        return makeError(
            ErrorCode::CsvNoHeader,
            MessageTemplate::tr("Line %1 appears to be data, not a header: it has a value with the pattern %2."), line,
            quoteName(toCharacterPattern(*value)));
    }

    layout.dialect = detectDialect(sample, std::span(sample.rows).subspan(index), options.header);
    layout.schema = buildSchema(layout.dialect, layout.hasHeader ? &first : nullptr);
    if (raw.ends_with('\r') || raw.ends_with("\r\n"))
        layout.lineEnd = raw.substr(raw.rfind('\r'));
    if (layout.hasHeader) {
        layout.headerText += raw;
        layout.titleLineCount += index > 0 ? first.line : 0;
        prefix.consume(first.nextOffset, first.nextLine);
    }
    return {};
}

} // namespace

Result<Layout> readLayout(TextStream& stream, const ReadOptions& options) {
    MW_TRY(rejectBinaryFormats(stream.signature()));
    Layout layout{.encoding = stream.encoding()};
    PrefixBuffer prefix(stream);
    MW_TRY(prefix.grow());
    std::optional<char> delimiter = options.delimiter;
    const auto consumeSeparatorLine = [&]() -> Status {
        const std::string_view line = MW_TRY(prefix.peekLine());
        if (const auto declared = parseSeparatorLine(line)) {
            delimiter = delimiter.value_or(*declared);
            layout.headerText = line;
            layout.separatorLineSize = line.size();
            prefix.consume(line.size(), 1);
        }
        return {};
    };
    for (; layout.titleLineCount < options.skipRows.value_or(0); ++layout.titleLineCount) {
        const std::string_view line = MW_TRY(prefix.peekLine());
        if (line.empty())
            return makeError(ErrorCode::CsvTitle, MessageTemplate::tr("The file ends before line %1."),
                             options.skipRows.value_or(0) + 1);
        if (layout.titleLineCount == 0 && !delimiter)
            delimiter = parseSeparatorLine(line);
        prefix.consume(line.size(), 1);
    }
    MW_TRY(consumeSeparatorLine());
    MW_TRY(rejectTextFormats(prefix.text(), options.header.has_value()));

    const CsvSample sample = MW_TRY(readSample(prefix, delimiter));
    MW_TRY(parseHeader(prefix, sample, options, layout));
    layout.firstRow = prefix.position;
    stream.unread(prefix.text());
    return layout;
}

Failure makeUnclosedQuoteError(std::uint64_t line) {
    return makeError(ErrorCode::CsvOpenQuote, MessageTemplate::tr("The quote that opens on line %1 is never closed."),
                     line);
}

} // namespace mw::csv
