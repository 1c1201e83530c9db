#include "core/plan/suggestions.h"

#include "core/detection/lexicon.h"
#include "core/masking/column_masker.h"
#include "core/plan/constraints.h"
#include "core/plan/table_decisions.h"
#include "core/table/cell_text.h"
#include "core/text/ascii.h"
#include "core/text/unicode.h"

#include <set>

namespace mw {
namespace {

/// Used instead of the plan's catalog, in which a custom algorithm may shadow a short name.
const AlgorithmCatalog& getBuiltInCatalog() {
    static const AlgorithmCatalog catalog;
    return catalog;
}

/// Returns a cached masker with an all-zero key. Its results are only counted, never written.
const ColumnMasker* getSampleMasker(const std::string& algorithm, const ColumnContext& context) {
    static std::mutex mutex;
    static std::map<std::pair<std::string, ColumnContext>, std::shared_ptr<const ColumnMasker>> maskers;
    const std::scoped_lock lock(mutex);
    auto& masker = maskers[{algorithm, context}];
    if (!masker)
        masker = ColumnMasker::bind(getBuiltInCatalog(), algorithm, SecretKey({}), context).value();
    return masker.get();
}

class Suggester {
public:
    Suggester(const ProfiledTable& table, const AlgorithmCatalog& catalog, TargetPlatform target)
        : table_(&table), catalog_(&catalog), target_(target) {
        for (const ColumnSettings& settings : table.settings) {
            if (!settings.part.empty())
                addressParts_[settings.address].insert(settings.part);
        }
    }

    std::string selectAlgorithm(std::size_t column) {
        const Finding& finding = table_->findings[column];
        const AlgorithmDefinition* customAlgorithm =
            finding.algorithm.empty() ? nullptr : catalog_->find(finding.algorithm).value_or(nullptr);
        if (customAlgorithm != nullptr && (target_ == TargetPlatform::Maskwright || customAlgorithm->isInDelphix()))
            return customAlgorithm->name;
        // Selects the first candidate with at most 2% non-conforming values, or else the one with the lowest ratio.
        std::string best;
        double lowestRatio = 0.5;
        forEachSplit(getCandidates(column), ",", [&](std::string_view name) {
            const AlgorithmDefinition& definition = *getBuiltInCatalog().find(name).value();
            if (const double ratio = lowestRatio > 0.02 ? computeNonConformingRatio(definition, column) : 1;
                ratio < lowestRatio) {
                best = definition.name;
                lowestRatio = ratio;
            }
        });
        if (best.empty())
            best = selectCompatibleAlgorithm(
                relaxConstraints(table_->schema[column], table_->sample.originalCells(column)));
        if (target_ == TargetPlatform::Delphix && !best.empty() &&
            !getBuiltInCatalog().find(best).value()->isInDelphix())
            best.clear();
        return best.empty() ? algorithm_name::alphanumeric : best;
    }

private:
    [[nodiscard]] bool allValuesMatch(std::size_t column, auto predicate) const {
        const std::span<const Cell> cells = table_->sample.originalCells(column);
        return std::ranges::any_of(cells, &Cell::hasValue) && std::ranges::all_of(cells, [&](const Cell& cell) {
                   return !cell.hasValue() || predicate(trimSpaces(cell.text()));
               });
    }

    [[nodiscard]] bool hasSomeFullNames(std::size_t column) const {
        const Recognizer& fullName = *std::ranges::find(getBuiltInRecognizers(), "full-name", &Recognizer::id);
        const std::span<const Cell> cells =
            table_->sample.originalCells(column).first(std::min<std::size_t>(table_->sample.rowCount, 100));
        return 10 * std::ranges::count_if(cells,
                                          [&](const Cell& cell) {
                                              const ValueFeatures value(trimSpaces(cell.text()), table_->language);
                                              const std::uint32_t givenNameRank = Lexicon::get().givenNames.find(
                                                  value.folded.substr(value.folded.rfind(' ') + 1));
                                              return fullName.test(value) == MatchLevel::Valid &&
                                                     (givenNameRank == 0 || givenNameRank > 1500);
                                          }) >
               std::ssize(cells);
    }

    /// Returns the finding's kind, or a more specific one if the name or values of `column` allow a better algorithm.
    [[nodiscard]] std::string refineKind(std::size_t column) const {
        const std::string& kind = table_->findings[column].kind;
        const std::string name = fold(table_->schema[column].name);
        const auto nameContains = [&](std::string_view stems) {
            bool found = false;
            forEachSplit(stems, " ", [&](std::string_view stem) { found |= name.contains(stem); });
            return found;
        };
        const auto isHexCode = [](std::string_view text) {
            return text.size() >= 12 && !std::ranges::all_of(text, isDigit) &&
                   std::ranges::all_of(text, [](char c) { return isHex(c) || isOneOf(c, ":-{}"); });
        };
        if (kind == "street" && column > 0 && isInWordList(table_->findings[column - 1].kind, "street") &&
            !nameContains("ship deliver mail work envio"))
            return "second-line";
        if (isInWordList(kind, "given-name surname") &&
            !nameContains("first given middle fname pila last surname family lname apell maiden") &&
            hasSomeFullNames(column))
            return "full-name";
        if (kind == "region" && nameContains("county"))
            return "county";
        if (isInWordList(kind, "region country") &&
            allValuesMatch(column, [](std::string_view text) { return text.size() <= 3; }))
            return kind + "-code";
        if (kind == "us-phone" && areDistinct(table_->sample.originalCells(column), 20))
            return "phone";
        if (isInWordList(kind, "secret device") && allValuesMatch(column, isHexCode))
            return "hex";
        if (kind == "group" && nameContains("ethn etni race raza"))
            return "ethnicity";
        if (kind == "group" && nameContains("relig faith confes"))
            return "religion";
        return kind == "group" && nameContains("polit part") ? "politics" : kind;
    }

