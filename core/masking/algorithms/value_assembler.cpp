#include "core/masking/algorithms/value_assembler.h"

#include "core/text/unicode.h"

namespace mw {

void ValueAssembler::appendMaskedPart(std::size_t masker, std::string_view text, std::string_view fallback) {
    const std::string_view inner = trimSpaces(text);
    if (inner.data() != text.data())
        appendLiteral({text.begin(), inner.begin()});
    if (!inner.empty()) {
        segments_.push_back({fallback, masker, parts_[masker].size()});
        parts_[masker].push_back({.text = PaddedView::assumePadded(inner), .row = values_.back().first->row});
    }
    if (inner.end() != text.end())
        appendLiteral({inner.end(), text.end()});
}

Status ValueAssembler::finish(ColumnChunk& chunk) {
    for (std::size_t masker = 0; masker < parts_.size(); ++masker) {
        ColumnChunk inner{parts_[masker], chunk.batch, chunk.arena, {}};
        if (!inner.values.empty())
            MW_TRY((*maskers_)[masker]->maskValues(inner));
    }
    for (std::size_t i = 0; i < values_.size(); ++i) {
        const auto [value, first] = values_[i];
        const std::span segments = std::span(segments_)
                                       .first(i + 1 < values_.size() ? values_[i + 1].second : segments_.size())
                                       .subspan(first);
        std::size_t size = 0;
        bool isConforming = true;
        for (Segment& segment : segments) {
            if (segment.masker != noMasker) {
                const ChunkValue& part = parts_[segment.masker][segment.index];
                const bool isPartConforming =
                    part.outcome != MaskOutcome::NonConforming && part.outcome != MaskOutcome::PartlyConforming;
                isConforming &= isPartConforming || !segment.text.empty();
                segment.text = isPartConforming || segment.text.empty() ? part.masked : segment.text;
            }
            size += segment.text.size();
        }
        char* out = chunk.arena.reserveBytes(size);
        for (const Segment& segment : segments)
            out = std::ranges::copy(segment.text, out).out;
        value->setResult(asStringView(chunk.arena.commitBytes(out)),
                         isConforming ? MaskOutcome::Masked : MaskOutcome::PartlyConforming);
        // Removing a part can expose a leading sign, which a spreadsheet would evaluate as a formula.
        if (isFormula(value->masked) && !isFormula(value->text))
            value->outcome = MaskOutcome::NonConforming;
    }
    return {};
}

} // namespace mw
