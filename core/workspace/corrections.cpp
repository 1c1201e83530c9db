#include "core/workspace/corrections.h"

#include "core/plan/identifier_columns.h"

namespace mw {
namespace {

Finding makeCorrectedFinding(const std::string& correction, const DetectionRules& rules) {
    if (correction.empty())
        return {.evidence = {MessageTemplate::tr("the user classified it as not personal")}};
    const std::vector<Recognizer> recognizers = listAssignableRecognizers(rules);
    // A correction that names a deleted custom classifier still marks the column as personal.
    const auto found = std::ranges::find(recognizers, correction, &Recognizer::id);
    const Recognizer recognizer = found != recognizers.end() ? *found : Recognizer{correction, correction, correction};
    return {.confidence = 1,
            .category = getCategory(recognizer),
            .kind = recognizer.id,
            .label = recognizer.label,
            .algorithm = recognizer.customAlgorithm,
            .evidence = {MessageTemplate::tr("the user assigned this classification")}};
}

void applyCorrection(ColumnScan& scan, const Column& column, Finding finding, const AlgorithmCatalog& catalog,
                     Language language) {
    scan.finding = std::move(finding);
    scan.identifierKind = IdentifierKind::None;
    // Only an explicit decision, never a suggestion, may keep a column in which the full scan found identifiers.
    if (!scan.finding.isPersonal() && scan.hasIdentifiers())
        return;
    const Schema schema{column};
    const std::span findings(&scan.finding, 1);
    static const std::shared_ptr<const Profiler> defaultProfiler = Profiler::create().value();
    scan.settings = inferColumnSettings(schema, findings, defaultProfiler->nameAnalyzer())[0];
    Batch emptyBatch;
    emptyBatch.reset(1, 0);
    for (const TargetPlatform target : {TargetPlatform::Maskwright, TargetPlatform::Delphix})
        scan.suggestions.at(std::to_underlying(target)) =
            suggestDecisions({schema, emptyBatch, findings, {&scan.settings, 1}, language}, catalog, target)[0];
    if (const Decision& suggestion = scan.suggestions[0]; suggestion.masks())
        scan.identifierKind = classifyIdentifierColumn(scan.finding, catalog.getTraits(suggestion.algorithm), {});
}

} // namespace

std::vector<Recognizer> listAssignableRecognizers(const DetectionRules& rules) {
    std::vector<Recognizer> recognizers;
    std::ranges::copy_if(getBuiltInRecognizers(), std::back_inserter(recognizers), &Recognizer::isPersonal);
    for (const CustomClassifier& category : rules.categories) {
        if (Result<Recognizer> recognizer = category.toRecognizer())
            recognizers.push_back(std::move(*recognizer));
    }
    return recognizers;
}

void correctColumn(TableScan& scan, std::size_t column, const std::string& correction, const DetectionRules& rules,
                   const AlgorithmCatalog& catalog, Language language) {
    applyCorrection(scan.columns[column], scan.schema[column], makeCorrectedFinding(correction, rules), catalog,
                    language);
}

void applyCorrections(WorkspaceTable& table, const DetectionRules& rules, const AlgorithmCatalog& catalog,
                      Language language) {
    if (!table.scan)
        return;
    std::vector<ColumnScan>& columns = table.scan->columns;
    for (auto& [column, uncorrected] : std::exchange(table.uncorrectedScans, {}))
        columns[column] = std::move(uncorrected);
    for (std::size_t column = 0; column < columns.size(); ++column) {
        if (const std::optional<std::string>& correction = table.getRecord(column).correction) {
            table.uncorrectedScans[column] = columns[column];
            correctColumn(*table.scan, column, *correction, rules, catalog, language);
        }
    }
}

} // namespace mw
