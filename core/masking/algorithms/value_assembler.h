#pragma once

#include "core/masking/column_masker.h"

namespace mw {

using InnerMaskers = std::vector<std::shared_ptr<const ColumnMasker>>;

/// Builds the results of one chunk from literal segments and from parts that inner maskers mask.
class ValueAssembler {
public:
    explicit ValueAssembler(const InnerMaskers& maskers) : maskers_(&maskers), parts_(maskers.size()) {}

    /// Starts the result of `value`. The segments appended next belong to it.
    void beginValue(ChunkValue& value) { values_.emplace_back(&value, segments_.size()); }
    void appendLiteral(std::string_view text) { segments_.push_back({text, noMasker, 0}); }
    /// Appends `text`, a substring of the current value, as masked by the masker at index `masker`. If `text` is
    /// non-conforming and `fallback` is not empty, appends `fallback` instead.
    void appendMaskedPart(std::size_t masker, std::string_view text, std::string_view fallback = {});
    Status finish(ColumnChunk& chunk);

private:
    static constexpr std::size_t noMasker = ~std::size_t{0};

    struct Segment {
        std::string_view text; ///< The literal text, or the fallback of a masked part.
        std::size_t masker;
        std::size_t index; ///< Into `parts_[masker]`.
    };

    const InnerMaskers* maskers_;
    std::vector<std::vector<ChunkValue>> parts_;
    std::vector<Segment> segments_;
    std::vector<std::pair<ChunkValue*, std::size_t>> values_; ///< Each with the index of its first segment.
};

} // namespace mw
