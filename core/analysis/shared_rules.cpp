#include "core/analysis/shared_rules.h"

#include "core/analysis/copy_suggestions.h"
#include "core/text/ascii.h"

#include <numeric>

namespace mw {
namespace {

using SourcePair = std::pair<IdentifierSourceId, IdentifierSourceId>;

/// Returns the pairs of an owner and another source that have more keys in common than chance explains.
std::vector<SourcePair> findOverlappingSources(const IdentifierSearch& search) {
    const std::vector<IdentifierSource>& sources = search.schema().sources;
    if (!search.index())
        return {};
    std::map<IdentifierSourceId, std::uint64_t> keyCounts;
    for (const auto& [pair, count] : search.index()->sharedKeyCounts())
        keyCounts[pair.second] += count;
    std::vector<SourcePair> pairs;
    for (const auto& [pair, count] : search.index()->sharedKeyCounts()) {
        const auto [owner, other] = pair;
        if (owner == other || other >= sources.size())
            continue;
        // One phone number in two tables must get one result, but a few equal names or codes are a coincidence.
        if (sources[other].kind == IdentifierKind::Phone || 20 * count >= std::min(keyCounts[owner], keyCounts[other]))
            pairs.push_back(pair);
    }
    return pairs;
}

class SharedRuleSuggester {
public:
    SharedRuleSuggester(std::span<TableScan> scans, const ForeignKeyGraph& graph, const IdentifierSearch& search,
                        const AlgorithmCatalog& catalog)
        : scans_(scans),
          graph_(&graph),
          sources_(&search.schema().sources),
          catalog_(&catalog),
          overlaps_(findOverlappingSources(search)) {}

    void unifyRules() {
        // An owner has a lower ID than the other source, so one pass in that order finds each group's first member.
        std::vector<IdentifierSourceId> groups(sources_->size());
        std::ranges::iota(groups, 0);
        for (const auto& [owner, other] : overlaps_) {
            if (isValueKeyed(owner) && isValueKeyed(other))
                groups[other] = std::min(groups[other], groups[owner]);
        }
        std::map<IdentifierSourceId, std::vector<IdentifierSourceId>> members;
        for (IdentifierSourceId source = 0; source < groups.size(); ++source)
            members[groups[source]].push_back(source);
        for (const std::vector<IdentifierSourceId>& group : members | std::views::values) {
            for (const TargetPlatform target : {TargetPlatform::Maskwright, TargetPlatform::Delphix})
                unifyGroup(group, target);
        }
    }

    void assignSameAs(const TablePairs& tablesWithSamePeople) {
        for (const std::size_t table : graph_->sortParentsFirst()) {
            std::vector<std::size_t> references = listAncestors(table);
            // A table of other people, such as the customers of an employee, repeats none of its parent's values.
            std::erase_if(references, [&](std::size_t ancestor) {
                return scans_[table].idColumn && scans_[table].entity == scans_[table].name &&
                       !tablesWithSamePeople.contains({table, ancestor});
            });
            constexpr std::size_t maxReferenceCount = 20;
            references.append_range(std::ranges::subrange(tablesWithSamePeople.lower_bound({table, 0}),
                                                          tablesWithSamePeople.lower_bound({table + 1, 0})) |
                                    std::views::values | std::views::take(maxReferenceCount));
            for (std::size_t column = 0; column < scans_[table].columns.size(); ++column) {
                for (const std::size_t reference : references) {
                    if (assignReference(table, column, reference))
                        break;
                }
            }
        }
    }

private:
    [[nodiscard]] ColumnScan& getScan(IdentifierSourceId source) const {
        return scans_[(*sources_)[source].table].columns[(*sources_)[source].column];
    }

    [[nodiscard]] bool isValueKeyed(IdentifierSourceId source) const {
        return (*sources_)[source].kind > IdentifierKind::FullName &&
               getScan(source).suggestion(TargetPlatform::Maskwright).masks();
    }

    /// Gives `group` the rule of its member that is a key, or else one-to-one, since that suits the others too.
    void unifyGroup(const std::vector<IdentifierSourceId>& group, TargetPlatform target) {
        const auto fits = [&](IdentifierSourceId source, const Decision& decision) {
            const Column& column = scans_[(*sources_)[source].table].schema[(*sources_)[source].column];
            return getScan(source).suggestion(target) == decision || canHoldResults(column, decision, *catalog_);
        };
        if (std::ranges::all_of(group, [&](IdentifierSourceId source) {
                return getScan(source).suggestion(target) == getScan(group[0]).suggestion(target);
            }))
            return;
        const auto getRank = [&](IdentifierSourceId source) {
            const Decision& decision = getScan(source).suggestion(target);
            return std::tuple(
                getScan(source).keySuggestion.has_value(), catalog_->getTraits(decision.algorithm).isOneToOne,
                std::ranges::all_of(group, [&](IdentifierSourceId other) { return fits(other, decision); }));
        };
        constexpr std::size_t maxCandidateCount = 20;
        const Decision best =
            getScan(std::ranges::max(group | std::views::take(maxCandidateCount), {}, getRank)).suggestion(target);
        for (const IdentifierSourceId source : group) {
            if (fits(source, best))
                getScan(source).suggestions.at(std::to_underlying(target)) = best;
        }
    }

