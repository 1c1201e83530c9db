#include "core/masking/column_masker.h"

#include "core/common/target_clones.h"
#include "core/masking/result_cache.h"
#include "core/table/cell_text.h"
#include "core/text/unicode.h"

namespace mw {
namespace {

void replaceText(Cell& cell, std::string_view text) {
    cell.data = text.data();
    cell.size = static_cast<std::uint32_t>(text.size());
    cell.isReplaced = true;
}

/// Returns `untrimmed` trimmed and normalized as `traits` require; empty if it is blank.
[[gnu::noinline]] PaddedView normalizeInput(PaddedView untrimmed, const AlgorithmTraits& traits, Arena& arena) {
    const PaddedView text = untrimmed.narrowTo(trimSpaces(untrimmed));
    if (text.empty() || traits.isReversible || traits.readsFreeText)
        return text.empty() || !traits.isReversible ? text : untrimmed;
    thread_local std::string storage;
    const std::string_view normalized = normalizeNfc(text, storage);
    return normalized.data() == text.data() ? text : arena.copyPadded(normalized);
}

/// Returns the selected non-blank `cells` that `cache` lacks. Cache hits are written directly, and counted in
/// `cacheHitCounts`.
MW_HOT std::span<ChunkValue> collectValues(Batch& batch, std::span<Cell> cells, const AlgorithmTraits& traits,
                                           const ResultCache* cache, MaskCounts& cacheHitCounts) {
    const bool selectsAllRows = batch.selectedRows.empty();
    thread_local std::vector<ChunkValue> values;
    values.resize(std::max(values.size(), cells.size()));
    ChunkValue* next = values.data();
    thread_local std::vector<const ResultCache::Entry*> candidateStorage;
    candidateStorage.resize(std::max(candidateStorage.size(), cells.size()));
    const ResultCache::Entry** const candidates = candidateStorage.data();
    for (std::size_t row = 0; cache != nullptr && row < cells.size(); ++row)
        candidates[row] = cells[row].size > 0 ? cache->findCandidate(cells[row].paddedText()) : nullptr;
    for (std::uint32_t row = 0; row < cells.size(); ++row) {
        Cell& cell = cells[row];
        if (!cell.hasValue() || (!selectsAllRows && !batch.selectedRows[row]))
            continue;
        if (const ResultCache::Entry* cached = cache != nullptr ? candidates[row] : nullptr;
            cached != nullptr && ResultCache::matchesValue(*cached, cell.paddedText())) {
            char* const out = batch.arena.reserveBytes(cached->result.size());
            std::memcpy(out, cached->result.data(), cached->result.size());
            replaceText(cell, asStringView(batch.arena.commitBytes(out + cached->size)));
            ++cacheHitCounts.masked;
            cacheHitCounts.unchanged += cached->isUnchanged ? 1 : 0;
            continue;
        }
        PaddedView text = cell.paddedText();
        if (!hasVisibleAsciiEnds(text) || hasAnyByte(text, [](ByteVector lanes) { return lanes < 0; }))
            text = normalizeInput(text, traits, batch.arena);
        if (!text.empty())
            *next++ = {.text = text, .row = row, .isReal = cell.kind == CellKind::Real};
    }
    return {values.data(), next};
}

std::string_view restoreOuterWhitespace(std::string_view original, std::string_view masked, Arena& arena) {
    const std::string_view inner = trimSpaces(original);
    if (inner.size() == original.size())
        return masked;
    char* out = arena.reserveBytes(original.size() + masked.size());
    for (const std::string_view part :
         {std::string_view(original.begin(), inner.begin()), masked, std::string_view(inner.end(), original.end())})
        out = std::ranges::copy(part, out).out;
    return asStringView(arena.commitBytes(out));
}

/// Compares the first vector before the whole text, because most results differ from their input there.
bool isUnchanged(const ChunkValue& value) {
    return value.masked.size() == value.text.size() &&
           !hasAnyLane((loadVector(PaddedView::assumePadded(value.masked)) ^ loadVector(value.text)) &
                       makePrefixMask(value.text.size())) &&
           value.masked == value.text;
}

MW_HOT void storeResults(const ColumnChunk& chunk, std::span<Cell> cells, bool keepsLayout, ResultCache* cache,
                         MaskedColumn& result) {
    for (const ChunkValue& value : chunk.values) {
        Cell& cell = cells[value.row];
        if (value.outcome != MaskOutcome::Masked) [[unlikely]] {
            if (value.outcome == MaskOutcome::Null) {
                cell = {.isReplaced = true};
                continue;
            }
            if (value.outcome == MaskOutcome::Kept) {
                ++result.counts.kept;
                continue;
            }
            if (result.counts.nonConforming++ == 0)
                result.firstNonConformingRow = value.row;
        }
        const bool isSame = isUnchanged(value);
        if (isSame)
            ++result.counts.unchanged;
        std::string_view text = value.masked;
        if ((value.text.size() != cell.size || value.text.data() != cell.data) &&
            (keepsLayout || value.outcome == MaskOutcome::NonConforming))
            text = restoreOuterWhitespace(cell.text(), text, chunk.arena);
        // The cache is keyed by text alone, and the result for 5E10 also depends on the cell's kind.
        if (cache != nullptr && value.outcome == MaskOutcome::Masked &&
            (!value.isReal || value.text.find_first_of("eE") == std::string_view::npos))
            cache->add(cell.paddedText(), text, isSame);
        replaceText(cell, text);
    }
}

} // namespace

Result<std::shared_ptr<const ColumnMasker>> ColumnMasker::bind(const AlgorithmCatalog& catalog, const std::string& name,
                                                               const SecretKey& key, const ColumnContext& context) {
    const AlgorithmDefinition& definition = catalog.resolve(*MW_TRY(catalog.find(name)));
    const SecretKey subkey = key.derive(definition.keyLabel);
    const auto inner = [&](const std::string& other, const ColumnContext& innerContext) {
        return bind(catalog, other, key, innerContext);
    };
    auto algorithm = MW_TRY(definition.framework->bind({definition.parameters, subkey, context, inner}));
    const AlgorithmTraits& traits = definition.traits;
    const bool isCacheable =
        !traits.isReversible && !traits.usesCodes && !traits.readsFreeText && !context.referencesOtherColumns();
    return std::shared_ptr<const ColumnMasker>(new ColumnMasker(std::move(algorithm), traits, subkey, isCacheable));
}

ResultCache* ColumnMasker::selectCache(const Batch& batch) const {
    constexpr std::size_t minRowCount = 5000;
    if (!isCacheable_ ||
        (processedRowCount_ < minRowCount && processedRowCount_.fetch_add(batch.rowCount) < minRowCount))
        return nullptr;
    std::call_once(cacheInitFlag_, [this] { cache_ = std::make_shared<ResultCache>(); });
    return cache_->shouldQuery() ? cache_.get() : nullptr;
}

Status ColumnMasker::maskValues(ColumnChunk& chunk) const {
    MW_TRY(algorithm_->mask(chunk));
    scrambleUnmaskedText(chunk);
    return {};
}

std::vector<TextFinding> ColumnMasker::detectFindings(Batch& batch, std::size_t column, std::uint32_t row) const {
    const Cell& cell = batch.originalCells(column)[row];
    const ChunkValue value{.text = getTrimmedText(cell), .row = row};
    std::vector<TextFinding> findings = algorithm_->detectFindings(value, {{}, batch, batch.arena, {}});
    const auto leadingSpaceCount = static_cast<std::uint32_t>(value.text.data() - cell.data);
    for (TextFinding& finding : findings) {
        finding.begin += leadingSpaceCount;
        finding.end += leadingSpaceCount;
    }
    return findings;
}

void ColumnMasker::scrambleUnmaskedText(ColumnChunk& chunk) const {
    std::vector<std::span<char>> nonConformingTexts;
    for (ChunkValue& value : chunk.values) {
        if (value.outcome == MaskOutcome::NonConforming) {
            nonConformingTexts.push_back(chunk.copyText(value));
            value.masked = asStringView(nonConformingTexts.back());
        }
    }
    if (!chunk.unmaskedSpans.empty())
        scrambler_.scramble(chunk.unmaskedSpans, Scrambler::CharacterSet::LettersAndDigits);
    // Cycle walking past conforming results keeps this a permutation of the non-conforming values.
    scrambler_.cycleWalk(nonConformingTexts, Scrambler::CharacterSet::LettersAndDigits,
                         [&](std::size_t i) { return !algorithm_->isConforming(asStringView(nonConformingTexts[i])); });
}

Result<MaskedColumn> ColumnMasker::mask(Batch& batch, std::size_t column) const {
    BatchColumn& target = batch.columns[column];
    target.masked.assign_range(batch.originalCells(column));
    MaskedColumn result;
    ResultCache* const cache = selectCache(batch);
    ColumnChunk chunk{collectValues(batch, target.masked, traits_, cache, result.counts), batch, batch.arena, {}};
    if (cache != nullptr)
        cache->recordBatch(result.counts.masked, chunk.values.size());
    MW_TRY(maskValues(chunk));

    target.isMasked = true;
    if (!traits_.readsFreeText)
        batch.sharedCache.reset();
    result.counts.masked += chunk.values.size();
    result.counts.empty = batch.selectedCount() - result.counts.masked;
    storeResults(chunk, target.masked, traits_.keepsLayout, cache != nullptr && cache->hasCapacity() ? cache : nullptr,
                 result);
    return result;
}

} // namespace mw
