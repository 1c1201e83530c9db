#pragma once

#include "core/connectors/dataset.h"
#include "core/detection/identifiers/copy_finder.h"
#include "core/execution/leak_report.h"
#include "core/execution/table_masker.h"
#include "core/plan/identifier_columns.h"
#include "core/table/pipeline.h"

namespace mw {

/// Which part of a column reaches the output unmasked.
enum class SearchMode : std::uint8_t {
    None,
    Original,
    Residue ///< The words of each masked cell that its original has too.
};

struct SearchedTable : IdentifiedTable {
    TableRef ref;
    ReadOptions readOptions;
    std::vector<SearchMode> searchModes; ///< By column.
    BatchStep selectRows;   ///< Empty for all rows. Only the selected rows are indexed. Its ordered step is not run.
    std::uint64_t size = 0; ///< See `TableReader::size`.
};

/// The identifiers of one column in another part of the output.
struct IdentifierCopy {
    enum class Location : std::uint8_t {
        Cells,
        UnselectedRows, ///< The cells of the rows that PROD copies unmasked.
        Names,          ///< The table's name, its path or its column names. `column` is not set.
        Definitions     ///< Neither `table` nor `column` is set.
    };

    Location location = Location::Cells;
    std::size_t table = 0;
    std::size_t column = 0;
    std::size_t sourceTable = 0;
    std::size_t sourceColumn = 0;
    std::uint64_t rowCount = 0;
    bool isWholeColumn = false; ///< See `CopyFinding::isWholeColumn`.
};

/// Indexes the identifiers of a source's tables, and searches for them in what would be copied. A scan, a job and
/// `verify` all use it, so they agree.
///
/// Either call `buildIndex` first, or pass every row of the source through an operator that indexes. Then call
/// `finish`.
class IdentifierSearch {
public:
    /// The first index has the keys of `forms`. If a searched value needs others, `finish` reads the source again.
    IdentifierSearch(std::vector<SearchedTable> tables, std::span<const ForeignKey> foreignKeys,
                     const std::vector<std::string>& allowList, KeyForms forms);

    [[nodiscard]] const std::vector<SearchedTable>& tables() const { return tables_; }
    [[nodiscard]] const IdentifierSchema& schema() const { return *schema_; }
    [[nodiscard]] const AllowList& allowList() const { return allowList_; }
    /// Null until `buildIndex` or `finish`.
    [[nodiscard]] const std::shared_ptr<const IdentifierIndex>& index() const { return index_; }
    /// Has an index only if `buildIndex` was given a masker cache.
    [[nodiscard]] KnownIdentifiers getKnownIdentifiers(std::size_t table) const {
        return {schema_, table, hasMaskedValues_ ? index_ : nullptr};
    }

    /// Reads the tables that have identifiers. If `maskerCache` is not null, the index has every key form and the
    /// masked values.
    Status buildIndex(MaskerCache* maskerCache, Progress& progress);

    /// Returns the step that searches the batches of `table`, and indexes them unless there is an index. The columns
    /// with `SearchMode::Residue` must have been masked. Tables may run concurrently.
    BatchStep createOperator(std::size_t table);
    /// Reads every table through its operator. `prepareBatch`, if set, first receives each batch and its table's index.
    Status searchAllTables(const std::function<Status(std::size_t, Batch&)>& prepareBatch, Progress& progress);
    /// Searches the `cells` of `column`, which correspond to the rows of `batch` unless that is null. Thread-safe.
    Status searchCells(std::size_t table, std::size_t column, std::span<const Cell> cells, const Batch* batch);
    /// Searches a literal or a comment of a SQL definition.
    Status searchDefinition(std::string_view text);

    /// Searches the tables' names too, and returns all copies. If `canReread` is false, the forms that the index lacks
    /// are not found.
    Result<std::vector<IdentifierCopy>> finish(bool canReread, Progress& progress);
    /// Returns `copy` with names. Those that its location lacks are empty.
    [[nodiscard]] ReportedCopy describeCopy(const IdentifierCopy& copy) const;

private:
    Status readTables(bool onlyIndexed, const std::function<BatchStep(std::size_t)>& createStep,
                      Progress& progress) const;
    Status readIdentifiers(MaskerCache* maskerCache, Progress& progress);
    Status searchBatch(std::size_t table, const Batch& batch);
    Status searchTexts(std::size_t finderColumn, const std::vector<std::string>& texts);
    [[nodiscard]] OrderedStep indexBatch(std::size_t table, const Batch& batch, bool withMaskedValues) const;
    Status finishIndex(const HashFilter* requiredKeys, const Progress& progress);
    [[nodiscard]] IdentifierCopy toCopy(const CopyFinding& finding) const;

    std::vector<SearchedTable> tables_;
    std::shared_ptr<const IdentifierSchema> schema_;
    AllowList allowList_;
    KeyForms forms_;
    /// The finder's first column for each table, and then its column for definitions. A table has one for its names,
    /// one for each column and, if it selects rows, another for each column's unselected rows.
    std::vector<std::size_t> firstFinderColumns_;
    CopyFinder finder_;
    std::unique_ptr<IdentifierIndexBuilder> builder_ = std::make_unique<IdentifierIndexBuilder>();
    std::shared_ptr<const IdentifierIndex> index_;
    bool hasMaskedValues_ = false;
};

/// Returns the words of `masked` that `original` has too, with a barrier for each other word.
Cell extractResidue(const Cell& original, const Cell& masked, Arena& arena);

} // namespace mw
