#pragma once

#include "core/analysis/preview.h"
#include "core/workspace/workspace.h"

// The identifier index with which previews give a job's results. It uses each column's proposed decision, which is the
// job's decision once every column is decided.
namespace mw {

/// The identifiers of one source, with their masked values. Immutable.
struct PreviewIndex {
    struct Table {
        KnownIdentifiers known;
        std::string entity; ///< The job's, which it may have assigned to separate two key spaces.
    };

    std::map<TableId, Table> tables;

    /// Makes `masking`, which is for table `id`, use the index. Does nothing if the index lacks that table.
    void applyTo(PreviewContext& masking, TableId id) const;
};

/// Whether the result of `decision` in table `id` can depend on other rows or tables.
bool dependsOnIndex(const Workspace& workspace, TableId id, const Decision& decision);

/// Returns a hash of the scans, decisions and settings on which the index of `source` depends.
std::size_t hashIndexInputs(const Workspace& workspace, SourceId source);

/// Builds a `PreviewIndex`. It owns its inputs, so any thread may run it.
class PreviewIndexTask {
public:
    /// Requires `source` to be analyzed. `customerRows` selects the rows in PROD, unless it is null.
    PreviewIndexTask(const Workspace& workspace, SourceId source, const std::shared_ptr<MaskerCache>& maskerCache,
                     const Result<std::shared_ptr<LinkedCustomerRows>>& customerRows);

    /// Reads the tables that have identifiers.
    [[nodiscard]] Result<std::shared_ptr<const PreviewIndex>> run(Progress& progress) const;

private:
    struct Table {
        TableId id = 0;
        TableRef ref;
        TablePlan plan;
        PreviewContext masking;
        std::shared_ptr<const TableScan> independentScan;
    };

    [[nodiscard]] std::map<std::string, std::string> resolveEntities() const;

    std::vector<Table> tables_;
    std::vector<ForeignKey> foreignKeys_;
    std::vector<std::string> allowList_;
    std::shared_ptr<MaskerCache> maskerCache_;
};

} // namespace mw
