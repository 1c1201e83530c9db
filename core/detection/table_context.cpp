#include "core/detection/table_context.h"

#include "core/text/ascii.h"
#include "core/text/unicode.h"

#include <ranges>

namespace mw {
namespace {

/// The context that one column provides to the others.
struct ColumnRole {
    bool isPerson = false;
    bool isSex = false;
    std::string_view addressPart; ///< The recognizer ID, or empty.
    bool isObject = false;
    bool isEmail = false;
};

ColumnRole computeRole(const NameAnalysis& name, std::span<const ScoredCandidate> candidates) {
    const ScoredCandidate& best = findBestCandidate(candidates, true);
    if (best.confidence() < 0.7)
        return {.isObject = !name.objectWord.empty() || isInWordList(name.qualifierWord, "price cost")};
    const Recognizer& recognizer = best.recognizer();
    const bool isEmailColumn = recognizer.category == "EMAIL_ADDRESS";
    const bool isUncertainName = recognizer.category == "PERSON" && best.getMatchRate(MatchLevel::Possible) > 0 &&
                                 best.getMatchRate(MatchLevel::Valid) < 0.5;
    return {.isPerson = (recognizer.contextGroup == ContextGroup::People && !isUncertainName) || isEmailColumn,
            .isSex = recognizer.id == "sex",
            .addressPart = recognizer.contextGroup == ContextGroup::Addresses ? std::string_view(recognizer.id) : "",
            .isEmail = isEmailColumn};
}

bool containsDegrees(const ColumnCandidates& column) {
    return std::ranges::any_of(column.candidates, [](const ScoredCandidate& candidate) {
        return candidate.recognizer().id == "coordinates" && candidate.getMatchRate(MatchLevel::Possible) >= 0.85;
    });
}

/// Compares `cells` with the `emails` of the same rows, which often contain the person's name, and updates the table
/// context.
void compareWithEmail(std::span<const Cell> cells, std::span<const Cell> emails, TableContext& context) {
    std::size_t comparedCount = 0;
    std::size_t partialMatchCount = 0;
    std::size_t exactMatchCount = 0;
    for (std::size_t row = 0; row < cells.size() && comparedCount < 30; ++row) {
        if (cells[row].size < 3 || cells[row].size > 60 || !emails[row].hasValue())
            continue;
        const std::string value = fold(trimSpaces(cells[row].text()));
        const std::string user =
            fold(emails[row].text().substr(0, std::min<std::size_t>(emails[row].text().find('@'), 64)));
        bool found = false;
        forEachSplit(value, " ,.-", [&](std::string_view word) {
            found |= word.size() >= 3 && isAlpha(word[0]) && user.contains(word);
        });
        ++comparedCount;
        partialMatchCount += found ? 1 : 0;
        exactMatchCount += value == user ? 1 : 0;
    }
    context.isEmailUser = 2 * exactMatchCount > comparedCount;
    context.isInEmail = 2 * partialMatchCount > comparedCount && !context.isEmailUser;
}

/// Computes the context members that do not change while the columns are rescored.
std::vector<TableContext> computeFixedContexts(std::span<const ColumnCandidates> columns,
                                               std::span<const ColumnRole> roles, const Batch& sample) {
    std::vector<TableContext> contexts(columns.size());
    const auto hasPersonWord = [](const ColumnCandidates& column) { return !column.name.personWord.empty(); };
    const bool hasPersonColumn = std::ranges::any_of(columns, hasPersonWord);
    const auto emailColumn =
        static_cast<std::size_t>(std::ranges::find_if(roles, &ColumnRole::isEmail) - roles.begin());
    std::size_t degreeColumnCount = 0;
    for (std::size_t column = 0; column <= columns.size(); ++column) {
        if (column < columns.size() && containsDegrees(columns[column]))
            ++degreeColumnCount;
        else if (std::exchange(degreeColumnCount, 0) == 2)
            contexts[column - 1].isCoordinatePair = contexts[column - 2].isCoordinatePair = true;
    }
    for (std::size_t column = 0; column < columns.size(); ++column) {
        contexts[column].hasPersonColumn = hasPersonColumn;
        if (emailColumn < columns.size() && column != emailColumn && columns[column].name.objectWord.empty())
            compareWithEmail(sample.originalCells(column), sample.originalCells(emailColumn), contexts[column]);
    }
    return contexts;
}

std::string joinPrecedingAddressParts(std::span<const ColumnRole> roles, std::size_t column) {
    constexpr std::size_t maxPartCount = 4;
    std::string parts;
    for (std::size_t distance = 1;
         distance <= std::min(column, maxPartCount) && !roles[column - distance].addressPart.empty(); ++distance)
        parts.insert(0, std::string(roles[column - distance].addressPart) + (parts.empty() ? "" : " "));
    return parts;
}

} // namespace

const ScoredCandidate& findBestCandidate(std::span<const ScoredCandidate> candidates, bool isPersonal) {
    return *std::ranges::max_element(candidates, {}, [&](const ScoredCandidate& candidate) {
        return std::pair(candidate.recognizer().isPersonal == isPersonal, candidate.rank());
    });
}

std::vector<std::vector<ScoredCandidate>> scoreInTableContext(std::span<const ColumnCandidates> columns,
                                                              const NameAnalysis& tableName, const Batch& sample) {
    std::vector<ColumnRole> roles;
    for (const ColumnCandidates& column : columns)
        roles.push_back(computeRole(column.name, column.candidates));
    std::vector<TableContext> contexts = computeFixedContexts(columns, roles, sample);
    const auto personColumnCount = std::ranges::count_if(roles, &ColumnRole::isPerson);
    const auto addressColumnCount =
        std::ranges::count_if(roles, [](const ColumnRole& role) { return !role.addressPart.empty(); });
    const bool isAboutObjects = !tableName.objectWord.empty() || std::ranges::any_of(roles, &ColumnRole::isObject);

    std::vector<std::vector<ScoredCandidate>> scored(columns.size());
    for (std::size_t column = 0; column < columns.size(); ++column) {
        TableContext& context = contexts[column];
        context.isAboutPeople = (!tableName.personWord.empty() && tableName.objectWord.empty()) ||
                                personColumnCount > (roles[column].isPerson ? 1 : 0);
        context.isAboutObjects = isAboutObjects;
        context.hasAddressColumn = addressColumnCount > (roles[column].addressPart.empty() ? 0 : 1);
        context.precedingAddressParts = joinPrecedingAddressParts(roles, column);
        context.followingAddressPart = column + 1 < roles.size() ? roles[column + 1].addressPart : "";
        for (const ScoredCandidate& candidate : columns[column].candidates)
            scored[column].push_back(candidate.withContext(context));
        // Propagate the new role: a city inferred from its street is context for the region and postcode after it.
        const ColumnRole role = computeRole(columns[column].name, scored[column]);
        roles[column].addressPart = role.addressPart;
        roles[column].isSex = role.isSex;
    }
    if (std::ranges::any_of(roles, &ColumnRole::isSex)) {
        for (ScoredCandidate& candidate : scored | std::views::join)
            candidate.scoreWithSexColumn();
    }
    return scored;
}

} // namespace mw
