#pragma once

#include "core/execution/destination.h"
#include "core/execution/sampled_table.h"
#include "core/execution/table_masker.h"
#include "core/selection/row_selector.h"

namespace mw {

/// A table that has passed the checks before a run.
struct PreparedTable {
    TableRef table;
    ReadOptions readOptions;
    bool schemaOnly = false;
    Schema schema;
    TableDecisions decisions; ///< Every column has a decision.
    std::vector<bool> isColumnDropped;
    std::set<std::size_t> generatedColumns;    ///< The columns that the destination generates.
    std::set<std::size_t> keptPersonalColumns; ///< The kept columns whose sample is classified as personal.
    std::vector<std::size_t> monitoredColumns; ///< The other keep-anyway columns: an identifier in one is reported.
    std::optional<EntityColumns> entities;
    std::vector<std::size_t> tokenColumns; ///< The columns to tokenize, or in a restore job to detokenize.
    BatchStep selectRows;                  ///< From `RowSelector::prepareTable`. Empty if every row is selected.
    std::vector<LeakScanner> leakScanners;
    std::vector<IdentifierKind> identifierKinds; ///< By column; `None` for one that is not masked.
    KeyForms sampleKeyForms = 0;                 ///< The key forms that the sample of the kept columns could contain.
    std::uint64_t estimatedSearchedBytes = 0;    ///< The size of the kept columns that have mostly distinct text.
    std::optional<std::uint64_t> size;
    bool canReopen = false;              ///< See `TableReader::canReopen`.
    std::unique_ptr<TableReader> reader; ///< May be closed and reopened, unless it is a stream.
    TableMetadata destinationMetadata;   ///< The definition from which a database destination creates the table.
    std::map<std::size_t, Message> constraintViolations; ///< The destination's constraint violations, by column index.
    std::vector<Message> notes;

    [[nodiscard]] ColumnChanges changes() const {
        return {isColumnDropped, entities ? entities->names() : std::vector<std::string>()};
    }
    [[nodiscard]] db::LoadedTable toLoadedTable() const;
};

/// The objects that `prepareTable` uses. They must outlive the prepared table.
struct PreparationContext {
    const JobSpec& job;
    const Destination& destination;
    const Profiler& profiler;
    MaskerCache& maskerCache;
    Progress& progress;
    RowSelector& selector;
};

/// Resolves each column's decision from the job and a sample of `table`. Fails if the user must decide a column.
Result<PreparedTable> prepareTable(const TableRef& table, const TablePlan& plan, const PreparationContext& preparation);

} // namespace mw
