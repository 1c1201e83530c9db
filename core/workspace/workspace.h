#pragma once

#include "core/analysis/source_scanner.h"
#include "core/plan/plan.h"
#include "core/plan/table_decisions.h"
#include "core/selection/linked_customer_rows.h"
#include "core/workspace/analysis_task.h"
#include "core/workspace/customer_settings.h"
#include "core/workspace/workspace_table.h"

#include <deque>
#include <set>

namespace mw {

/// The user's settings for a source.
struct SourceSettings {
    std::string provider; ///< The name of the group in which the source is listed.
    DetectionSettings detection;
    std::vector<ForeignKey> foreignKeys; ///< In addition to those that a database declares.
    std::string customerTable;           ///< See `Plan::customerTable`.
    bool isRemoved = false;
    std::vector<ForeignKey> removedForeignKeys; ///< The inferred keys that the user rejected.

    bool operator==(const SourceSettings&) const = default;
};

/// A database, a directory, or files that were opened together. One job masks the whole source.
struct WorkspaceSource {
    std::int64_t storageId = 0;
    std::vector<std::string> redactedLocations; ///< `locations` without credentials.
    TableSelection selection;
    SourceSettings settings;
    std::vector<TableId> tables;
    /// May contain credentials, so it is never stored or shown. Empty until the source is opened in this process.
    std::vector<std::string> locations;
    std::uint64_t analysisRevision = 0;   ///< Incremented whenever an input of the analysis changes.
    std::optional<Status> analysisStatus; ///< Unset until the analysis of `analysisRevision` has ended.

    /// The display name.
    [[nodiscard]] std::string title() const;
};

/// A change to the user's decisions or settings. Applying it returns the inverse edit.
struct Edit {
    struct ColumnChange {
        TableId table = 0;
        std::string column;
        ColumnRecord record;
    };

    std::vector<ColumnChange> columns;
    std::map<TableId, TableSettings> tables;
    std::map<SourceId, SourceSettings> sources;
    std::optional<AlgorithmCatalog> catalog;
    std::optional<DetectionRules> detectionRules;
    std::optional<TargetPlatform> target;
    std::optional<CustomerSettings> customers;

    [[nodiscard]] bool empty() const {
        return columns.empty() && tables.empty() && sources.empty() && !catalog && !detectionRules && !target &&
               !customers;
    }
};

/// The parts of a workspace that changed since it was last saved.
struct UnsavedChanges {
    bool replacesAll = false;
    bool rules = false; ///< The algorithm catalog, the detection rules or the target.
    bool customers = false;
    std::set<SourceId> sources; ///< Each includes all of its tables.
    std::set<TableId> tables;
    std::set<TableId> scans; ///< Each includes the table's links.
    std::set<TableId> links;
    std::set<std::pair<TableId, std::string>> records;
    std::set<std::size_t> jobs;
};

/// The sources, their tables, the scan results and the user's decisions. It contains no cell value, except in lists
/// that the user entered. Not thread-safe.
class Workspace {
public:
    /// Adds a source with detection enabled, or updates the tables of an existing source and marks their scans stale.
    /// If `relocatedSource` is set, that source is moved to `locations`.
    SourceId addOrUpdateSource(const std::vector<std::string>& locations, const TableSelection& selection,
                               const Dataset& sourceCatalog, std::optional<SourceId> relocatedSource = {});
    void setScan(TableId id, Result<TableScan> scan);
    /// Stores the result of the task that `createAnalysisTask` returned at the current `analysisRevision` of `source`.
    void setAnalysis(SourceId source, Result<std::vector<AnalyzedTable>> analysis);
    /// Records that a job found masked identifiers in `column`, which then needs a decision if it is kept.
    void markCopies(TableId id, std::size_t column, const Message& evidence);
    Edit applyEdit(Edit edit);
    /// Appends `record` if `index` equals the number of jobs; otherwise replaces the record at `index`.
    void setJob(std::size_t index, JobRecord record);

    UnsavedChanges takeUnsavedChanges() { return std::exchange(unsaved_, {}); }
    void markAllUnsaved();

