#include "core/workspace/review.h"

#include "core/workspace/edits.h"

namespace mw {
namespace {

bool hasConfidentSuggestion(const Workspace& workspace, const WorkspaceTable& table, std::size_t column) {
    const ColumnScan& scan = table.getColumnScan(column);
    const Decision& suggestion = scan.suggestion(workspace.target());
    if (!table.scan || !table.isScanned() || table.getRecord(column).decision.isDecided() ||
        table.getKeyRole(column).problem)
        return false;
    if (suggestion.masks())
        return scan.finding.percent() >= 90 &&
               !(scan.needsDateOrder && workspace.catalog().getTraits(suggestion.algorithm).usesDateFormat);
    return suggestion.isDecided() && scan.finding.percent() <= 10 && table.scan->scannedRowCount &&
           !scan.hasIdentifiers();
}

bool hasSameClassification(const Finding& a, const Finding& b) {
    return a.isPersonal() == b.isPersonal() && a.kind == b.kind &&
           a.category.value_or({}).code == b.category.value_or({}).code;
}

} // namespace

ColumnRefs listColumns(const Workspace& workspace, std::span<const TableId> tables) {
    ColumnRefs columns;
    for (const TableId id : tables) {
        const WorkspaceTable& table = workspace.table(id);
        for (std::size_t column = 0; column < table.columnCount() && (!table.isMissing || tables.size() == 1); ++column)
            columns.emplace_back(id, column);
    }
    return columns;
}

ReviewStatus getReviewStatus(const Workspace& workspace, ColumnRef ref) {
    const WorkspaceTable& table = workspace.table(ref.table);
    if (table.isExcluded())
        return ReviewStatus::Excluded;
    if (table.needsDecision(ref.column))
        return hasConfidentSuggestion(workspace, table, ref.column) ? ReviewStatus::HighConfidence
                                                                    : ReviewStatus::LowConfidence;
    return table.getDecision(ref.column).masks() ? ReviewStatus::Masked : ReviewStatus::Kept;
}

MessageTemplate getStatusLabel(ReviewStatus status) {
    constexpr std::array labels{MessageTemplate::tr("Masked"), MessageTemplate::tr("Kept"),
                                MessageTemplate::tr("Undecided, high confidence"),
                                MessageTemplate::tr("Undecided, low confidence"), MessageTemplate::tr("Excluded")};
    return labels.at(std::to_underlying(status));
}

std::size_t getConfidenceDecile(const Finding& finding) {
    return std::min(finding.percent() / 10, 9);
}

bool ColumnFilter::accepts(const Workspace& workspace, ColumnRef ref) const {
    const WorkspaceTable& workspaceTable = workspace.table(ref.table);
    const Finding& finding = workspaceTable.getColumnScan(ref.column).finding;
    return (scope != Scope::Personal || finding.isPersonal()) &&
           (scope != Scope::Undecided || workspaceTable.needsDecision(ref.column)) &&
           (!category || (finding.isPersonal() && finding.category && finding.category->code == category)) &&
           (!table || table == ref.table) &&
           (!confidenceDecile || (workspaceTable.isScanned() && getConfidenceDecile(finding) == confidenceDecile)) &&
           (!status || getReviewStatus(workspace, ref) == status);
}

ReviewCounts ReviewCounts::compute(const Workspace& workspace, const ColumnRefs& columns) {
    ReviewCounts counts{.columnCount = columns.size()};
    for (const ColumnRef ref : columns) {
        const WorkspaceTable& table = workspace.table(ref.table);
        const Finding& finding = table.getColumnScan(ref.column).finding;
        const std::size_t status = std::to_underlying(getReviewStatus(workspace, ref));
        ++counts.byStatus.at(status);
        ++(table.isScanned() ? counts.byConfidence.at(getConfidenceDecile(finding)) : counts.unscannedCount);
        if (!finding.isPersonal())
            continue;
        ++counts.personalCount;
        ++counts.byTable[ref.table].at(status);
        if (finding.category)
            ++counts.byCategory.try_emplace(finding.category->code, finding.category->label, CountsByStatus())
                  .first->second.second.at(status);
    }
    return counts;
}

Edit editColumns(const ColumnRefs& columns, const std::function<Edit(TableId, std::span<const std::size_t>)>& change) {
    std::map<TableId, std::vector<std::size_t>> byTable;
    for (const auto [table, column] : columns)
        byTable[table].push_back(column);
    Edit edit;
    for (const auto& [table, tableColumns] : byTable)
        std::ranges::move(change(table, tableColumns).columns, std::back_inserter(edit.columns));
    return edit;
}

ColumnRefs findSimilarColumns(const Workspace& workspace, ColumnRef reference, const ColumnRefs& candidates) {
    const WorkspaceTable& referenceTable = workspace.table(reference.table);
    if (referenceTable.needsDecision(reference.column) || !referenceTable.getDecision(reference.column).isDecided())
        return {};
    const Decision& decision = referenceTable.getDecision(reference.column);
    const ColumnScan& scan = referenceTable.getColumnScan(reference.column);
    const std::string name = normalizeName(referenceTable.getColumnName(reference.column));
    ColumnRefs similarColumns;
    for (const ColumnRef ref : candidates) {
        const WorkspaceTable& table = workspace.table(ref.table);
        const ColumnScan& candidateScan = table.getColumnScan(ref.column);
        if (ref == reference || table.isExcluded() || !hasSameClassification(scan.finding, candidateScan.finding) ||
            table.getKeyRole(ref.column).proposedDecision.masks())
            continue;
        const Decision& currentDecision = table.getDecision(ref.column);
        const std::string& suggested = candidateScan.suggestion(workspace.target()).algorithm;
        const bool hasSameName = normalizeName(table.getColumnName(ref.column)) == name;
        // One address in a free-text column gives it the same classification, but a different suggestion.
        const bool hasSameUse =
            candidateScan.finding.isPersonal() && suggested == scan.suggestion(workspace.target()).algorithm;
        const bool acceptsMask = (hasSameName || hasSameUse) &&
                                 (!currentDecision.isDecided() ||
                                  (currentDecision.algorithm == suggested && suggested != decision.algorithm));
        // The user has not reviewed what the full scan found in the other column.
        const bool acceptsKeep = hasSameName && !currentDecision.isDecided() && !candidateScan.hasIdentifiers();
        if (decision.masks() ? acceptsMask : acceptsKeep)
            similarColumns.push_back(ref);
    }
    return similarColumns;
}

Edit decideSimilarColumns(const Workspace& workspace, ColumnRef reference, const ColumnRefs& similarColumns) {
    const Decision decision = workspace.getProposedDecision(reference.table, reference.column);
    return editColumns(similarColumns, [&](TableId table, std::span<const std::size_t> columns) {
        if (!decision.masks())
            return keepColumns(workspace, table, columns);
        return decideColumnsWith(workspace, table, columns, [&](std::size_t column) {
            Decision columnDecision = workspace.getProposedDecision(table, column);
            if (columnDecision.algorithm != decision.algorithm)
                columnDecision = Decision::createMask(decision.algorithm);
            columnDecision.thresholdPercent = decision.thresholdPercent;
            return columnDecision;
        });
    });
}

} // namespace mw
