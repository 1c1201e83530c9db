#pragma once

#include "core/masking/algorithm_catalog.h"
#include "core/masking/scrambler.h"

#include <atomic>
#include <optional>

namespace mw {

class ResultCache;

/// Cell counts for one column. `masked` includes `nonConforming`, `unchanged` and `kept`.
struct MaskCounts {
    std::uint64_t masked = 0;
    std::uint64_t empty = 0;
    std::uint64_t nonConforming = 0;
    std::uint64_t unchanged = 0;
    std::uint64_t kept = 0; ///< Intentionally unchanged, such as free text without findings.

    bool operator==(const MaskCounts&) const = default;
    MaskCounts& operator+=(const MaskCounts& other) {
        masked += other.masked;
        empty += other.empty;
        nonConforming += other.nonConforming;
        unchanged += other.unchanged;
        kept += other.kept;
        return *this;
    }
};

struct MaskedColumn {
    MaskCounts counts;
    std::optional<std::size_t> firstNonConformingRow;
};

/// Wraps an `Algorithm` with the common rules: null and blank cells are preserved, outer whitespace and Unicode normal
/// form are ignored, and non-conforming values are scrambled. Thread-safe.
class ColumnMasker {
public:
    static Result<std::shared_ptr<const ColumnMasker>> bind(const AlgorithmCatalog& catalog, const std::string& name,
                                                            const SecretKey& key, const ColumnContext& context);

    /// Fills the `masked` cells of `column` in `batch`. Unselected rows keep their values.
    Result<MaskedColumn> mask(Batch& batch, std::size_t column) const;
    /// Sets the result of each value in `chunk`. Used by algorithms that delegate parts of their values.
    Status maskValues(ColumnChunk& chunk) const;
    /// Returns the spans that `mask` replaces in the free-text cell at `column` and `row`, with offsets into the
    /// untrimmed cell. The findings are valid for the lifetime of the masker.
    [[nodiscard]] std::vector<TextFinding> detectFindings(Batch& batch, std::size_t column, std::uint32_t row) const;

private:
    ColumnMasker(std::unique_ptr<Algorithm> algorithm, AlgorithmTraits traits, const SecretKey& subkey,
                 bool isCacheable)
        : algorithm_(std::move(algorithm)),
          traits_(std::move(traits)),
          scrambler_(subkey.derive(key_label::nonConforming)),
          isCacheable_(isCacheable) {}

    /// Returns null if results are not cacheable, or if caching would not save time.
    [[nodiscard]] ResultCache* selectCache(const Batch& batch) const;
    void scrambleUnmaskedText(ColumnChunk& chunk) const;

    std::unique_ptr<Algorithm> algorithm_;
    AlgorithmTraits traits_;
    Scrambler scrambler_;
    bool isCacheable_;
    mutable std::atomic<std::size_t> processedRowCount_ = 0;
    mutable std::once_flag cacheInitFlag_;
    mutable std::shared_ptr<ResultCache> cache_;
};

} // namespace mw
