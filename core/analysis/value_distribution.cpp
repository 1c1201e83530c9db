#include "core/analysis/value_distribution.h"

#include "core/plan/placeholder_dates.h"
#include "core/table/cell_text.h"
#include "core/text/unicode.h"

namespace mw {
namespace {

ValueDistribution::FrequencyList selectMostFrequent(const std::map<std::string, std::size_t>& counts,
                                                    std::size_t maxEntries) {
    ValueDistribution::FrequencyList entries(std::from_range, counts);
    std::ranges::stable_sort(entries, std::greater(), &ValueDistribution::FrequencyList::value_type::second);
    entries.resize(std::min(entries.size(), maxEntries));
    return entries;
}

ValueDistribution::Frequencies countFrequencies(std::span<const Cell> cells, std::size_t maxEntries) {
    std::map<std::string, std::size_t> patterns;
    std::map<std::string, std::size_t> values;
    for (const Cell& cell : cells) {
        if (const std::string_view text = getTrimmedText(cell); !text.empty()) {
            ++patterns[toCharacterPattern(text)];
            ++values[std::string(text)];
        }
    }
    return {selectMostFrequent(patterns, maxEntries), selectMostFrequent(values, maxEntries)};
}

} // namespace

ValueDistribution computeValueDistribution(Batch& sample, std::size_t column, PreviewContext masking,
                                           std::size_t maxEntries) {
    ValueDistribution distribution{countFrequencies(sample.originalCells(column), maxEntries)};
    masking.decisions.collectCodes(masking.maskerCache->catalog(), masking.schema, sample);
    masking.decisions.placeholderDates =
        findPlaceholderDates(masking.decisions, masking.maskerCache->catalog(), masking.schema, sample);
    for (BatchColumn& batchColumn : sample.columns)
        batchColumn.isMasked = false;
    sample.personKeys.clear();
    if (masking.decisions.columns[column].masks() && masking.createMasker().maskColumns(sample, {&column, 1}))
        distribution.after = countFrequencies(sample.outputCells(column), maxEntries);
    return distribution;
}

} // namespace mw
