#include "core/analysis/copy_suggestions.h"
#include "core/plan/constraints.h"
#include "core/workspace/workspace.h"

#include <ranges>

namespace mw {
namespace {

/// Whether the stored forms of `a` and `b` are equal, as far as an analysis can change them.
bool hasSameAnalysis(const ColumnScan& a, const ColumnScan& b) {
    return a.suggestions == b.suggestions && a.hasCopies == b.hasCopies && a.finding.kind == b.finding.kind &&
           a.finding.evidence.size() == b.finding.evidence.size();
}

} // namespace

void Workspace::invalidateAnalysis(SourceId source) {
    ++sources_[source].analysisRevision;
    sources_[source].analysisStatus.reset();
}

bool Workspace::isAnalysisPending(SourceId source) const {
    const WorkspaceSource& state = sources_[source];
    return !state.locations.empty() && !state.settings.isRemoved && !state.analysisStatus;
}

bool Workspace::canStartAnalysis(SourceId source) const {
    // Tables are scanned in order, so an outstanding one is usually found at once.
    return isAnalysisPending(source) &&
           std::ranges::none_of(sources_[source].tables | std::views::reverse,
                                [this](TableId id) { return needsScan(id) && !tables_[id].isExcluded(); });
}

Status Workspace::checkAnalyzed(SourceId source) const {
    return sources_[source].analysisStatus.value_or(makeError(
        ErrorCode::WorkspaceUnscanned,
        MessageTemplate::tr("%1 is still being searched for copies of its identifiers. Try again in a moment."),
        sources_[source].title()));
}

AnalysisTask Workspace::createAnalysisTask(SourceId source) const {
    AnalysisTask task{.foreignKeys = getForeignKeys(source, InferredKeys::Fixed),
                      .removedForeignKeys = sources_[source].settings.removedForeignKeys,
                      .rules = detectionRules_,
                      .catalog = catalog_};
    for (const TableId id : sources_[source].tables) {
        const WorkspaceTable& table = tables_[id];
        if (table.isExcluded() || table.scanError || !table.independentScan)
            continue;
        AnalysisTask::Table& input = task.tables.emplace_back(id, table.independentScan);
        for (const std::size_t column : table.uncorrectedScans | std::views::keys)
            input.corrections[column] = table.getRecord(column).correction.value_or("");
        if (table.hasFixedLinks())
            input.fixedLinks = table.links.value_or(TableLinks{table.independentScan->idColumn});
        input.hasEntity = !table.getEntity().empty();
        task.requests.push_back(makeScanRequest(id));
    }
    return task;
}

void Workspace::markRevisedSuggestions(TableId id, const TableScan& analyzed) {
    WorkspaceTable& table = tables_[id];
    for (std::size_t column = 0; column < table.columnCount(); ++column) {
        if (!table.getRecord(column).precedesAnalysis)
            continue;
        ColumnRecord& record = table.records[table.getColumnName(column)];
        const Decision& suggestion = analyzed.columns[column].suggestion(target_);
        record.precedesAnalysis = false;
        record.isSuggestionRevised = !table.settings.hasImportedLinks && record.decision.masks() &&
                                     suggestion.masks() && record.decision != suggestion &&
                                     record.decision == table.getColumnScan(column).suggestion(target_);
        unsaved_.records.emplace(id, table.getColumnName(column));
    }
}

void Workspace::setAnalysis(SourceId source, Result<std::vector<AnalyzedTable>> analysis) {
    sources_[source].analysisStatus = analysis ? Status() : Failure(analysis.error());
    if (!analysis)
        return;
    for (auto& [id, scan, links] : *analysis) {
        WorkspaceTable& table = tables_[id];
        markRevisedSuggestions(id, scan);
        if (!table.scan || !std::ranges::equal(table.scan->columns, scan.columns, hasSameAnalysis))
            unsaved_.scans.insert(id);
        else if (table.links != links)
            unsaved_.links.insert(id);
        for (auto& [column, uncorrected] : table.uncorrectedScans)
            uncorrected = table.independentScan->columns[column];
        table.scan = std::move(scan);
        table.links = std::move(links);
    }
    updateKeyRoles(source);
}

void Workspace::markCopies(TableId id, std::size_t column, const Message& evidence) {
    std::optional<TableScan>& scan = tables_[id].scan;
    if (!scan || std::exchange(scan->columns[column].hasCopies, true))
        return;
    ColumnScan& columnScan = scan->columns[column];
    columnScan.finding.evidence.push_back(evidence);
    const std::string compatible = selectCompatibleAlgorithm(scan->schema[column]);
    Decision decision = Decision::createMask(algorithm_name::replaceMatches);
    if (target_ == TargetPlatform::Delphix || !canHoldResults(scan->schema[column], decision, catalog_))
        decision = Decision::createMask(compatible.empty() ? algorithm_name::alphanumeric : compatible);
    if (Decision& suggestion = columnScan.suggestions.at(std::to_underlying(target_)); !suggestion.masks())
        suggestion = std::move(decision);
    unsaved_.scans.insert(id);
}

} // namespace mw
