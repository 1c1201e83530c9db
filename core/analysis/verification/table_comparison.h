#pragma once

#include "core/analysis/verification/compared_table.h"
#include "core/analysis/verification/verification_report.h"

namespace mw {

/// Compares one table of a copy with its source, row by row.
///
/// What a cell has in common with its original is searched under the source's table. A changed value may be someone
/// else's by chance, so it is searched under the copy's table, where `isShuffled` decides.
class TableComparison {
public:
    /// `table` has the index `searchIndex` in `search`. `expected` is null if the source lacks it. The arguments must
    /// outlive this object.
    TableComparison(const ComparedTable& table, const ExpectedMasking* expected, IdentifierSearch& search,
                    std::size_t searchIndex);

    /// Reads both tables, and adds all results but the search's to `report`.
    Status run(Progress& progress, VerificationReport& report);

    /// Whether `copy`, a finding under the copy's table, is too frequent for generated values.
    [[nodiscard]] bool isShuffled(const IdentifierCopy& copy) const;

private:
    struct ColumnCounts {
        std::uint64_t comparedCount = 0;
        std::uint64_t equalCount = 0;
        std::uint64_t equalNameCount = 0; ///< For a surname: the rows in which the given name is equal too.
        std::uint64_t searchedWholeCount = 0;
        MatchCounts unchangedPatterns;
    };

    Result<OrderedStep> compareBatch(const Batch& batch);
    Status compareColumn(const Batch& batch, const PairedRows& paired, std::size_t column, ColumnCounts& counts,
                         std::vector<bool>& isEqual);
    [[nodiscard]] bool isUnmasked(std::size_t column) const;
    void reportColumn(std::size_t column, VerificationReport& report) const;

    const ComparedTable* table_;
    const ExpectedMasking* expected_;
    IdentifierSearch* search_;
    std::size_t searchIndex_;
    std::vector<ColumnCounts> counts_;
    std::map<std::size_t, std::size_t> givenNameColumns_; ///< By the column of their surname, in the copy.
    std::uint64_t rowCount_ = 0;
    std::uint64_t unpairedCount_ = 0;
    std::atomic<std::uint64_t> startedRowCount_ = 0;
};

} // namespace mw