    [[nodiscard]] std::string getCandidates(std::size_t column) const {
        const std::string kind = refineKind(column);
        const ColumnSettings& settings = table_->settings[column];
        const bool isLinked = target_ == TargetPlatform::Maskwright && !settings.part.empty() && kind != "county" &&
                              addressParts_.at(settings.address).size() > 1;
        const SuggestedAlgorithms* found = findSuggestedAlgorithms(kind);
        if (found == nullptr)
            return isLinked ? algorithm_name::linkedAddress : "";
        if (target_ == TargetPlatform::Delphix)
            return std::string(found->delphix);
        return (isLinked ? std::string(algorithm_name::linkedAddress) + "," : "") +
               std::string(table_->language == Language::Spanish && !found->spanish.empty() ? found->spanish
                                                                                            : found->maskwright);
    }

    /// Whether `results` satisfy the declared constraints of `column`.
    [[nodiscard]] bool canHold(std::size_t column, const AlgorithmDefinition& definition,
                               std::span<const ChunkValue> results) const {
        // Only the database engine can validate values of these types.
        if (table_->schema[column].syntax >= TextSyntax::Time && !definition.traits.outputsNull)
            return false;
        std::vector<Cell> sample;
        std::vector<Cell> masked;
        for (const ChunkValue& value : results) {
            Cell& cell = masked.emplace_back(sample.emplace_back(table_->sample.originalCells(column)[value.row]));
            cell.data = value.masked.data();
            cell.size = static_cast<std::uint32_t>(value.masked.size());
            cell.isReplaced = value.outcome != MaskOutcome::Null && value.outcome != MaskOutcome::Kept;
        }
        const Decision decision = table_->settings[column].applyDefaults({}, definition.traits);
        return !validateColumnConstraints(table_->schema[column], definition, decision,
                                          results.empty() ? table_->sample.originalCells(column) : sample, masked);
    }

    double computeNonConformingRatio(const AlgorithmDefinition& definition, std::size_t column) {
        constexpr std::size_t maxValueCount = 100;
        const std::span<const Cell> cells = table_->sample.originalCells(column);
        if (definition.traits.usesCodes)
            return findRecurringCodes(cells).size() < 2 || !canHold(column, definition, {}) ? 1 : 0;
        if (definition.traits.readsAddress || definition.traits.readsFreeText || definition.traits.requiresSex)
            return canHold(column, definition, {}) ? 0 : 1;
        const std::string category = definition.traits.usesCategory ? table_->settings[column].category : "";
        const ColumnMasker* masker =
            getSampleMasker(definition.name, {.language = table_->language, .category = category});
        std::vector<ChunkValue> values;
        for (std::uint32_t row = 0; row < cells.size() && values.size() < maxValueCount; ++row) {
            if (const PaddedView text = getTrimmedText(cells[row]); !text.empty())
                values.push_back({.text = text, .row = row});
        }
        arena_.clear();
        ColumnChunk chunk{values, table_->sample, arena_, {}};
        // Masking fails only for dates with an ambiguous order, which count as conforming.
        if (!masker->maskValues(chunk) || values.empty())
            return canHold(column, definition, {}) ? 0 : 1;
        if (!canHold(column, definition, values))
            return 1;
        return static_cast<double>(std::ranges::count(values, MaskOutcome::NonConforming, &ChunkValue::outcome)) /
               static_cast<double>(values.size());
    }

    const ProfiledTable* table_;
    const AlgorithmCatalog* catalog_;
    TargetPlatform target_;
    std::map<std::string, std::set<std::string>> addressParts_;
    Arena arena_;
};

} // namespace

void assignSexColumn(std::span<Decision> decisions, const ProfiledTable& table, const AlgorithmCatalog& catalog) {
    const auto sex = std::ranges::find(table.findings, "sex", &Finding::kind);
    if (sex == table.findings.end())
        return;
    // The sex column describes only the row's first person: a name with another owner may be a spouse's or a doctor's.
    std::optional<std::string> owner;
    for (std::size_t column = 0; column < decisions.size(); ++column) {
        const std::string& kind = table.findings[column].kind;
        if (!catalog.getTraits(decisions[column].algorithm).readsSex || kind == "initial")
            continue;
        const std::string& columnOwner = table.settings[column].owner;
        if (kind != "title" && !owner)
            owner = columnOwner;
        if (kind == "title" || columnOwner.empty() || columnOwner == owner)
            decisions[column].settings["sexColumn"] = table.schema[sex - table.findings.begin()].name;
    }
}

std::vector<Decision> suggestDecisions(const ProfiledTable& table, const AlgorithmCatalog& catalog,
                                       TargetPlatform target) {
    Suggester suggester(table, catalog, target);
    std::vector<Decision> decisions(table.schema.size(), {Decision::Action::Keep});
    for (std::size_t column = 0; column < decisions.size(); ++column) {
        if (!table.findings[column].isPersonal() || table.schema[column].isGenerated)
            continue;
        const std::string algorithm = suggester.selectAlgorithm(column);
        decisions[column] =
            table.settings[column].applyDefaults(Decision::createMask(algorithm), catalog.getTraits(algorithm));
    }
    // Unless the destination recomputes it, a kept generated column would contain the originals.
    for (std::size_t column = 0; column < decisions.size(); ++column) {
        if (table.schema[column].isGenerated &&
            (table.findings[column].isPersonal() || hasMaskedInput(table.schema, column, decisions)))
            decisions[column] = Decision::createMask(algorithm_name::null);
    }
    if (target == TargetPlatform::Maskwright)
        assignSexColumn(decisions, table, catalog);
    return decisions;
}

} // namespace mw
