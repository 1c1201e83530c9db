#include "core/plan/placeholder_dates.h"

#include "core/masking/algorithms/date_column.h"
#include "core/table/cell_text.h"
#include "core/text/dates/placeholder_date.h"

#include <ranges>
#include <set>

namespace mw {
namespace {

/// Returns the columns whose values distinguish people: the ID column, or else those that are masked as names. If it
/// is empty, every row counts as a person.
std::vector<std::size_t> findPersonKeyColumns(const TableDecisions& decisions, const AlgorithmCatalog& catalog,
                                              const Schema& schema) {
    if (decisions.idColumn)
        return ColumnFinder(schema).find(*decisions.idColumn);
    std::vector<std::size_t> columns;
    for (std::size_t column = 0; column < decisions.columns.size(); ++column) {
        if (catalog.getTraits(decisions.columns[column].algorithm).outputNamePart != NamePart::None)
            columns.push_back(column);
    }
    return columns;
}

std::map<CivilDate, std::size_t> countPeopleByDate(const Batch& sample, std::size_t column, const DateColumn& dates,
                                                   std::span<const std::size_t> personKeyColumns) {
    std::set<std::pair<CivilDate, std::string>> pairs;
    for (std::size_t row = 0; row < sample.rowCount; ++row) {
        const std::string_view text = getTrimmedText(sample.originalCells(column)[row]);
        const std::optional<ParsedDate> parsed = dates.readUnambiguous(text).value_or(std::nullopt);
        if (!parsed || isWellKnownPlaceholder(*parsed))
            continue;
        std::string person;
        for (const std::size_t keyColumn : personKeyColumns)
            person += sample.originalCells(keyColumn)[sample.findValueRow(keyColumn, row)].text();
        pairs.emplace(parsed->date, person.empty() ? "\n" + std::to_string(row) : person);
    }
    std::map<CivilDate, std::size_t> counts;
    for (const CivilDate& date : pairs | std::views::keys)
        ++counts[date];
    return counts;
}

void addFrequentDates(const std::map<CivilDate, std::size_t>& counts, bool countsPeople, std::set<CivilDate>& dates) {
    std::vector<std::size_t> sortedCounts(std::from_range, counts | std::views::values);
    std::ranges::sort(sortedCounts);
    const std::size_t total = std::ranges::fold_left(sortedCounts, 0UZ, std::plus());
    for (const auto& [date, count] : counts) {
        const bool isImplausible = date.year < 1920 || date.year > 2060;
        const bool isRound = isImplausible || (isRoundDate(date) && (date.day == 1 || date.day == 31));
        const std::size_t median = sortedCounts[(sortedCounts.size() - 1) / 2];
        // An extract of a few days has frequent dates and no placeholder, so a column of few dates needs a round one.
        const bool isOutlier = counts.size() > 5 ? count >= (isRound ? 5 : 10) * median
                                                 : isImplausible || (isRound && countsPeople && 2 * count > total);
        if (isOutlier && count >= 5 && count * (isRound ? 100 : 10) >= total)
            dates.insert(date);
    }
}

} // namespace

bool needsPlaceholderDates(const TableDecisions& decisions, const AlgorithmCatalog& catalog) {
    return std::ranges::any_of(decisions.columns, [&](const Decision& decision) {
        return catalog.getTraits(decision.algorithm).usesPlaceholderDates;
    });
}

std::vector<CivilDate> findPlaceholderDates(const TableDecisions& decisions, const AlgorithmCatalog& catalog,
                                            const Schema& schema, const Batch& sample) {
    if (!needsPlaceholderDates(decisions, catalog))
        return {};
    const std::vector<std::size_t> personKeyColumns = findPersonKeyColumns(decisions, catalog, schema);
    std::set<CivilDate> placeholders;
    for (std::size_t column = 0; column < decisions.columns.size(); ++column) {
        const Decision& decision = decisions.columns[column];
        if (!catalog.getTraits(decision.algorithm).usesPlaceholderDates)
            continue;
        // An invalid format is reported when the column is bound.
        if (const Result<DateColumn> dates = DateColumn::create(decision.dateFormat, decisions.language))
            addFrequentDates(countPeopleByDate(sample, column, *dates, personKeyColumns), !personKeyColumns.empty(),
                             placeholders);
    }
    return {placeholders.begin(), placeholders.end()};
}

} // namespace mw