    /// Includes removed sources, because an undo can restore them.
    [[nodiscard]] const std::vector<WorkspaceSource>& sources() const { return sources_; }
    /// Returns the sources that are not removed, keyed by provider.
    [[nodiscard]] std::map<std::string, std::vector<SourceId>> groupSourcesByProvider() const;
    /// Returns the tables of `source` that are not discarded.
    [[nodiscard]] std::vector<TableId> getTableIds(SourceId source) const;
    [[nodiscard]] const WorkspaceTable& table(TableId id) const { return tables_[id]; }
    /// Whether the table is neither discarded nor in a removed source.
    [[nodiscard]] bool containsTable(TableId id) const {
        return !tables_[id].isDiscarded() && !sources_[tables_[id].source].settings.isRemoved;
    }
    /// Whether the table's source is open and its sample scan or full scan is outstanding.
    [[nodiscard]] bool needsScan(TableId id) const;
    /// Whether `source` is open, and its tables have not been analyzed together since an input last changed.
    [[nodiscard]] bool isAnalysisPending(SourceId source) const;
    /// Whether the analysis is pending, and no table that it covers still needs a scan.
    [[nodiscard]] bool canStartAnalysis(SourceId source) const;
    /// Fails if the analysis of `source` has not ended, or with its error.
    [[nodiscard]] Status checkAnalyzed(SourceId source) const;
    /// Requires `canStartAnalysis(source)`.
    [[nodiscard]] AnalysisTask createAnalysisTask(SourceId source) const;
    [[nodiscard]] std::size_t tableCount() const { return tables_.size(); }
    [[nodiscard]] const AlgorithmCatalog& catalog() const { return catalog_; }
    [[nodiscard]] const DetectionRules& detectionRules() const { return detectionRules_; }
    [[nodiscard]] TargetPlatform target() const { return target_; }
    [[nodiscard]] const CustomerSettings& customers() const { return customers_; }
    [[nodiscard]] const std::vector<JobRecord>& jobs() const { return jobs_; }
    /// Whether the target platform supports `definition`.
    [[nodiscard]] bool isAlgorithmAvailable(const AlgorithmDefinition& definition) const {
        return target_ == TargetPlatform::Maskwright || definition.isInDelphix();
    }
    [[nodiscard]] DetectionSettings getDetectionSettings(TableId id) const {
        return tables_[id].settings.detection.withDefaults(sources_[tables_[id].source].settings.detection);
    }
    [[nodiscard]] TableScanRequest makeScanRequest(TableId id) const;

    /// Returns the decisions of a table as a job would apply them, each with its date format and settings.
    [[nodiscard]] TableDecisions getDecisions(TableId id) const;
    /// Like `getDecisions`, but with the suggestion for each undecided column.
    [[nodiscard]] TableDecisions getProposedDecisions(TableId id) const;
    [[nodiscard]] Decision getProposedDecision(TableId id, std::size_t column) const;
    [[nodiscard]] std::size_t countUndecidedColumns(SourceId source) const;
    /// Fails unless `source` is scanned and analyzed. With `usesSuggestions`, undecided columns get their suggestions.
    [[nodiscard]] Result<Plan> buildPlan(SourceId source, bool usesSuggestions = false) const;
    /// Returns the settings of a table as a plan has them, without the columns.
    [[nodiscard]] TablePlan makeTablePlan(TableId id) const;

    /// Selects among the inferred foreign keys that are in use.
    enum class InferredKeys : std::uint8_t { None, Fixed, All };
    /// Returns the declared foreign keys, then the user's, then the inferred ones, between tables that are not
    /// excluded.
    [[nodiscard]] std::vector<ForeignKey> getForeignKeys(SourceId source,
                                                         InferredKeys inferred = InferredKeys::All) const;
    /// Returns the foreign keys that a plan lists: the user's, then the inferred ones that are in use.
    [[nodiscard]] std::vector<ForeignKey> getUndeclaredForeignKeys(SourceId source) const;
    /// Returns the inferred foreign keys that the user removed, or that would change a decided table's masked values.
    [[nodiscard]] std::vector<ForeignKey> getUnusedForeignKeys(SourceId source) const;
    /// Returns the object that selects the listed customers' rows of `source` in PROD. Null if each table has its own
    /// ID column.
    [[nodiscard]] Result<std::shared_ptr<LinkedCustomerRows>> createCustomerRows(SourceId source) const;

private:
    friend class WorkspaceReader;

    SourceId findOrAddSource(const std::vector<std::string>& locations, const TableSelection& selection);
    void applySettings(Edit& edit);
    void markDrift(TableId id, const TableScan& next);
    void applyTableCorrections(TableId id);
    void updateKeyRoles(SourceId source);
    void invalidateAnalysis(SourceId source);
    void markRevisedSuggestions(TableId id, const TableScan& analyzed);

    std::vector<WorkspaceSource> sources_;
    std::deque<WorkspaceTable> tables_;
    AlgorithmCatalog catalog_;
    DetectionRules detectionRules_;
    TargetPlatform target_ = TargetPlatform::Maskwright;
    CustomerSettings customers_;
    std::vector<JobRecord> jobs_;
    std::int64_t lastStorageId_ = 0;
    UnsavedChanges unsaved_;
};

} // namespace mw
