#pragma once

#include "core/analysis/value_distribution.h"
#include "ui/session/index_store.h"
#include "ui/session/key_store.h"
#include "ui/session/navigation_model.h"
#include "ui/session/notification_center.h"
#include "ui/session/scan_scheduler.h"
#include "ui/session/workspace_document.h"

namespace mw::ui {

/// Masks each table's sample with each column's decision, or else its suggestion, and caches the results. Tables are
/// evaluated in the background, on demand.
class SampleEvaluator : public QObject {
    Q_OBJECT

public:
    explicit SampleEvaluator(const WorkspaceDocument& document, const NavigationModel& navigation,
                             const ScanScheduler& scanScheduler, const KeyStore& keyStore, IndexStore& indexStore,
                             NotificationCenter& notifications);

    /// Returns the cached result for `ref`, or null until it is computed. `changed` is emitted then.
    const SampleResult* getResult(ColumnRef ref);
    /// Returns a message, with a suggested fix, if the decision for `ref` would violate a foreign key or a table
    /// constraint.
    std::optional<Message> getProblem(ColumnRef ref);
    /// Says why the examples of `ref` may differ from a job's values. Empty if they do not.
    [[nodiscard]] QString getIndexNotice(ColumnRef ref) const;
    /// Computes the `maxEntries` most frequent values and patterns of `ref` asynchronously. The callback is not invoked
    /// if a later call supersedes this one, or if the sample cannot be read.
    void computeDistribution(ColumnRef ref, std::size_t maxEntries,
                             std::function<void(const ValueDistribution&)> callback);

signals:
    void failed(const mw::Error& error);
    void changed();

private:
    struct ColumnEntry {
        std::optional<Decision> decision;
        SampleResult sampleResult;
    };
    struct TableEntry {
        std::vector<ColumnEntry> columns;
        TableDecisions evaluatedDecisions;
        std::shared_ptr<MaskerCache> maskerCache;
        std::weak_ptr<const PreviewIndex> index;
        QString indexNotice;     ///< For the results in `columns`.
        bool isUpToDate = false; ///< False after the decisions change.
    };
    class SampleCache;

    void invalidateAll();
    void evaluateNextTable();
    [[nodiscard]] bool canEvaluate(TableId id) const;
    [[nodiscard]] std::map<std::size_t, Finding> findOutdatedColumns(TableId id, const TableDecisions& proposals,
                                                                     const IndexStore::State& indexState);

    const WorkspaceDocument* document_;
    const NavigationModel* navigation_;
    const KeyStore* keyStore_;
    IndexStore* indexStore_;
    std::map<TableId, TableEntry> tables_;
    std::vector<TableId> pendingTables_; ///< The most recent request is last.
    std::optional<TableId> evaluatingTable_;
    std::shared_ptr<SampleCache> samples_;
    Worker worker_;
    Worker distributionWorker_;
};

} // namespace mw::ui
