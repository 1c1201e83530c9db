#include "core/analysis/copy_suggestions.h"

#include "core/plan/constraints.h"
#include "core/text/ascii.h"

#include <ranges>
#include <set>

namespace mw {
namespace {

constexpr double copyConfidence = 0.97;

Decision selectFittingDecision(const Column& column, const Decision& preferred, const AlgorithmCatalog& catalog) {
    if (canHoldResults(column, preferred, catalog))
        return preferred;
    const std::string compatible = selectCompatibleAlgorithm(column);
    return Decision::createMask(compatible.empty() ? algorithm_name::alphanumeric : compatible);
}

/// Whether the rule of `source` gives an identifier the same result in any table.
bool isRuleTransferable(const ColumnScan& source, const AlgorithmCatalog& catalog) {
    const Decision& decision = source.suggestion(TargetPlatform::Maskwright);
    return source.identifierKind > IdentifierKind::FullName && source.identifierKind != IdentifierKind::BirthDate &&
           decision.masks() && !catalog.getTraits(decision.algorithm).readsRow();
}

void adoptRule(const Column& column, ColumnScan& scan, const ColumnScan& source, const AlgorithmCatalog& catalog) {
    scan.finding = {.category = source.finding.category, .kind = source.finding.kind, .label = source.finding.label};
    scan.settings = source.settings;
    scan.identifierKind = source.identifierKind;
    for (const TargetPlatform target : {TargetPlatform::Maskwright, TargetPlatform::Delphix})
        scan.suggestions.at(std::to_underlying(target)) =
            selectFittingDecision(column, source.suggestion(target), catalog);
}

void suggestMatchReplacement(const Column& column, ColumnScan& scan, const AlgorithmCatalog& catalog) {
    // Sentences that name known people probably name others too, whom only the text detector finds.
    const Decision preferred =
        Decision::createMask(scan.hasSentences ? algorithm_name::redactText : algorithm_name::replaceMatches);
    const Decision replacement = selectFittingDecision(column, preferred, catalog);
    if (!scan.finding.isPersonal())
        scan.suggestions[std::to_underlying(TargetPlatform::Delphix)] =
            selectFittingDecision(column, Decision::createMask(algorithm_name::alphanumeric), catalog);
    else if (replacement != preferred)
        return;
    scan.finding = {.category = *findBuiltInCategory("FREE_TEXT"),
                    .kind = "mentions",
                    .label = MessageTemplate::tr("Text with known identifiers")};
    scan.identifierKind = IdentifierKind::None;
    scan.suggestions[std::to_underlying(TargetPlatform::Maskwright)] = replacement;
}

/// Names in `decision` the other tables without which it would replace nothing.
void recordSourceTables(std::span<const TableScan> scans, std::span<const IdentifierCopy> copies, Decision& decision) {
    std::set<std::string> names;
    for (const IdentifierCopy& copy : copies) {
        if (copy.sourceTable != copy.table && decision.algorithm == algorithm_name::replaceMatches)
            names.insert(scans[copy.sourceTable].name);
    }
    if (!names.empty())
        decision.settings["sourceTables"].assign_range(names | std::views::join_with('|'));
}

} // namespace

bool canHoldResults(const Column& column, const Decision& decision, const AlgorithmCatalog& catalog) {
    const AlgorithmDefinition* definition = catalog.find(decision.algorithm).value_or(nullptr);
    if (definition == nullptr || !column.enumValues.empty() ||
        (column.syntax != TextSyntax::Free && column.syntax != TextSyntax::JsonDocument))
        return false;
    const AlgorithmDefinition& resolved = catalog.resolve(*definition);
    // An algorithm that keeps the layout turns digits into as many digits.
    Column checked = column;
    if (column.type == ColumnType::Integer && column.bitWidth == 64 && !column.isUnique &&
        resolved.traits.keepsLayout && resolved.traits.isOneToOne)
        checked.type = ColumnType::Text;
    return (column.syntax == TextSyntax::Free || resolved.traits.readsFreeText) &&
           !validateColumnConstraints(checked, resolved, decision, {}, {});
}

bool mayHoldOnlyMentions(const ColumnScan& column) {
    return isInWordList(column.finding.kind, "secret title");
}

bool suggestCopyRules(std::span<TableScan> scans, std::span<const IdentifierCopy> copies,
                      const AlgorithmCatalog& catalog) {
    constexpr std::size_t maxListedSources = 3;
    bool hasNewSources = false;
    const auto isSameColumn = [](const IdentifierCopy& a, const IdentifierCopy& b) {
        return a.table == b.table && a.column == b.column;
    };
    for (const auto& columnCopies : copies | std::views::chunk_by(isSameColumn)) {
        const IdentifierCopy& first = columnCopies.front();
        TableScan& table = scans[first.table];
        ColumnScan& scan = table.columns[first.column];
        scan.hasCopies = true;
        const ColumnScan& source = scans[first.sourceTable].columns[first.sourceColumn];
        const std::uint64_t rowCount =
            std::ranges::fold_left(columnCopies | std::views::transform(&IdentifierCopy::rowCount), 0ULL, std::plus());
        const bool hasOneKind = std::ranges::all_of(columnCopies, [&](const IdentifierCopy& copy) {
            return 10 * copy.rowCount < rowCount ||
                   scans[copy.sourceTable].columns[copy.sourceColumn].identifierKind == source.identifierKind;
        });
        // Otherwise the other rows have something that only the column's own algorithm masks.
        if (scan.finding.isPersonal() && scan.suggestion(TargetPlatform::Maskwright).masks() &&
            rowCount < table.scannedRowCount)
            continue;
        if (first.isWholeColumn && hasOneKind && isRuleTransferable(source, catalog)) {
            adoptRule(table.schema[first.column], scan, source, catalog);
            hasNewSources = true;
        } else {
            suggestMatchReplacement(table.schema[first.column], scan, catalog);
            recordSourceTables(scans, columnCopies, scan.suggestions[std::to_underlying(TargetPlatform::Maskwright)]);
        }
        scan.finding.confidence = std::max(scan.finding.confidence, copyConfidence);
        for (const IdentifierCopy& copy : columnCopies | std::views::take(maxListedSources)) {
            const TableScan& sourceTable = scans[copy.sourceTable];
            const std::optional<Category>& category = sourceTable.columns[copy.sourceColumn].finding.category;
            if (category && scan.finding.category && category->code != scan.finding.category->code &&
                !std::ranges::contains(scan.finding.nestedCategories, category->code, &Category::code))
                scan.finding.nestedCategories.push_back(*category);
            scan.finding.evidence.emplace_back(
                MessageTemplate::tr("%1 of %2 rows have a value of %3"), formatInteger(copy.rowCount),
                formatInteger(table.scannedRowCount.value_or(0)),
                quoteName(sourceTable.name + "." + sourceTable.schema[copy.sourceColumn].name));
        }
    }
    return hasNewSources;
}

} // namespace mw
