#include "core/analysis/verification/compared_table.h"

#include "core/plan/column_rules.h"
#include "core/plan/column_settings.h"
#include "core/table/cell_text.h"
#include "core/text/ascii.h"

#include <ranges>

namespace mw {
namespace {

std::map<std::string_view, std::size_t> countValues(std::span<const Cell> cells) {
    std::map<std::string_view, std::size_t> counts;
    for (const Cell& cell : cells) {
        if (cell.hasValue())
            ++counts[getTrimmedText(cell)];
    }
    return counts;
}

double computeEqualityChance(std::span<const Cell> cells) {
    double pairCount = 0;
    double valueCount = 0;
    for (const std::size_t count : countValues(cells) | std::views::values) {
        pairCount += static_cast<double>(count * count);
        valueCount += static_cast<double>(count);
    }
    return pairCount / std::max(1.0, valueCount * valueCount);
}

Result<Batch> readFirstBatch(TableReader& reader) {
    Batch batch;
    batch.reset(reader.schema().size(), 0);
    while (batch.rowCount == 0 && MW_TRY(reader.read(batch)))
        MW_TRY(reader.decode(batch));
    return batch;
}

bool canReadSample(const TableRef& ref, const ReadOptions& options, const Progress& progress) {
    const auto reader = createTableReader(ref, options, &progress);
    return reader && (*reader)->sample();
}

/// Selects a unique column that is not masked, since it also pairs reordered rows; or else the most varied column that
/// the first rows of both tables have in common.
std::optional<RowPairing::Anchor> selectAnchor(const ComparedTable& table, const ExpectedMasking& expected,
                                               const Batch& copy, const Batch& source) {
    constexpr std::size_t maxComparedRows = 500;
    const std::size_t rowCount = std::min({copy.rowCount, source.rowCount, maxComparedRows});
    std::optional<RowPairing::Anchor> best;
    std::tuple<bool, bool, std::size_t> bestRank{false, false, 1};
    for (std::size_t column = 0; column < table.schema.size(); ++column) {
        const std::optional<std::size_t> sourceColumn = table.sourceColumns[column];
        if (!sourceColumn)
            continue;
        const std::span<const Cell> cells = source.originalCells(*sourceColumn).first(rowCount);
        const bool isEqual =
            std::ranges::equal(cells, copy.originalCells(column).first(rowCount), {}, getTrimmedText, getTrimmedText);
        const ExpectedMasking::Column& expectation = expected.columns[*sourceColumn];
        const std::tuple rank(isEqual && expectation.isUnique, expectation.isUnique && !expectation.isPersonal,
                              isEqual ? countValues(cells).size() : 0);
        if (rank > bestRank) {
            bestRank = rank;
            best = {*sourceColumn, column, expectation.isUnique};
        }
    }
    return best;
}

} // namespace

Result<ExpectedMasking> ExpectedMasking::create(const TableRef& ref, const TablePlan& plan,
                                                const AlgorithmCatalog& catalog, const Profiler& profiler,
                                                const Progress& progress) {
    SampledTable sampled = MW_TRY(openSampledTable(ref, plan.readOptions, profiler, &progress));
    const Schema& schema = sampled.reader->schema();
    const Batch& sample = sampled.sample.rows;
    ExpectedMasking expected{.table = {{ref.name, schema}, ref, plan.readOptions},
                             .leakScanners = std::move(sampled.leakScanners),
                             .isSkipped = plan.mode != TablePlan::Mode::Copy};
    expected.table.size = sampled.reader->size().value_or(0);
    expected.table.decisions.columns = MW_TRY(resolveColumnRules(plan.columns, schema));
    const std::vector<Finding> findings =
        profiler.profile({ref.name, schema, sample, plan.language.value_or(Language::English)});
    for (const auto& [column, finding] : std::views::enumerate(findings)) {
        const Decision& decision = expected.table.decisions.columns[column];
        const AlgorithmTraits& traits = catalog.getTraits(decision.algorithm);
        const std::span<const Cell> cells = sample.originalCells(column);
        const bool isPersonal =
            decision.masks() || (finding.isPersonal() && !decision.isReviewedKeep() && !expected.isSkipped);
        expected.table.identifierKinds.push_back(isPersonal ? classifyIdentifierColumn(finding, traits, cells)
                                                            : IdentifierKind::None);
        expected.columns.push_back(
            {isPersonal,
             traits.readsFreeText || traits.keepsUnmatchedText || decision.getSetting("part") == "country" ||
                 isInWordList(finding.kind, "prose country"),
             computeEqualityChance(cells), std::ranges::all_of(cells, &Cell::hasValue) && areDistinct(cells, 2)});
    }
    return expected;
}

Result<ComparedTable> ComparedTable::create(const TableRef& ref, const ExpectedMasking* expected,
                                            const Progress& progress) {
    // The copy has the source's header, but its delimiter and encoding are detected, since they may differ.
    ComparedTable table{ref, {.header = expected == nullptr ? std::nullopt : expected->table.readOptions.header}};
    if (expected != nullptr && !canReadSample(ref, table.readOptions, progress))
        table.readOptions = expected->table.readOptions;
    const auto reader = MW_TRY(createTableReader(ref, table.readOptions, &progress));
    table.schema = reader->schema();
    table.size = reader->size().value_or(0);
    table.sourceColumns.resize(table.schema.size());
    if (expected == nullptr)
        return table;
    const ColumnFinder finder(expected->table.schema);
    std::map<std::string_view, std::size_t> occurrenceCounts;
    for (const auto& [column, sourceColumn] : std::views::zip(table.schema, table.sourceColumns)) {
        const std::vector<std::size_t> found = finder.find(column.name);
        if (const std::size_t occurrence = occurrenceCounts[column.name]++; occurrence < found.size())
            sourceColumn = found[occurrence];
    }
    const Batch copyRows = MW_TRY(readFirstBatch(*reader));
    const auto sourceReader = MW_TRY(createTableReader(expected->table.ref, expected->table.readOptions, &progress));
    table.pairing.anchor = selectAnchor(table, *expected, copyRows, MW_TRY(readFirstBatch(*sourceReader)));
    return table;
}

} // namespace mw
