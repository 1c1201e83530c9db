#include "core/analysis/source_scanner.h"

#include "core/analysis/key_suggestions.h"
#include "core/analysis/linked_opaque_columns.h"
#include "core/common/logging.h"
#include "core/common/parallel.h"
#include "core/execution/table_scheduler.h"

namespace mw {
namespace {

/// Limits the files of one step, so that the caller processes the step's results quickly.
constexpr std::uint64_t maxStepBytes = 256'000;

TableScan makeSchemaOnlyScan(const std::string& name, const Schema& schema) {
    return {.name = name, .schema = schema, .columns = std::vector<ColumnScan>(schema.size()), .isScanned = false};
}

} // namespace

/// A sampled table, with the objects that its scanner points to.
struct SourceScanner::OpenTable {
    std::shared_ptr<const Profiler> profiler;
    std::shared_ptr<const AlgorithmCatalog> catalog;
    Progress stepProgress; ///< For the reader of a table that `scanNextTables` opens.
    bool isSampleComplete = true;
    std::unique_ptr<TableScanner> scanner; ///< Null if the columns are not classified.
    TableScan schemaOnlyScan;              ///< The result if `scanner` is null.

    Result<TableScan> scanAllRows(Progress& progress) const {
        if (!scanner)
            return schemaOnlyScan;
        const auto start = std::chrono::steady_clock::now();
        TableScan scan = MW_TRY(scanner->scanAllRows(progress));
        logEvent(LogCategory::Scan, "table scanned",
                 {LogField::fromName("table", scan.name),
                  {"columns", scan.columns.size()},
                  LogField::fromElapsedTime(start)});
        return scan;
    }
};

SourceScanner::SourceScanner(std::vector<TableScanRequest> requests, DetectionRules rules, AlgorithmCatalog catalog,
                             std::shared_ptr<const Profiler> profiler)
    : requests_(std::move(requests)),
      rules_(std::move(rules)),
      catalog_(std::make_shared<AlgorithmCatalog>(std::move(catalog))),
      profiler_(std::move(profiler)) {}

Result<std::shared_ptr<const Profiler>> SourceScanner::getProfiler() const {
    const std::scoped_lock lock(profilerMutex_);
    if (!profiler_)
        profiler_ = MW_TRY(Profiler::create(rules_));
    return profiler_;
}

Status SourceScanner::openTable(std::size_t index, const Progress& readerProgress, OpenTable& opened) const {
    const auto& [table, readOptions, language, classifiesColumns] = requests_[index];
    if (!classifiesColumns && table.metadata) {
        opened.schemaOnlyScan = makeSchemaOnlyScan(table.name, table.metadata->columns);
        return {};
    }
    opened.profiler = MW_TRY(getProfiler());
    opened.catalog = catalog_;
    SampledTable sampled = MW_TRY(openSampledTable(table, readOptions, *opened.profiler, &readerProgress));
    if (!classifiesColumns) {
        opened.schemaOnlyScan = makeSchemaOnlyScan(table.name, sampled.reader->schema());
        return {};
    }
    opened.isSampleComplete = sampled.sample.isWholeTable;
    opened.scanner =
        std::make_unique<TableScanner>(table.name, std::move(sampled), *opened.profiler, *catalog_, language);
    return {};
}

Result<TableScan> SourceScanner::scanTable(std::size_t index, Progress& progress) const {
    OpenTable opened;
    MW_TRY(openTable(index, progress, opened));
    return opened.scanAllRows(progress);
}

Result<std::vector<TableScan>> SourceScanner::scanAllTables(std::span<const ForeignKey> foreignKeys,
                                                            Progress& progress) const {
    MW_TRY(getProfiler());
    const auto getTable = [this](std::size_t index) -> const TableRef& { return requests_[index].table; };
    for (const TableScanRequest& request : requests_) {
        const TableRef& table = request.table;
        progress.total += table.metadata ? table.metadata->estimatedRows : getTableFileSize(table).value_or(0);
    }
    std::vector<TableScan> scans(requests_.size());
    MW_TRY(forEachTable(scans.size(), getTable, true, [&](std::size_t index) -> Status {
        scans[index] = MW_TRY(addErrorContext(getTable(index).label(), scanTable(index, progress)));
        return {};
    }));
    std::vector<TableScan*> scanPointers;
    for (TableScan& scan : scans)
        scanPointers.push_back(&scan);
    markLinkedOpaqueColumns(scanPointers, foreignKeys);
    reconcileKeySuggestions(scanPointers, foreignKeys, *catalog_);
    return scans;
}

SourceScanner::Step SourceScanner::scanNextTables(std::span<const std::size_t> indexes,
                                                  const Progress* cancellation) const {
    Step step;
    std::uint64_t byteCount = 0;
    for (const std::size_t index : indexes) {
        byteCount += getTableFileSize(requests_[index].table).value_or(maxStepBytes);
        if (byteCount >= maxStepBytes && !step.scans.empty())
            break;
        step.scans.emplace_back(makeCancelledError());
    }
    const auto scanOneTable = [&](std::size_t index) -> Result<TableScan> {
        const auto opened = std::make_shared<OpenTable>();
        opened->stepProgress.parent = cancellation;
        MW_TRY(openTable(index, opened->stepProgress, *opened));
        if (opened->isSampleComplete || step.scans.size() > 1)
            return opened->scanAllRows(opened->stepProgress);
        step.scanAllRows = [opened](Progress& progress) { return opened->scanAllRows(progress); };
        return opened->scanner->scanSample();
    };
    static_cast<void>(forEachInParallel(step.scans.size(), [&](std::size_t i) {
        step.scans[i] = catchExceptions([&] { return scanOneTable(indexes[i]); });
        return Status();
    }));
    return step;
}

} // namespace mw
