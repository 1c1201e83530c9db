#include "core/plan/column_rules.h"

namespace mw {

Result<std::vector<std::size_t>> findColumnsByName(const std::string& name, const ColumnFinder& finder) {
    if (std::vector<std::size_t> columns = finder.find(name); !columns.empty())
        return columns;
    std::vector<Message> nearest;
    for (const std::string& other : finder.findSimilarNames(name))
        nearest.emplace_back(quoteName(other));
    return makeError(ErrorCode::FieldMissing, MessageTemplate::tr("The table has no column %1. The nearest are %2."),
                     quoteName(name), Message::join(std::move(nearest)));
}

std::optional<std::vector<std::size_t>> findKeyColumnIndexes(const Schema& schema,
                                                             const std::vector<std::string>& names) {
    std::vector<std::size_t> indexes;
    for (const std::string& name : names) {
        // Constructing a `ColumnFinder` is expensive.
        const std::optional<std::size_t> exact = findColumnIndex(schema, name);
        const std::vector<std::size_t> found = exact ? std::vector{*exact} : ColumnFinder(schema).find(name);
        if (found.empty())
            return std::nullopt;
        indexes.push_back(found[0]);
    }
    return indexes;
}

Result<std::vector<Decision>> resolveColumnRules(const ColumnRules& rules, const Schema& schema) {
    const ColumnFinder finder(schema);
    std::vector<Decision> decisions(schema.size());
    std::vector<const ColumnRule*> ruleByColumn(schema.size());
    for (const ColumnRule& rule : rules) {
        const std::vector<std::size_t> columns = MW_TRY(findColumnsByName(rule.name, finder));
        for (const std::size_t column : columns) {
            if (ruleByColumn[column] != nullptr && ruleByColumn[column]->decision != rule.decision) {
                return makeError(
                    ErrorCode::FieldConflict,
                    MessageTemplate::tr("The fields %1 and %2 both match the column %3, and their decisions conflict."),
                    quoteName(ruleByColumn[column]->name), quoteName(rule.name), quoteName(schema[column].name));
            }
            ruleByColumn[column] = &rule;
            decisions[column] = rule.decision;
        }
    }
    return decisions;
}

ColumnRules buildColumnRules(const Schema& schema, const std::vector<Decision>& decisions) {
    ColumnRules rules;
    std::unordered_map<std::string_view, std::size_t> ruleIndexes;
    for (std::size_t column = 0; column < schema.size(); ++column) {
        const Decision& decision = decisions[column];
        if (!decision.isDecided())
            continue;
        const auto [entry, isNew] = ruleIndexes.try_emplace(schema[column].name, rules.size());
        if (isNew)
            rules.push_back({schema[column].name, decision});
        else if (decision.masks() && !rules[entry->second].decision.masks())
            rules[entry->second].decision = decision;
    }
    return rules;
}

} // namespace mw
