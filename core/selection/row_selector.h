#pragma once

#include "core/plan/customer_paths.h"
#include "core/plan/scope.h"
#include "core/plan/table_decisions.h"
#include "core/table/pipeline.h"

namespace mw {

class Profiler;

/// Counts of distinct customer IDs.
struct CustomerCounts {
    std::uint64_t listed = 0;
    std::uint64_t matched = 0;
};

/// A table in which every column has a decision. The references are valid only during `RowSelector::prepareTable`.
struct DecidedTable {
    const TableRef& ref;
    const Schema& schema;
    const TableDecisions& decisions;
    const Batch& sample;
    const AlgorithmCatalog& catalog;
    const Profiler& profiler;
};

/// Determines which rows a job masks, and owns the safety checks that masking only some rows requires.
///
/// A job calls the functions in the order of their declaration, and from one thread at a time unless
/// `allowsConcurrentTables()`. A failure of any of them fails the job.
class RowSelector {
public:
    RowSelector() = default;
    RowSelector(const RowSelector&) = delete;
    RowSelector(RowSelector&&) = delete;
    RowSelector& operator=(const RowSelector&) = delete;
    RowSelector& operator=(RowSelector&&) = delete;
    virtual ~RowSelector() = default;

    /// Whether several tables may be prepared or processed at the same time.
    [[nodiscard]] virtual bool allowsConcurrentTables() const = 0;

    /// May modify the plans of `tables`, and append to `notes`. Runs before algorithms are propagated along
    /// `foreignKeys`, and reads no row.
    virtual Status planTables(std::vector<PlannedTable>& tables, std::span<const ForeignKey> foreignKeys,
                              std::vector<Message>& notes) = 0;
    /// Whether `planTables` chose to select rows through foreign keys.
    [[nodiscard]] virtual bool followsForeignKeys() const = 0;
    /// Runs after algorithms are propagated along `foreignKeys`.
    [[nodiscard]] virtual Status validatePlans(std::span<const PlannedTable> tables,
                                               std::span<const ForeignKey> foreignKeys) const = 0;

    /// Returns the step that fills `Batch::selectedRows` for `table`, or an empty function to select every row.
    /// The step must run before masking, and its ordered step after. It must not outlive this selector.
    virtual Result<BatchStep> prepareTable(const DecidedTable& table, const Progress& progress) = 0;
    /// Runs after the last `prepareTable`. `canRereadTables` is false if any table is a stream.
    virtual Status finishPreparation(bool canRereadTables) = 0;

    /// Whether the job must first process every row without writing. `releasesOutputEarly` is true if some output
    /// becomes visible before the last row is read.
    [[nodiscard]] virtual bool needsValidationPass(bool releasesOutputEarly) const = 0;
    /// Runs after the last row of each pass, and before the last commit.
    [[nodiscard]] virtual Status finishPass() const = 0;
    [[nodiscard]] virtual CustomerCounts getCustomerCounts() const = 0;
};

struct RowSelectorOptions {
    MaskingScope scope;
    std::string customerTable; ///< If empty, the table whose primary key is the ID column.
    std::optional<std::string> idColumn;
};

/// Creates the selector for `options.scope`: the listed customers' rows in PROD, and otherwise all rows.
/// Fails for PROD without a customer list, and appends to `notes` if a list is ignored.
Result<std::unique_ptr<RowSelector>> createRowSelector(RowSelectorOptions options, std::vector<Message>& notes);

} // namespace mw
