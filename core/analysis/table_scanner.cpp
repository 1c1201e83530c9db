#include "core/analysis/table_scanner.h"

#include "core/analysis/key_summary.h"
#include "core/detection/identifiers/copy_finder.h"
#include "core/masking/vault/vault_token.h"
#include "core/plan/column_rules.h"
#include "core/plan/identifier_columns.h"
#include "core/text/ascii.h"

#include <nlohmann/json.hpp>

namespace mw {
namespace {

bool hasSpanishHeaders(const Schema& schema) {
    return std::ranges::count_if(schema, [](const Column& column) {
               return std::ranges::any_of(NameAnalyzer::splitWords(column.name), [](const std::string& word) {
                   return isInWordList(word,
                                       "nombre apellido apellidos fecha telefono direccion domicilio ciudad codigo "
                                       "correo cliente pais provincia");
               });
           }) >= 2;
}

/// Returns an observer that adds each batch to `builders`, which are keyed by column index.
BatchObserver makeKeySummaryObserver(std::map<std::size_t, KeySummaryBuilder>& builders) {
    return [&builders](const Batch& batch) {
        std::vector<std::pair<KeySummaryBuilder*, KeySummary>> summaries;
        for (auto& [column, builder] : builders) {
            if (!builder.isComplete())
                summaries.emplace_back(&builder, KeySummaryBuilder::summarizeBatch(batch.originalCells(column)));
        }
        return [summaries = std::move(summaries)] {
            for (const auto& [builder, summary] : summaries)
                builder->append(summary);
        };
    };
}

} // namespace

Decision ColumnScan::completeDecision(Decision decision, const AlgorithmCatalog& catalog) const {
    const AlgorithmTraits& traits = catalog.getTraits(decision.algorithm);
    if (decision.dateFormat.empty() && traits.usesDateFormat)
        decision.dateFormat = dateFormat;
    return settings.applyDefaults(std::move(decision), traits);
}

ColumnRules TableScan::makeDelphixRules(std::vector<Decision> decisions, const AlgorithmCatalog& catalog) const {
    for (std::size_t column = 0; column < decisions.size(); ++column) {
        Decision& decision = decisions[column];
        const auto& category = columns[column].finding.category;
        const bool containsDates =
            (category && category->code == "DATE_TIME") || catalog.getTraits(decision.algorithm).usesDateFormat;
        if (decision.dateFormat.empty() && containsDates)
            decision.dateFormat = columns[column].explicitDateFormat;
    }
    return buildColumnRules(schema, decisions);
}

std::vector<std::string> TableScan::collectTags() const {
    std::vector<std::string> result;
    for (const ColumnScan& column : columns) {
        for (std::string& tag : column.finding.tags()) {
            if (std::ranges::find(result, tag) == result.end())
                result.push_back(std::move(tag));
        }
    }
    return result;
}

TableScanner::TableScanner(std::string name, SampledTable table, const Profiler& profiler,
                           const AlgorithmCatalog& catalog, Language language)
    : table_(std::move(table)),
      profiler_(&profiler),
      catalog_(&catalog),
      language_(language),
      sampleScan_{.name = std::move(name),
                  .schema = table_.reader->schema(),
                  .sampledRowCount = sample().rowCount,
                  .notes = table_.reader->notes()} {
    if (language == Language::English && hasSpanishHeaders(sampleScan_.schema))
        sampleScan_.notes.emplace_back(MessageTemplate::tr(
            "The column headers look Spanish. Set the language to Spanish to mask with Spanish names and addresses."));
    for (Finding& finding : profiler.profile({sampleScan_.name, sampleScan_.schema, sample(), language})) {
        const std::size_t index = sampleScan_.columns.size();
        const std::span<const Cell> cells = sample().originalCells(index);
        const DateFormatDetector dateDetector = detectDateFormat(cells);
        const bool hasDates = finding.category && finding.category->code == "DATE_TIME";
        ColumnScan& column = sampleScan_.columns.emplace_back(
            ColumnScan{std::move(finding), {}, resolveDateFormat(dateDetector, sourceSize().has_value())});
        if (column.finding.isPersonal() && column.finding.category)
            column.sampleCategory = column.finding.category->code;
        column.needsDateOrder = dateDetector.needsOrder() && column.dateFormat.empty();
        column.explicitDateFormat = column.needsDateOrder ? "" : dateDetector.patternIncludingIso();
        const auto isSentence = [](const Cell& cell) {
            return std::ranges::count(cell.text().substr(0, 200), ' ') >= 6 && !isOneOf(cell.data[0], "{[<") &&
                   !cell.text().contains("\";");
        };
        column.hasSentences =
            2 * std::ranges::count_if(cells, isSentence) > std::ranges::count_if(cells, &Cell::hasValue);
        column.containsTokens =
            std::ranges::any_of(cells, [](const Cell& cell) { return VaultToken::parse(cell.text()).has_value(); });
        const bool needsFullDateScan =
            (column.needsDateOrder && (hasDates || dateDetector.dateCount() * 4 > cells.size())) ||
            std::ranges::none_of(cells, &Cell::hasValue);
        if (needsFullDateScan && !table_.sample.isWholeTable)
            ambiguousDateColumns_.push_back(index);
    }
}

TableScan TableScanner::completeScan(TableScan scan, std::span<const MatchCounts> matchCounts,
                                     std::uint64_t rows) const {
    std::vector<Finding> findings;
    for (std::size_t i = 0; i < scan.columns.size(); ++i) {
        scan.columns[i].matchCounts = matchCounts[i];
        if (matchCounts[i].hasMatches())
            addMatchCounts(scan.columns[i].finding, matchCounts[i], rows, isFreeText(sample().originalCells(i)));
        if (scan.schema[i].isGenerated)
            scan.columns[i].finding.evidence.emplace_back(MessageTemplate::tr(
                "it is generated, so its algorithm is used only where a copy cannot compute it again"));
        findings.push_back(scan.columns[i].finding);
    }
    scan.idColumn = findIdColumn(scan.schema, sample(), findings, profiler_->nameAnalyzer());
    const std::vector<ColumnSettings> settings = inferColumnSettings(scan.schema, findings, profiler_->nameAnalyzer());
    const ProfiledTable classifiedTable{scan.schema, sample(), findings, settings, language_};
    const std::vector<Decision> maskwrightSuggestions =
        suggestDecisions(classifiedTable, *catalog_, TargetPlatform::Maskwright);
    const std::vector<Decision> delphixSuggestions =
        suggestDecisions(classifiedTable, *catalog_, TargetPlatform::Delphix);
    for (std::size_t i = 0; i < scan.columns.size(); ++i) {
        scan.columns[i].settings = settings[i];
        scan.columns[i].suggestions = {maskwrightSuggestions[i], delphixSuggestions[i]};
        if (!maskwrightSuggestions[i].masks())
            scan.keptKeyForms |= CopyFinder::detectCellForms(sample().originalCells(i));
        else
            scan.columns[i].identifierKind = classifyIdentifierColumn(
                findings[i], catalog_->getTraits(maskwrightSuggestions[i].algorithm), sample().originalCells(i));
    }
    return scan;
}

TableScan TableScanner::scanSample() const {
    std::vector<MatchCounts> matchCounts(table_.leakScanners.size());
    for (std::size_t i = 0; i < matchCounts.size(); ++i)
        matchCounts[i].scanColumn(table_.leakScanners[i], sample(), i);
    return completeScan(sampleScan_, matchCounts, sample().rowCount);
}

Result<TableScan> TableScanner::scanAllRows(Progress& progress) {
    std::map<std::size_t, KeySummaryBuilder> keySummaries;
    for (std::size_t column = 0; column < sampleScan_.schema.size(); ++column) {
        if (isKeyLikeColumn(sampleScan_.schema[column], sample().originalCells(column)))
            keySummaries.try_emplace(column);
    }
    FullScanResult fullScan = MW_TRY(runFullScan(*table_.reader, table_.leakScanners, ambiguousDateColumns_, progress,
                                                 makeKeySummaryObserver(keySummaries)));
    TableScan scan = completeScan(sampleScan_, fullScan.matchCounts, fullScan.rowCount);
    for (const auto& [column, builder] : keySummaries)
        scan.columns[column].keySummary = std::make_shared<const KeySummary>(builder.build());
    for (const auto& [index, dateDetector] : fullScan.dateDetectors) {
        ColumnScan& column = scan.columns[index];
        column.dateFormat = dateDetector.needsOrder() ? resolveDateFormat(dateDetector, sourceSize().has_value()) : "";
        column.needsDateOrder = dateDetector.needsOrder() && column.dateFormat.empty();
        column.explicitDateFormat = column.needsDateOrder ? "" : dateDetector.patternIncludingIso();
    }
    scan.scannedRowCount = fullScan.rowCount;
    scan.pages = std::move(fullScan.pages);
    fullScan.skipped.appendNotes(scan.notes);
    return scan;
}

Json makeScanJson(std::span<const TableScan> tables, TargetPlatform target) {
    const auto orNull = [](const std::string& text) { return text.empty() ? Json() : Json(text); };
    Json result = Json::array();
    for (const TableScan& table : tables) {
        Json columns = Json::array();
        for (std::size_t i = 0; i < table.columns.size(); ++i) {
            const Finding& finding = table.columns[i].finding;
            std::vector<std::string> evidence;
            for (const Message& reason : finding.evidence)
                evidence.push_back(reason.render());
            columns.push_back({{"name", table.schema[i].name},
                               {"pii", finding.isPersonal()},
                               {"category", finding.category ? Json(finding.category->code) : Json()},
                               {"kind", orNull(finding.kind)},
                               {"confidence", finding.percent() / 100.0},
                               {"algorithm", orNull(table.columns[i].suggestion(target).algorithm)},
                               {"tags", finding.tags()},
                               {"evidence", evidence}});
        }
        Json foreignKeys = Json::array();
        for (const ForeignKey& key : table.inferredForeignKeys)
            foreignKeys.push_back(
                {{"columns", key.columns}, {"parent", key.parentTable}, {"parentColumns", key.parentColumns}});
        result.push_back({{"name", table.name},
                          {"rowsSampled", table.sampledRowCount},
                          {"rowsSwept", table.scannedRowCount.value_or(0)},
                          {"tags", table.collectTags()},
                          {"inferredLinks", std::move(foreignKeys)},
                          {"columns", std::move(columns)}});
    }
    return {{"tables", std::move(result)}};
}

} // namespace mw
