#include "core/plan/column_settings.h"

#include "core/plan/id_sharing.h"
#include "core/text/ascii.h"

#include <set>
#include <unordered_set>

namespace mw {
namespace {

/// Returns the qualifier in the column `name`: `billing` for `BillingCity`, `2` for `city2`.
std::string extractColumnLabel(const std::string& name, const NameAnalyzer& names) {
    const NameAnalysis reading = names.analyze(name);
    std::string label;
    for (const std::string& word : reading.words) {
        const auto covers = [&](const NameAnalysis::Mention& mention) { return isInWordList(word, mention.phrase); };
        if (std::ranges::none_of(reading.mentions, covers) &&
            !isInWordList(
                word,
                "full display sort legal formatted completo name nombre code cd codigo cod abbr iso long short desc"))
            label += (label.empty() ? "" : " ") + word;
    }
    if (reading.mentions.empty())
        return reading.personWord;
    return isDigit(name.back()) ? label + name.back() : label;
}

} // namespace

bool ColumnSettings::areMissingFrom(const Decision& decision, const AlgorithmTraits& traits) {
    return (traits.usesCategory && !decision.settings.contains("category")) ||
           (traits.readsAddress && !decision.settings.contains("part"));
}

Decision ColumnSettings::applyDefaults(Decision decision, const AlgorithmTraits& traits) const {
    if (traits.usesCategory)
        decision.settings.try_emplace("category", category);
    if (traits.readsAddress && !part.empty() && decision.settings.try_emplace("part", part).second && !address.empty())
        decision.settings.try_emplace("address", address);
    return decision;
}

std::vector<ColumnSettings> inferColumnSettings(const Schema& schema, std::span<const Finding> findings,
                                                const NameAnalyzer& names) {
    struct Address {
        std::size_t number = 1;
        std::set<std::string> parts;
    };
    const std::vector<std::string> categories = getIdentifierCategories();
    std::vector<ColumnSettings> all(schema.size());
    std::map<std::string, Address> addressByLabel;
    std::string previousLabel;
    for (std::size_t column = 0; column < schema.size(); ++column) {
        const Finding& finding = findings[column];
        if (finding.category && std::ranges::count(categories, finding.category->code) > 0)
            all[column].category = finding.category->code;
        if (finding.category && finding.category->code == "PERSON")
            all[column].owner = extractColumnLabel(schema[column].name, names);
        if (std::ranges::count(addressPartNames, finding.kind) == 0)
            continue;
        // A part that is adjacent to an address that lacks it joins that address, even if only one of them has a label.
        std::string label = extractColumnLabel(schema[column].name, names);
        const bool isAdjacent =
            column > 0 && !all[column - 1].part.empty() && !addressByLabel[previousLabel].parts.contains(finding.kind);
        if (isAdjacent && !addressByLabel.contains(label) && (label.empty() || previousLabel.empty()))
            label = previousLabel;
        Address& address = addressByLabel[previousLabel = label];
        // A region or country may occur as both code and name, but a second city or postcode starts another address.
        if (!address.parts.insert(finding.kind).second && isInWordList(finding.kind, "city postcode"))
            address = {address.number + 1, {finding.kind}};
        all[column].part = finding.kind;
        all[column].address = address.number == 1 ? label : label + "#" + std::to_string(address.number);
    }
    return all;
}

bool isNamedForPeople(const std::string& tableName, const NameAnalyzer& names) {
    const std::vector<std::string> words = names.analyze(tableName).words;
    return !words.empty() && !names.analyze(words.back()).personWord.empty();
}

bool areDistinct(std::span<const Cell> cells, std::size_t minCount) {
    std::unordered_set<std::string_view> seen;
    return std::ranges::all_of(cells,
                               [&](const Cell& cell) { return !cell.hasValue() || seen.insert(cell.text()).second; }) &&
           seen.size() >= minCount;
}

std::optional<std::string> findIdColumn(const Schema& schema, const Batch& sample, std::span<const Finding> findings,
                                        const NameAnalyzer& names) {
    constexpr std::size_t maxColumnCount = 50;
    const bool isAboutPeople = std::ranges::any_of(findings, [](const Finding& finding) {
        return finding.isPersonal() && finding.category &&
               isInWordList(finding.category->code, "PERSON DATE_TIME EMAIL_ADDRESS");
    });
    std::optional<std::string> first;
    for (std::size_t column = 0; column < std::min(maxColumnCount, schema.size()); ++column) {
        const NameAnalysis name = names.analyze(schema[column].name);
        const bool hasIdWord = std::ranges::any_of(name.words, [](const std::string& word) {
            return isInWordList(word, "id key uuid guid codigo cod number no num nbr numero code ref");
        });
        if (column == 0 && hasIdWord && isAboutPeople && areDistinct(sample.originalCells(column), sample.rowCount))
            first = schema[column].name;
        // The row's own ID takes precedence over a later one, such as a manager's, but an order's ID yields to its
        // customer's.
        if (first && column == 0 && name.objectWord.empty())
            break;
        if (hasIdWord && !name.personWord.empty() && name.objectWord.empty() && name.qualifierWord.empty() &&
            !findings[column].isPersonal() && !IdSharing(schema, sample, column, names).isSharedByPeople(findings, 3))
            return schema[column].name;
    }
    return first;
}

} // namespace mw
