#include "core/connectors/json/jsonl_writer.h"

#include "core/connectors/json/jsonl_reader.h"
#include "core/connectors/json/record_parser.h"
#include "core/text/ascii.h"

namespace mw {
namespace {

constexpr std::string_view inlineWhitespace = " \t\r";

enum class JsonType : std::uint8_t { String, Number, Boolean };

void appendJsonValue(Buffer& destination, const Cell& cell, JsonType type) {
    const std::string_view text = cell.text();
    if (cell.kind == CellKind::Null) {
        destination.append("null");
        return;
    }
    if (type == JsonType::Boolean && isInWordList(text, "true false t f 1 0")) {
        destination.append(isOneOf(text[0], "t1") ? "true" : "false");
        return;
    }
    // Masked digits may start with a zero, which JSON does not allow.
    const bool isNegative = text.starts_with('-');
    std::string_view digits = text.substr(isNegative ? 1 : 0);
    while (type == JsonType::Number && digits.starts_with('0') && isDigit(charAt(digits, 1)))
        digits.remove_prefix(1);
    if (type != JsonType::Number || digits.starts_with('-') || !jsonl::isNumber(digits)) {
        jsonl::appendString(destination, text);
        return;
    }
    destination.append(isNegative ? "-" : "");
    destination.append(digits);
}

JsonType getJsonType(const Cell& original) {
    return original.kind == CellKind::Integer || original.kind == CellKind::Real ? JsonType::Number : JsonType::String;
}

/// The offset of the member whose value starts at `begin`; `begin` itself for an array element.
std::size_t findMemberStart(std::string_view text, std::size_t begin) {
    const std::size_t colon = text.find_last_not_of(inlineWhitespace, begin - 1);
    if (text[colon] != ':')
        return begin;
    // Every quote inside the name is preceded by a backslash, and the opening quote is not.
    std::size_t quote = text.rfind('"', colon);
    do
        quote = text.rfind('"', quote - 1);
    while (text[quote - 1] == '\\');
    return quote;
}

/// Copies the source bytes to `batch.encoded`, except for removed ranges and skipped rows.
class RecordCopier {
public:
    explicit RecordCopier(Batch& batch)
        : batch_(&batch), text_(batch.bytes.view()), skipped_(batch.skippedRows.begin()) {}

    void removeRange(std::size_t begin, std::size_t end) {
        for (; skipped_ != batch_->skippedRows.end() && skipped_->raw.end <= begin; ++skipped_) {
            batch_->encoded.append(text_.substr(copied_, skipped_->raw.begin - copied_));
            copied_ = skipped_->raw.end;
        }
        batch_->encoded.append(text_.substr(copied_, begin - copied_));
        copied_ = end;
    }

    /// Removes `value`, its member name, and the preceding comma or else the following one.
    void removeMember(RawSpan value) {
        removeRange(findMemberStart(text_, value.begin), value.end);
        const std::size_t before = batch_->encoded.view().find_last_not_of(inlineWhitespace);
        if (const std::size_t after = text_.find_first_not_of(inlineWhitespace, value.end);
            batch_->encoded.view()[before] == ',')
            batch_->encoded.resize(before);
        else if (text_[after] == ',')
            copied_ = after + 1;
    }

private:
    Batch* batch_;
    std::string_view text_;
    std::vector<SkippedRow>::const_iterator skipped_;
    std::size_t copied_ = 0;
};

} // namespace

Status JsonlWriter::begin(const TableReader& source, const ColumnChanges& changes) {
    const auto* jsonlReader = dynamic_cast<const JsonlReader*>(&source);
    canCopySourceBytes_ = jsonlReader != nullptr;
    changes_ = changes;
    columns_ = changes.applyTo(source.schema());
    if (!encoding_)
        encoding_ = canCopySourceBytes_ ? jsonlReader->encoding() : Encoding();
    output_.setEncoding(*encoding_);
    return {};
}

/// An added column that derives from a column in an array is written as an array too.
void JsonlWriter::appendAddedColumns(Batch& batch, std::size_t firstRow, std::size_t endRow) const {
    Buffer& out = batch.encoded;
    for (const auto& [column, index] : std::span(columns_).last(changes_.added.size())) {
        const bool isArray = column.name.contains("[]");
        out.append(out.view()[out.view().find_last_not_of(inlineWhitespace)] == '{' ? "" : ",");
        jsonl::appendString(out, column.name);
        out.append(isArray ? ":[" : ":");
        for (std::size_t row = firstRow; row < (isArray ? endRow : firstRow + 1); ++row) {
            out.append(row > firstRow ? "," : "");
            appendJsonValue(out, batch.outputCells(index)[row], JsonType::String);
        }
        out.append(isArray ? "]" : "");
    }
}

void JsonlWriter::encodeInPlace(Batch& batch) const {
    using Mark = JsonlReader::Mark;
    RecordCopier copier(batch);
    std::size_t endRow = 0;
    for (const std::uint64_t bits : batch.marks) {
        const auto [index, row] = std::bit_cast<Mark>(bits);
        if (index == Mark::recordEnd && !changes_.added.empty()) {
            const std::size_t firstRow = endRow++;
            while (endRow < batch.rowCount && batch.getRecordFirstRow(endRow) == firstRow)
                ++endRow;
            copier.removeRange(row, row);
            appendAddedColumns(batch, firstRow, endRow);
        }
        if (index == Mark::recordEnd)
            continue;
        const BatchColumn& column = batch.columns[index];
        if (changes_.dropped[index]) {
            copier.removeMember(column.raw[row]);
        } else if (column.isMasked && column.masked[row].isReplaced) {
            copier.removeRange(column.raw[row].begin, column.raw[row].end);
            const bool isBoolean =
                isOneOf(batch.bytes.view()[column.raw[row].begin], "tf") && column.masked[row].size > 1;
            appendJsonValue(batch.encoded, column.masked[row],
                            isBoolean ? JsonType::Boolean : getJsonType(column.cells[row]));
        }
    }
    copier.removeRange(batch.bytes.size(), batch.bytes.size());
}

void JsonlWriter::encodeByCell(Batch& batch) const {
    Buffer& out = batch.encoded;
    for (std::size_t row = 0; row < batch.rowCount; ++row) {
        const char* separator = "{";
        for (const auto& [column, index] : columns_) {
            out.append(std::exchange(separator, ","));
            jsonl::appendString(out, column.name);
            out.append(":");
            const JsonType type =
                column.type == ColumnType::Decimal ? JsonType::Number : getJsonType(batch.originalCells(index)[row]);
            appendJsonValue(out, batch.outputCells(index)[row],
                            column.type == ColumnType::Boolean ? JsonType::Boolean : type);
        }
        out.append("}\n");
    }
}

Status JsonlWriter::encode(Batch& batch) const {
    batch.encoded.clear();
    canCopySourceBytes_ ? encodeInPlace(batch) : encodeByCell(batch);
    batch.encodedEndsWithNewline = batch.encoded.view().ends_with('\n');
    return output_.encodeBlock(batch.encoded);
}

Status JsonlWriter::write(const Batch& batch) {
    if (batch.encoded.size() == 0)
        return {};
    if (!std::exchange(hasStarted_, true) && encoding_ && encoding_->hasByteOrderMark)
        MW_TRY(output_.writeText("\uFEFF"));
    if (!std::exchange(endsWithNewline_, batch.encodedEndsWithNewline))
        MW_TRY(output_.writeText("\n"));
    return output_.writeBlock(batch.encoded.view());
}

} // namespace mw
