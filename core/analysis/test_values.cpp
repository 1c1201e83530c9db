#include "core/analysis/test_values.h"

#include "core/detection/profiler.h"
#include "core/execution/full_scan.h"
#include "core/plan/column_settings.h"

namespace mw {
namespace {

Result<MaskedTestValue> maskTestRow(const std::string& algorithm, const std::array<std::string, 4>& row,
                                    ColumnContext context, MaskerCache& maskerCache) {
    Batch batch;
    batch.reset(row.size(), 1);
    batch.rowCount = 1;
    for (std::size_t column = 0; column < row.size(); ++column) {
        const std::span<char> text = batch.arena.copy(row.at(column));
        batch.columns[column].cells[0] = {text.data(), static_cast<std::uint32_t>(text.size()), CellKind::Text};
    }
    if (const AlgorithmTraits& traits = maskerCache.catalog().getTraits(algorithm);
        traits.usesCategory || traits.readsAddress) {
        const ValueFeatures value(row[0], Language::English);
        const auto recognizer = std::ranges::find_if(getBuiltInRecognizers(), [&](const Recognizer& candidate) {
            return (traits.usesCategory ? std::ranges::count(getIdentifierCategories(), candidate.category) > 0
                                        : std::ranges::count(addressPartNames, candidate.id) > 0) &&
                   candidate.test(value) == MatchLevel::Valid;
        });
        const bool isKnown = recognizer != getBuiltInRecognizers().end();
        context.category = isKnown ? recognizer->category : ColumnSettings().category;
        const std::string_view defaultPart = value.digitCount > 0 ? "postcode" : "city";
        const std::string_view part = isKnown && traits.readsAddress ? std::string_view(recognizer->id) : defaultPart;
        context.addressPart =
            static_cast<AddressPart>(std::ranges::find(addressPartNames, part) - addressPartNames.begin());
        context.addressColumns.at(static_cast<std::size_t>(context.addressPart)) = 0;
    }
    context.dateFormat = detectDateFormat(batch.originalCells(0)).pattern();
    const auto masker = MW_TRY(maskerCache.getMasker(algorithm, context));
    const MaskedColumn masked = MW_TRY(masker->mask(batch, 0));
    return MaskedTestValue{std::string(batch.outputCells(0)[0].text()), masked.counts.nonConforming == 0};
}

} // namespace

std::vector<Result<MaskedTestValue>> maskTestValues(const std::string& algorithm,
                                                    const std::vector<std::string>& values, MaskerCache& maskerCache) {
    ColumnContext context{.idColumn = 1, .fullNameColumn = 2};
    if (maskerCache.catalog().infersSexColumn(algorithm))
        context.sexColumn = 3;
    if (maskerCache.catalog().getTraits(algorithm).usesCodes)
        context.codes = values;
    std::vector<Result<MaskedTestValue>> results;
    for (const std::string& value : values)
        results.push_back(maskTestRow(
            algorithm, {value, std::to_string(results.size() + 1), "Iris Lane", results.size() % 2 == 0 ? "F" : "M"},
            context, maskerCache));
    return results;
}

} // namespace mw
