#pragma once

#include "core/analysis/source_scanner.h"
#include "core/workspace/workspace_table.h"

namespace mw {

/// The output of `AnalysisTask::run`, for `Workspace::setAnalysis`.
struct AnalyzedTable {
    TableId id = 0;
    TableScan scan; ///< Includes the user's corrections.
    TableLinks links;
};

/// Runs `analyzeSource` on copies of the independent scans of one workspace source. It owns its inputs, so any thread
/// may run it.
struct AnalysisTask {
    struct Table {
        TableId id = 0;
        std::shared_ptr<const TableScan> independentScan;
        std::map<std::size_t, std::string> corrections; ///< By column index.
        std::optional<TableLinks> fixedLinks;           ///< Set if the analysis must not change the table's links.
        bool hasEntity = false;
    };

    std::vector<Table> tables;
    std::vector<TableScanRequest> requests; ///< Parallel to `tables`.
    std::vector<ForeignKey> foreignKeys;    ///< Those in use, except the inferred keys that the analysis may change.
    std::vector<ForeignKey> removedForeignKeys;
    DetectionRules rules;
    AlgorithmCatalog catalog;

    /// Reads the tables again.
    [[nodiscard]] Result<std::vector<AnalyzedTable>> run(Progress& progress) const;
};

} // namespace mw