    /// Returns the tables that `table` references, directly or not, nearest first.
    [[nodiscard]] std::vector<std::size_t> listAncestors(std::size_t table) const {
        constexpr std::size_t maxAncestorCount = 20;
        std::vector<std::size_t> ancestors{table};
        for (std::size_t next = 0; next < std::min(ancestors.size(), maxAncestorCount); ++next) {
            for (const std::size_t parent : graph_->getParents(ancestors[next])) {
                if (!std::ranges::contains(ancestors, parent))
                    ancestors.push_back(parent);
            }
        }
        ancestors.erase(ancestors.begin());
        return ancestors;
    }

    /// Returns what the result of `decision` in `table` depends on besides the value; empty if nothing.
    [[nodiscard]] std::string describeDependencies(std::size_t table, const Decision& decision) const {
        const AlgorithmTraits& traits = catalog_->getTraits(decision.algorithm);
        std::string dependencies =
            traits.usesCodes || decision.settings.contains("sexColumn") ? scans_[table].name : "";
        if (traits.readsId)
            dependencies += scans_[table].idColumn ? "entity " + scans_[table].entity : scans_[table].name;
        std::set<std::string> parts;
        for (const ColumnScan& column : scans_[table].columns) {
            if (traits.readsAddress && column.suggestions[0].getSetting("address") == decision.getSetting("address"))
                parts.insert(column.suggestions[0].getSetting("part"));
        }
        parts.erase("");
        return dependencies.append_range(parts | std::views::join);
    }

    /// Makes `column` of `table` follow the first column of its kind in `reference`, if their results could differ.
    /// Returns false if `reference` has no such column.
    bool assignReference(std::size_t table, std::size_t column, std::size_t reference) {
        ColumnScan& scan = scans_[table].columns[column];
        Decision& decision = scan.suggestions[std::to_underlying(TargetPlatform::Maskwright)];
        const std::string& kind = scan.finding.kind;
        if (!decision.masks() || scan.keySuggestion || scans_[table].schema[column].isUnique ||
            !isInWordList(kind, "given-name full-name title sex birth-date city region postcode marital-status group"))
            return true;
        const std::vector<ColumnScan>& candidates = scans_[reference].columns;
        const auto findKind = [&](std::string_view expected) {
            return std::ranges::find_if(candidates, [&](const ColumnScan& candidate) {
                return candidate.finding.kind == expected && candidate.suggestion(TargetPlatform::Maskwright).masks();
            });
        };
        const auto found =
            findKind(kind) == candidates.end() && kind == "full-name" ? findKind("given-name") : findKind(kind);
        if (found == candidates.end())
            return false;
        const Decision& referenced = found->suggestions[0];
        const Column& referencedColumn = scans_[reference].schema[found - candidates.begin()];
        const std::string dependencies = describeDependencies(reference, referenced);
        const bool hasSameResults = dependencies == describeDependencies(table, decision) &&
                                    !referenced.settings.contains("sameAs") &&
                                    (referenced.algorithm == decision.algorithm || dependencies.empty());
        const std::uint32_t maxLength = scans_[table].schema[column].maxLength;
        const std::size_t maxResultLength = catalog_->getTraits(referenced.algorithm).maxOutputLength;
        const bool mayOverflow =
            maxLength > 0 && maxLength < (referencedColumn.maxLength > 0 ? referencedColumn.maxLength : UINT32_MAX) &&
            maxLength < maxResultLength && kind != "postcode";
        if (hasSameResults || mayOverflow || found->dateFormat != scan.dateFormat)
            return true;
        const std::string name = formatSameAs(scans_[reference].name, referencedColumn.name);
        decision.settings["sameAs"] = referenced.settings.contains("sameAs") ? referenced.getSetting("sameAs") : name;
        return true;
    }

    std::span<TableScan> scans_;
    const ForeignKeyGraph* graph_;
    const std::vector<IdentifierSource>* sources_;
    const AlgorithmCatalog* catalog_;
    std::vector<SourcePair> overlaps_;
};

} // namespace

TablePairs findTablesWithSamePeople(const IdentifierSearch& search) {
    const std::vector<IdentifierSource>& sources = search.schema().sources;
    TablePairs pairs;
    for (const auto& [owner, other] : findOverlappingSources(search)) {
        if (sources[other].kind <= IdentifierKind::Email && sources[owner].table != sources[other].table)
            pairs.emplace(sources[other].table, sources[owner].table);
    }
    return pairs;
}

void suggestSharedRules(std::span<TableScan> scans, const ForeignKeyGraph& graph, const IdentifierSearch& search,
                        const AlgorithmCatalog& catalog) {
    SharedRuleSuggester suggester(scans, graph, search, catalog);
    suggester.unifyRules();
    suggester.assignSameAs(findTablesWithSamePeople(search));
}

} // namespace mw
