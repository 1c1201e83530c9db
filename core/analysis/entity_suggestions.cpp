#include "core/analysis/entity_suggestions.h"

#include "core/plan/id_column.h"
#include "core/text/ascii.h"

namespace mw {
namespace {

/// Whether `column` names the subject of its row, as `patient_id` does, and not who handled it, as `fk_user_valid`
/// does.
bool namesRowSubject(const std::string& column, const std::string& parentTable) {
    const std::string parentName = normalizeName(parentTable);
    std::vector<std::string> words = NameAnalyzer::splitWords(column);
    std::erase_if(words, [](const std::string& word) {
        return isInWordList(word, "id fk pk key no num number code cod codigo ref uuid guid");
    });
    const auto isInParentName = [&](const std::string& word) { return parentName.contains(word.substr(0, 5)); };
    if (words.size() > 1)
        return std::ranges::all_of(words, isInParentName);
    return words.empty() || isInParentName(words[0]) ||
           !(normalizeName(column).ends_with("by") ||
             isInWordList(
                 words[0],
                 "creator created modified updated owner assigned assignee manager supervisor agent approver author "
                 "editor provider doctor responsable vendedor"));
}

class EntitySuggester {
public:
    EntitySuggester(std::span<TableScan> scans, const ForeignKeyGraph& graph, const TablePairs& tablesWithSamePeople,
                    const NameAnalyzer& names)
        : scans_(scans),
          graph_(&graph),
          tablesWithSamePeople_(&tablesWithSamePeople),
          names_(&names),
          edgesByChild_(scans.size()),
          edgesByParent_(scans.size()),
          pathLengths_(scans.size()) {
        for (const ForeignKeyGraph::Edge& edge : graph.edges()) {
            if (edge.key.columns.size() == 1 && edge.child != edge.parent) {
                edgesByChild_[edge.child].push_back(&edge);
                edgesByParent_[edge.parent].push_back(&edge);
            }
        }
    }

    void suggest() {
        std::set<std::string> entities;
        bool hasLongPath = false;
        for (const std::size_t table : graph_->sortParentsFirst()) {
            if (const ForeignKeyGraph::Edge* edge = findPersonEdge(table)) {
                const TableScan& parent = scans_[edge->parent];
                const bool isPersonId = isIdColumn(parent.idColumn, edge->key.parentColumns);
                scans_[table].idColumn = edge->key.columns[0];
                scans_[table].entity = isPersonId ? parent.entity : parent.name;
                pathLengths_[table] = pathLengths_[edge->parent].value_or(0) + 1;
                hasLongPath |= !isPersonId;
            } else {
                assignOwnEntity(table);
            }
            entities.insert(scans_[table].entity);
        }
        entities.erase("");
        for (TableScan& scan : scans_.first(entities.size() == 1 && !hasLongPath ? scans_.size() : 0))
            scan.entity.clear();
    }

private:
    [[nodiscard]] bool hasKind(std::size_t table, std::initializer_list<IdentifierKind> kinds) const {
        return std::ranges::any_of(scans_[table].columns, [&](const ColumnScan& column) {
            return std::ranges::contains(kinds, column.identifierKind);
        });
    }

    [[nodiscard]] bool hasNames(std::size_t table) const {
        return hasKind(table, {IdentifierKind::GivenName, IdentifierKind::Surname, IdentifierKind::FullName});
    }

    [[nodiscard]] bool hasPeople(std::size_t table) const {
        return hasNames(table) || hasKind(table, {IdentifierKind::Email, IdentifierKind::BirthDate});
    }

    /// Whether the names in the child of `edge` are not those of the parent's people.
    [[nodiscard]] bool hasOtherPeople(const ForeignKeyGraph::Edge& edge) const {
        if (!hasNames(edge.child) || tablesWithSamePeople_->contains({edge.child, edge.parent}) ||
            tablesWithSamePeople_->contains({edge.parent, edge.child}))
            return false;
        // A table such as `person_name` holds the names that its parent lacks.
        return hasNames(edge.parent) || pathLengths_[edge.parent] > 0 ||
               isNamedForPeople(scans_[edge.child].name, *names_) ||
               !normalizeName(scans_[edge.child].name).contains(normalizeName(scans_[edge.parent].name).substr(0, 4));
    }

    /// Returns the foreign key of `table` with the shortest path to its rows' person, or null if there is none.
    [[nodiscard]] const ForeignKeyGraph::Edge* findPersonEdge(std::size_t table) const {
        const ForeignKeyGraph::Edge* best = nullptr;
        const auto getRank = [&](const ForeignKeyGraph::Edge& edge) {
            return std::pair(!isIdColumn(scans_[table].idColumn, edge.key.columns), pathLengths_[edge.parent]);
        };
        for (const ForeignKeyGraph::Edge* edge : edgesByChild_[table]) {
            if (pathLengths_[edge->parent] && namesRowSubject(edge->key.columns[0], edge->key.parentTable) &&
                !hasOtherPeople(*edge) && (best == nullptr || getRank(*edge) < getRank(*best)))
                best = edge;
        }
        return best;
    }

    void assignOwnEntity(std::size_t table) {
        TableScan& scan = scans_[table];
        const auto& children = edgesByParent_[table];
        const auto referencesId = [&](const ForeignKeyGraph::Edge* edge) {
            return isIdColumn(scan.idColumn, edge->key.parentColumns);
        };
        if (hasPeople(table) && !children.empty() && std::ranges::none_of(children, referencesId))
            scan.idColumn = children[0]->key.parentColumns[0];
        if (!scan.idColumn)
            return;
        // Extracts of one kind share an ID such as `customer_id` without a foreign key.
        const bool namesItsEntity = NameAnalyzer::splitWords(*scan.idColumn).size() > 1 && children.empty();
        scan.entity = namesItsEntity ? normalizeName(*scan.idColumn) : getSchemaEntity(scan);
        if (hasPeople(table))
            pathLengths_[table] = 0;
    }

    /// Files whose names differ only in their digits are parts of one table, so they have the first one's entity.
    std::string getSchemaEntity(const TableScan& scan) {
        std::string stem = scan.name;
        std::erase_if(stem, isDigit);
        return entitiesByStem_.try_emplace(stem, scan.name).first->second;
    }

    std::span<TableScan> scans_;
    const ForeignKeyGraph* graph_;
    const TablePairs* tablesWithSamePeople_;
    const NameAnalyzer* names_;
    std::vector<std::vector<const ForeignKeyGraph::Edge*>> edgesByChild_;
    std::vector<std::vector<const ForeignKeyGraph::Edge*>> edgesByParent_;
    /// For each table, the number of foreign keys from it to a table of people. Unset if there is no such path.
    std::vector<std::optional<std::size_t>> pathLengths_;
    std::map<std::string, std::string> entitiesByStem_;
};

} // namespace

void suggestEntities(std::span<TableScan> scans, const ForeignKeyGraph& graph, const TablePairs& tablesWithSamePeople,
                     const NameAnalyzer& names) {
    if (scans.size() > 1)
        EntitySuggester(scans, graph, tablesWithSamePeople, names).suggest();
}

} // namespace mw
