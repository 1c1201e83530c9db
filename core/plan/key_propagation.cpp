#include "core/plan/key_propagation.h"

#include "core/plan/foreign_key_graph.h"

namespace mw {
namespace {

struct KeyEndpoint {
    TablePlan* table;
    std::size_t ruleIndex;

    [[nodiscard]] Decision& decision() const { return table->columns[ruleIndex].decision; }
    [[nodiscard]] const std::string& column() const { return table->columns[ruleIndex].name; }
    [[nodiscard]] std::string label() const { return table->name + "." + column(); }
};

KeyEndpoint findOrAddEndpoint(TablePlan& table, const std::string& column) {
    std::vector<std::string> names;
    std::ranges::transform(table.columns, std::back_inserter(names), &ColumnRule::name);
    const std::size_t ruleIndex = findNameIndex(names, column).value_or(names.size());
    if (ruleIndex == names.size())
        table.columns.push_back({column, {}});
    return {&table, ruleIndex};
}

/// Returns each referencing column, paired with the column that it references.
std::vector<std::pair<KeyEndpoint, KeyEndpoint>> collectReferences(std::span<TablePlan> tables,
                                                                   std::span<const ForeignKey> foreignKeys) {
    const auto graph = ForeignKeyGraph::create(tables, &TablePlan::name, foreignKeys);
    std::vector<std::pair<KeyEndpoint, KeyEndpoint>> references;
    for (const auto& [key, child, parent] : graph.edges()) {
        if (tables[child].mode != TablePlan::Mode::Copy || tables[parent].mode != TablePlan::Mode::Copy)
            continue;
        for (std::size_t part = 0; part < key.columns.size(); ++part)
            references.emplace_back(findOrAddEndpoint(tables[child], key.columns[part]),
                                    findOrAddEndpoint(tables[parent], key.parentColumns[part]));
    }
    return references;
}

std::optional<Message> findKeyConflict(const KeyEndpoint& referencing, const KeyEndpoint& key,
                                       const AlgorithmCatalog& catalog) {
    const Decision& childDecision = referencing.decision();
    const Decision& parentDecision = key.decision();
    const AlgorithmTraits& traits = catalog.getTraits(childDecision.algorithm);
    if (!childDecision.masks() || (traits.outputsNull && childDecision.algorithm != parentDecision.algorithm) ||
        (traits.usesCodes && !parentDecision.masks()))
        return std::nullopt;
    if (!parentDecision.masks())
        return Message(
            ErrorCode::KeyKept,
            MessageTemplate::tr("The column references %1, which is kept. Mask that key with %2 too, or keep both."),
            key.label(), childDecision.algorithm);
    if (!canMaskKey(parentDecision, catalog))
        return Message(ErrorCode::KeyUnsuitable,
                       MessageTemplate::tr(
                           "The column references %1, and %2 does not map each key to one distinct value. Mask that "
                           "key with an algorithm such as dlpx-core:CM Numeric or dlpx-core:CM Alpha-Numeric."),
                       key.label(), parentDecision.algorithm);
    if (childDecision.algorithm != parentDecision.algorithm ||
        childDecision.getSetting("category") != parentDecision.getSetting("category"))
        return Message(ErrorCode::KeyMismatch,
                       MessageTemplate::tr("The column references %1, which is masked with %2 and gets different "
                                           "results. Keep this column so that it inherits the key's algorithm."),
                       key.label(), parentDecision.algorithm);
    return std::nullopt;
}

} // namespace

bool canMaskKey(const Decision& decision, const AlgorithmCatalog& catalog) {
    const AlgorithmTraits& traits = catalog.getTraits(decision.algorithm);
    return traits.isOneToOne && !traits.isNonDeterministic && !traits.readsRow();
}

std::vector<KeyPropagationResult> propagateKeyDecisions(std::span<TablePlan> tables,
                                                        std::span<const ForeignKey> foreignKeys,
                                                        const AlgorithmCatalog& catalog) {
    const std::vector<std::pair<KeyEndpoint, KeyEndpoint>> references = collectReferences(tables, foreignKeys);
    std::vector<KeyPropagationResult> results;
    for (std::size_t previousCount = SIZE_MAX; std::exchange(previousCount, results.size()) != results.size();) {
        for (const auto& [referencing, key] : references) {
            if (referencing.decision().masks() || !key.decision().masks())
                continue;
            referencing.decision() = {Decision::Action::Mask, key.decision().algorithm, key.decision().dateFormat};
            if (key.decision().settings.contains("category"))
                referencing.decision().settings["category"] = key.decision().getSetting("category");
            results.push_back(
                {referencing.table->name, referencing.column(), key.label(), std::nullopt, referencing.decision()});
        }
    }
    for (const auto& [referencing, key] : references) {
        if (std::optional<Message> problem = findKeyConflict(referencing, key, catalog))
            results.push_back({referencing.table->name, referencing.column(), key.label(), std::move(problem)});
    }
    return results;
}

} // namespace mw
