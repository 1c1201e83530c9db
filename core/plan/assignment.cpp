#include "core/plan/assignment.h"

#include "core/common/limits.h"
#include "core/io/text_stream.h"

#include <nlohmann/json.hpp>

namespace mw {

Result<ColumnRules> parseAssignment(std::string_view text, const AlgorithmCatalog& catalog) {
    const Json json = MW_TRY(parseJson(text));
    if (json.is_object() && json.contains("tables") && json["tables"].is_object())
        return makeError(ErrorCode::AssignmentIsPlan, MessageTemplate::tr("This is a plan, not an assignment."));
    if (!json.is_object())
        return makeError(
            ErrorCode::AssignmentStructure,
            MessageTemplate::tr("An assignment is one JSON object, such as {\"Email\":\"dlpx-core:Email SL\"}."));
    ColumnRules rules;
    for (const auto& item : json.items()) {
        if (!item.value().is_string())
            return makeError(ErrorCode::AssignmentStructure,
                             MessageTemplate::tr("The value of the field %1 must be an algorithm name, as a string."),
                             quoteName(item.key()));
        const AlgorithmDefinition* definition = MW_TRY(catalog.find(item.value().get<std::string>()));
        rules.push_back({item.key(), Decision::createMask(definition->name)});
    }
    return rules;
}

Result<ColumnRules> loadAssignment(const std::string& path, const AlgorithmCatalog& catalog) {
    const std::string text = MW_TRY(readTextFile(path, limits::maxDocumentBytes));
    return addErrorContext(path, parseAssignment(text, catalog));
}

std::string formatAssignment(const ColumnRules& rules) {
    Json json = Json::object();
    for (const ColumnRule& rule : rules) {
        if (rule.decision.masks())
            addMember(json, rule.name, rule.decision.algorithm);
    }
    return json.dump(-1, ' ', true);
}

std::string formatDateFormatHeader(const ColumnRules& rules) {
    Json json = Json::object();
    for (const ColumnRule& rule : rules) {
        if (rule.decision.masks() && !rule.decision.dateFormat.empty())
            addMember(json, rule.name, rule.decision.dateFormat);
    }
    return json.dump(-1, ' ', true);
}

std::vector<Message> getAssignmentWarnings(const ColumnRules& rules, bool hasIdColumn,
                                           const AlgorithmCatalog& catalog) {
    std::vector<std::string> unsupportedAlgorithms;
    std::vector<std::string> rowDependentColumns;
    for (const auto& [name, decision] : rules) {
        const AlgorithmDefinition* definition =
            decision.masks() ? catalog.find(decision.algorithm).value_or(nullptr) : nullptr;
        if (definition != nullptr && !definition->isInDelphix() &&
            std::ranges::count(unsupportedAlgorithms, definition->name) == 0)
            unsupportedAlgorithms.push_back(definition->name);
        if (decision.settings.contains("sexColumn") || decision.settings.contains("sameAs") ||
            (hasIdColumn && catalog.getTraits(decision.algorithm).readsId))
            rowDependentColumns.push_back(name);
    }
    std::vector<Message> warnings;
    if (!unsupportedAlgorithms.empty())
        warnings.emplace_back(ErrorCode::AssignmentNotDelphix,
                              MessageTemplate::tr("Delphix does not have these algorithms: %1."),
                              formatQuotedList(unsupportedAlgorithms));
    if (!rowDependentColumns.empty())
        warnings.emplace_back(ErrorCode::AssignmentLinked,
                              MessageTemplate::tr("An assignment cannot specify the ID column or a gender column, so "
                                                  "only the plan produces the same values for %1."),
                              formatQuotedList(rowDependentColumns));
    return warnings;
}

} // namespace mw
