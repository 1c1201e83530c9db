#pragma once

#include "core/analysis/verification/paired_reader.h"
#include "core/execution/identifier_search.h"
#include "core/execution/sampled_table.h"
#include "core/plan/plan.h"

namespace mw {

/// What a table of the source is expected to lose in a copy.
struct ExpectedMasking {
    struct Column {
        bool isPersonal = false;   ///< It is masked, or kept on request although it is personal.
        bool mayStayEqual = false; ///< Its algorithm keeps the values that it finds harmless.
        double equalityChance = 0; ///< The probability that two of its values are equal.
        bool isUnique = false;
    };

    SearchedTable table;
    std::vector<Column> columns;
    std::vector<LeakScanner> leakScanners;
    bool isSkipped = false; ///< The plan does not copy its rows.

    /// Samples and classifies `ref`, whose decisions are in `plan`. `profiler` must outlive the result.
    static Result<ExpectedMasking> create(const TableRef& ref, const TablePlan& plan, const AlgorithmCatalog& catalog,
                                          const Profiler& profiler, const Progress& progress);
};

/// A table of the copy, with its counterpart in the source.
struct ComparedTable {
    TableRef ref;
    ReadOptions readOptions;
    Schema schema;
    std::uint64_t size = 0;
    std::optional<std::size_t> source;                     ///< The index of its table in the source.
    std::vector<std::optional<std::size_t>> sourceColumns; ///< For each column, its index there.
    RowPairing pairing;

    /// Reads the first rows of `ref` and of its counterpart, which is `expected` unless that is null.
    static Result<ComparedTable> create(const TableRef& ref, const ExpectedMasking* expected, const Progress& progress);
};

} // namespace mw
