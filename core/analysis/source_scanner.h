#pragma once

#include "core/analysis/table_scanner.h"

#include <functional>
#include <mutex>

namespace mw {

/// A table and the settings with which to scan it.
struct TableScanRequest {
    TableRef table;
    ReadOptions readOptions;
    Language language = Language::English;
    bool classifiesColumns = true; ///< If false, only the schema is read, and `TableScan::isScanned` is false.
};

/// Scans the tables of one source, for the command line, the window and the HTTP service. It owns copies of its inputs,
/// and any thread may call it. Tables are identified by their index in `requests`.
class SourceScanner {
public:
    /// The output of `scanNextTables`.
    struct Step {
        /// One result for each of the leading `indexes` that the step covered.
        std::vector<Result<TableScan>> scans;
        /// Set if `scans[0]` covers only a sample. Call it once to scan all rows. It may outlive the scanner.
        std::function<Result<TableScan>(Progress&)> scanAllRows;
    };

    /// `profiler` must have been created from `rules`. If it is null, the first scan creates one.
    SourceScanner(std::vector<TableScanRequest> requests, DetectionRules rules, AlgorithmCatalog catalog,
                  std::shared_ptr<const Profiler> profiler = nullptr);

    [[nodiscard]] const std::vector<TableScanRequest>& requests() const { return requests_; }

    /// Scans all rows of the table at `index`.
    Result<TableScan> scanTable(std::size_t index, Progress& progress) const;
    /// Scans all rows of every table, then revises the results with `analyzeSource`. Stops at the
    /// first error, which names its table.
    Result<std::vector<TableScan>> scanAllTables(std::span<const ForeignKey> foreignKeys, Progress& progress) const;
    /// Returns early results for an interactive caller. Scans the first table in `indexes`, and the following ones
    /// while all are small files. A single table that is larger than its sample gets a sampled result and
    /// `Step::scanAllRows`. `cancellation` may be null; otherwise it must outlive this call and that of
    /// `Step::scanAllRows`.
    [[nodiscard]] Step scanNextTables(std::span<const std::size_t> indexes, const Progress* cancellation) const;

private:
    struct OpenTable;

    [[nodiscard]] Result<std::shared_ptr<const Profiler>> getProfiler() const;
    /// Opens and samples the table at `index`. `readerProgress` must outlive the reader in `opened`.
    Status openTable(std::size_t index, const Progress& readerProgress, OpenTable& opened) const;

    std::vector<TableScanRequest> requests_;
    DetectionRules rules_;
    std::shared_ptr<const AlgorithmCatalog> catalog_;
    mutable std::mutex profilerMutex_;
    mutable std::shared_ptr<const Profiler> profiler_;
};

} // namespace mw
