#pragma once

#include "core/detection/identifiers/identifier_key.h"
#include "core/execution/full_scan.h"
#include "core/execution/sampled_table.h"
#include "core/plan/suggestions.h"

namespace mw {

struct KeySummary;

struct ColumnScan {
    Finding finding;
    MatchCounts matchCounts;
    std::string dateFormat;      ///< The inferred date format. Empty for ISO dates.
    bool needsDateOrder = false; ///< It has dates such as 01/02/2024, and the order of day and month is ambiguous.
    bool containsTokens = false;
    bool hasSentences = false;  ///< Most sampled values have many words. Never stored.
    std::string sampleCategory; ///< The personal category code from the sample alone, or empty.

    std::string explicitDateFormat; ///< Like `dateFormat`, but also set for ISO dates.
    ColumnSettings settings;
    std::array<Decision, 2> suggestions;                  ///< Indexed by `TargetPlatform`.
    std::optional<Decision> keySuggestion;                ///< Overrides `suggestions` for a column in a foreign key.
    IdentifierKind identifierKind = IdentifierKind::None; ///< Under its suggestion for Maskwright. Never stored.
    /// Set by the full scan for a key-like column, and never stored.
    std::shared_ptr<const KeySummary> keySummary;

    bool hasCopies = false; ///< `analyzeSource` found another column's identifiers in it.

    /// Whether a job stops at this column if it is kept, unless the decision is `KeepAnyway`.
    [[nodiscard]] bool hasIdentifiers() const { return hasCopies || matchCounts.hasMatches(); }
    /// The suggested decision for `target`: mask a personal column, and keep any other.
    [[nodiscard]] const Decision& suggestion(TargetPlatform target) const {
        return keySuggestion ? *keySuggestion : suggestions.at(static_cast<std::size_t>(target));
    }
    /// Returns `decision` with the date format and the settings that its algorithm takes, where it lacks them.
    [[nodiscard]] Decision completeDecision(Decision decision, const AlgorithmCatalog& catalog) const;
};

/// The classification of a table's columns. It contains no cell value.
struct TableScan {
    std::string name;
    Schema schema;
    std::vector<ColumnScan> columns;
    std::optional<std::string> idColumn; ///< The suggested ID column.
    std::uint64_t sampledRowCount = 0;
    std::optional<std::uint64_t> scannedRowCount; ///< Unset until the full scan has finished.
    std::vector<PageStart> pages;
    std::vector<Message> notes;
    bool isScanned = true; ///< If false, only `schema` is known: there are no findings or suggestions.

    KeyForms keptKeyForms = 0; ///< The key forms that the sample of the non-personal columns could contain.

    // Set by `analyzeSource`.
    std::string entity;                          ///< The suggested `TablePlan::entity`, for `idColumn`.
    std::vector<ForeignKey> inferredForeignKeys; ///< Those of this table.

    /// Returns `PII` and the union of the columns' categories, or nothing if no column is personal.
    [[nodiscard]] std::vector<std::string> collectTags() const;
    /// Converts `decisions` to the rules that Delphix needs: every date column has a format, even for ISO dates.
    [[nodiscard]] ColumnRules makeDelphixRules(std::vector<Decision> decisions, const AlgorithmCatalog& catalog) const;
};

/// Scans one table in two steps, so that the sampled result can be shown during the full scan. Not thread-safe.
/// `SourceScanner` creates one for each table.
class TableScanner {
public:
    /// Classifies the sample of `table`. `profiler` and `catalog` must outlive the scanner.
    TableScanner(std::string name, SampledTable table, const Profiler& profiler, const AlgorithmCatalog& catalog,
                 Language language);

    [[nodiscard]] const Batch& sample() const { return table_.sample.rows; }
    [[nodiscard]] std::optional<std::uint64_t> sourceSize() const { return table_.reader->size(); }

    [[nodiscard]] TableScan scanSample() const;
    /// Reads all rows. Call it at most once.
    Result<TableScan> scanAllRows(Progress& progress);

private:
    [[nodiscard]] TableScan completeScan(TableScan scan, std::span<const MatchCounts> matchCounts,
                                         std::uint64_t rows) const;

    SampledTable table_;
    const Profiler* profiler_;
    const AlgorithmCatalog* catalog_;
    Language language_;
    TableScan sampleScan_;
    std::vector<std::size_t> ambiguousDateColumns_;
};

/// The output of `scan --json`.
Json makeScanJson(std::span<const TableScan> tables, TargetPlatform target);

} // namespace mw
