#include "core/detection/schema_findings.h"

#include "core/detection/profiler.h"
#include "core/detection/table_context.h"
#include "core/text/ascii.h"

#include <ranges>

namespace mw {

std::optional<Finding> classifyOpaqueColumn(const Column& column, const NameAnalysis& name, bool tableIsPersonal) {
    const auto createFinding = [](const Category& category, Message label, Message reason) {
        return Finding{.confidence = 0.9,
                       .category = category,
                       .kind = "opaque",
                       .label = std::move(label),
                       .evidence = {std::move(reason)}};
    };
    if (column.syntax == TextSyntax::SearchVector && tableIsPersonal)
        return createFinding(*findBuiltInCategory("FREE_TEXT"), MessageTemplate::tr("Search index"),
                             MessageTemplate::tr("it may hold the words of the table's personal columns"));
    if (column.type != ColumnType::Binary)
        return std::nullopt;
    const auto describeName = [](const std::string& phrase) {
        return Message(MessageTemplate::tr("it is binary, and the name says %1"), quoteName(phrase));
    };
    for (const NameAnalysis::Mention& mention : name.mentions) {
        if (mention.support == NameAnalysis::Support::Explicit && mention.recognizer->isPersonal &&
            name.qualifierWord.empty())
            return createFinding(getCategory(*mention.recognizer), mention.recognizer->label,
                                 describeName(mention.phrase));
    }
    for (const std::string& word : name.words) {
        const bool isPersonalMedia =
            isInWordList(word, "avatar selfie portrait headshot biometric resume cv retrato huella");
        const bool isGenericMedia =
            isInWordList(word, "photo photograph picture pic image img thumbnail signature scan document "
                               "attachment fingerprint foto imagen firma documento adjunto");
        if (isPersonalMedia || (isGenericMedia && (tableIsPersonal || !name.personWord.empty())))
            return createFinding(*findBuiltInCategory("SENSITIVE_ATTRIBUTE"),
                                 MessageTemplate::tr("Picture or document"), describeName(word));
    }
    return std::nullopt;
}

std::optional<std::size_t> findAttributeNameColumn(const Schema& schema, std::size_t column) {
    const auto endsWithAnyWord = [&](std::size_t index, std::string_view words) {
        const std::vector<std::string> nameWords = NameAnalyzer::splitWords(schema[index].name);
        return !nameWords.empty() && isInWordList(nameWords.back(), words);
    };
    if (!endsWithAnyWord(column, "value val valor answer respuesta"))
        return std::nullopt;
    // In an audit table, the old value's column is between the attribute name and the new value.
    for (std::size_t distance = 1; distance <= std::min(column, 2UZ); ++distance) {
        if (endsWithAnyWord(
                column - distance,
                "key name attribute attr field property column question clave nombre atributo campo pregunta"))
            return column - distance;
    }
    return std::nullopt;
}

bool isReferenceTable(const Schema& schema, const NameAnalyzer& nameAnalyzer, const NameAnalysis& tableName,
                      std::span<const std::vector<ScoredCandidate>> candidates) {
    const bool isNamedAsList = std::ranges::any_of(tableName.words, [](const std::string& word) {
        return isInWordList(word,
                            "country countries city cities state states region regions province provinces language "
                            "languages nationality nationalities gender genders religion religions pais paises ciudad "
                            "ciudades provincia provincias idioma idiomas");
    });
    if (!isNamedAsList || tableName.words.size() > 2 || !tableName.personWord.empty())
        return false;
    return std::ranges::all_of(std::views::iota(0UZ, schema.size()), [&](std::size_t column) {
        if (schema[column].declaredType.empty() || !nameAnalyzer.analyze(schema[column].name).personWord.empty())
            return false;
        const ScoredCandidate& best = findBestCandidate(candidates[column], true);
        return best.confidence() < 0.5 ||
               isInWordList(best.recognizer().id, "country region city group sex coordinates");
    });
}

} // namespace mw
