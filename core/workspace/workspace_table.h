#pragma once

#include "core/analysis/table_scanner.h"
#include "core/workspace/detection_settings.h"
#include "core/workspace/history.h"

namespace mw {

using TableId = std::size_t;
using SourceId = std::size_t;

/// The user's settings for a table.
struct TableSettings {
    ReadOptions readOptions;
    DetectionSettings detection;
    std::optional<std::string> idColumn;                      ///< Empty for no ID column; unset to use the suggestion.
    std::optional<std::vector<std::string>> customerPath;     ///< See `TablePlan::customerPath`.
    std::optional<std::vector<std::string>> quasiIdentifiers; ///< Unset to use the detected columns.
    bool isSkipped = false;                                   ///< Excluded from its source's job.
    /// It is missing from its source, and its decisions are obsolete.
    bool isDiscarded = false;
    std::optional<std::string> entity; ///< The entity of `idColumn`. Unset to use the suggestion.
    bool hasImportedLinks = false;     ///< An imported plan lists its foreign keys, so no inferred one is used.

    bool operator==(const TableSettings&) const = default;
};

/// How a table's rows lead to their person, as the analysis of its source suggested. Masked values depend on it, so
/// no later analysis changes it while the table has decisions.
struct TableLinks {
    std::optional<std::string> idColumn;
    std::string entity;
    std::vector<ForeignKey> foreignKeys; ///< The inferred ones, including those that the user removed.

    bool operator==(const TableLinks&) const = default;
};

/// The user's decision and annotations for a column.
struct ColumnRecord {
    Decision decision;
    AuditInfo auditInfo;
    std::string note;
    /// The user's classification, which overrides the finding: a recognizer ID, or empty for non-personal.
    std::optional<std::string> correction;

    // The state of the column when the decision was made.
    bool wasPersonalAtDecision = false;
    std::string typeAtDecision;
    std::string categoryAtDecision;
    std::vector<std::string> tagsAtDecision; ///< The codes of all categories found, including by the full scan.

    bool lacksDateFormat = false; ///< The algorithm takes a date format, and the user specified none.
    /// The column appeared or disappeared between two scans, and has not been decided since.
    bool hasDrifted = false;
    bool precedesAnalysis = false; ///< The decision was made during an analysis of the source that has not ended.
    /// The decision is a suggestion that was accepted before the analysis of the source, which then revised it.
    bool isSuggestionRevised = false;

    [[nodiscard]] bool isEmpty() const { return !decision.isDecided() && note.empty() && !correction && !hasDrifted; }
};

/// The effect of foreign keys on a column's decision.
struct KeyRole {
    std::string referencedColumn;   ///< The referenced column, as `Table.Column`.
    Decision inheritedDecision;     ///< The decision inherited from a decided key.
    Decision proposedDecision;      ///< The decision that it would inherit if the keys' suggestions were accepted.
    std::optional<Message> problem; ///< Why masking would break the foreign key, and how to fix it.
};

/// How a column differs from the previous scan, or from its state when it was decided.
enum class Drift : std::uint8_t { None, New, Changed };

struct WorkspaceTable {
    SourceId source = 0;
    std::int64_t storageId = 0;
    TableRef ref;
    TableSettings settings;
    bool isMissing = false; ///< The source no longer contains the table.

    std::optional<TableScan> scan;                      ///< Includes the user's corrections.
    std::map<std::size_t, ColumnScan> uncorrectedScans; ///< The uncorrected scans of the corrected columns, by index.
    /// `scan` before the analysis of the source and the corrections. Null until the full scan in this process.
    std::shared_ptr<const TableScan> independentScan;
    std::optional<TableLinks> links; ///< Unset until the first analysis.
    std::string scannedAt;
    bool isStale = false;           ///< The scan predates the last opening of the source, or a settings change.
    std::optional<Error> scanError; ///< The error that prevented or interrupted the scan.

    /// Keyed by column name, so that columns with the same name share a decision, and decisions survive a rescan.
    std::map<std::string, ColumnRecord> records;
    std::map<std::string, KeyRole> keyRoles;

    [[nodiscard]] bool isExcluded() const { return settings.isSkipped || isMissing; }
    [[nodiscard]] bool isDiscarded() const { return settings.isDiscarded && isMissing; }
    [[nodiscard]] bool hasCurrentScan() const { return scan && !isStale; }
    /// Whether the columns have been classified. If not, the table must never be shown as free of personal data.
    [[nodiscard]] bool isScanned() const { return scan && scan->isScanned; }
    [[nodiscard]] std::size_t columnCount() const { return scan ? scan->columns.size() : 0; }

    // The following functions require `scan` to be set.
    // NOLINTBEGIN(bugprone-unchecked-optional-access)
    [[nodiscard]] const Schema& schema() const { return scan.value().schema; }
    [[nodiscard]] const std::string& getColumnName(std::size_t column) const {
        return scan.value().schema[column].name;
    }
    [[nodiscard]] const ColumnScan& getColumnScan(std::size_t column) const { return scan.value().columns[column]; }
    // NOLINTEND(bugprone-unchecked-optional-access)
    [[nodiscard]] const ColumnScan& getUncorrectedScan(std::size_t column) const;
    [[nodiscard]] const ColumnRecord& getRecord(std::size_t column) const;
    [[nodiscard]] const KeyRole& getKeyRole(std::size_t column) const;
    /// Whether a scan or a correction has classified `column`.
    [[nodiscard]] bool isClassified(std::size_t column) const { return isScanned() || getRecord(column).correction; }
    /// Returns the decision inherited from the referenced key if that masks, and otherwise the user's decision.
    [[nodiscard]] const Decision& getDecision(std::size_t column) const;
    /// Returns the declared SQL type, in the form that `ColumnRecord::typeAtDecision` stores.
    [[nodiscard]] std::string getDeclaredType(std::size_t column) const;
    [[nodiscard]] std::vector<std::string> getCategories(std::size_t column) const;
    [[nodiscard]] Drift getDrift(std::size_t column) const;

    /// Returns the names of the columns that have a record but are no longer in the schema.
    [[nodiscard]] std::vector<std::string> findMissingColumns() const;
    /// Returns the user's ID column, or else the suggested one.
    [[nodiscard]] std::optional<std::string> getIdColumn() const;
    [[nodiscard]] std::optional<std::string> getSuggestedIdColumn() const;
    /// Returns the `TablePlan::entity` of `getIdColumn()`.
    [[nodiscard]] std::string getEntity() const;
    [[nodiscard]] bool hasDecisions() const;
    /// Whether an analysis must leave `links` unchanged.
    [[nodiscard]] bool hasFixedLinks() const { return settings.hasImportedLinks || (links && hasDecisions()); }

    /// Returns the indexes of the user's quasi-identifiers, or else of the detected ones.
    [[nodiscard]] std::vector<std::size_t> quasiIdentifiers() const;
    /// Whether `column` is undecided, has changed since its decision, is kept although personal data has since been
    /// found in it, or needs a date order.
    [[nodiscard]] bool needsDecision(std::size_t column) const;
    [[nodiscard]] std::size_t undecidedCount() const;
    [[nodiscard]] std::size_t personalCount() const;
};

} // namespace mw
