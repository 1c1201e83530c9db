#pragma once

#include "core/common/result.h"
#include "core/detection/text/text_finding.h"
#include "core/table/batch.h"
#include "core/text/simd.h"

#include <optional>

namespace mw {

enum class MaskOutcome : std::uint8_t {
    NonConforming, ///< The initial state. If the algorithm leaves it, all letters and digits are scrambled.
    Masked,
    PartlyConforming, ///< Masked, but counted as non-conforming because of unmasked spans or unsupported characters.
    Null,
    Kept ///< Intentionally unchanged, such as the country of a linked address.
};

/// A non-blank cell, with its masking result.
struct ChunkValue {
    PaddedView text;         ///< Trimmed, and in normal form C.
    std::string_view masked; ///< Points into the batch's arena or into an embedded resource.
    std::uint32_t row = 0;
    MaskOutcome outcome = MaskOutcome::NonConforming;
    bool isReal = false; ///< Its cell is a `CellKind::Real`, so `5E10` is a number and not a code.

    void setResult(std::string_view result, MaskOutcome newOutcome = MaskOutcome::Masked) {
        masked = result;
        outcome = newOutcome;
    }
};

/// The values of one column of one batch: the input and output of `Algorithm::mask`.
struct ColumnChunk {
    std::span<ChunkValue> values;
    const Batch& batch; ///< Provides line numbers and the other columns.
    Arena& arena;
    /// Spans of results that were copied from the input. `ColumnMasker` scrambles them after the algorithm returns.
    std::vector<std::span<char>> unmaskedSpans;

    /// Return the trimmed text of `column` in the row of `value`; empty if the cell is null or `column` is unset.
    [[nodiscard]] std::string_view getOriginalText(std::optional<std::size_t> column, const ChunkValue& value) const;
    [[nodiscard]] std::string_view getOutputText(std::optional<std::size_t> column, const ChunkValue& value) const;

    /// Returns what identifies the person in the row of `value`: the row's person key if the table has an entity, and
    /// otherwise the text of `idColumn`. Empty if `idColumn` is unset or null.
    [[nodiscard]] std::string_view getPersonId(std::optional<std::size_t> idColumn, const ChunkValue& value) const {
        return idColumn && !batch.personKeys.empty() ? batch.personKeys[value.row] : getOriginalText(idColumn, value);
    }

    /// Returns a mutable copy of `value.text` in `arena`.
    std::span<char> copyText(const ChunkValue& value) {
        return arena.commitBytes(copyVectors(arena.reserveBytes(value.text.size()), value.text));
    }
    /// Schedules `part` of the result of `value` for scrambling. A letter or digit in it makes `value` partly
    /// conforming.
    void addUnmaskedSpan(ChunkValue& value, std::span<char> part);
};

/// A framework bound to its parameters and subkey. Immutable and thread-safe.
class Algorithm {
public:
    virtual ~Algorithm() = default;

    /// Sets the result of each conforming value in `chunk`. Fails only if the user must make a decision.
    virtual Status mask(ColumnChunk& chunk) const = 0;
    /// Whether the algorithm would accept `scrambled` as input. One-to-one algorithms override it, so that a scrambled
    /// non-conforming value cannot collide with a regular result.
    [[nodiscard]] virtual bool isConforming(std::string_view /*scrambled*/) const { return false; }
    /// Returns the spans of `value` that a free-text algorithm replaces.
    [[nodiscard]] virtual std::vector<TextFinding> detectFindings(const ChunkValue& /*value*/,
                                                                  const ColumnChunk& /*work*/) const {
        return {};
    }
};

} // namespace mw
