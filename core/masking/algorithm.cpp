#include "core/masking/algorithm.h"

#include "core/table/cell_text.h"

namespace mw {

void ColumnChunk::addUnmaskedSpan(ChunkValue& value, std::span<char> part) {
    if (hasLetterOrDigit(asStringView(part)) || !isAscii(asStringView(part)))
        unmaskedSpans.push_back(part);
    if (hasLetterOrDigit(asStringView(part)))
        value.outcome = MaskOutcome::PartlyConforming;
}

std::string_view ColumnChunk::getOriginalText(std::optional<std::size_t> column, const ChunkValue& value) const {
    return column ? getTrimmedText(batch.columns[*column].cells[batch.findValueRow(*column, value.row)]) : PaddedView();
}

std::string_view ColumnChunk::getOutputText(std::optional<std::size_t> column, const ChunkValue& value) const {
    return column ? getTrimmedText(batch.outputCells(*column)[batch.findValueRow(*column, value.row)]) : PaddedView();
}

} // namespace mw
