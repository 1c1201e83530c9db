#include "core/analysis/key_suggestions.h"
#include "core/analysis/plan_builder.h"
#include "core/plan/key_propagation.h"
#include "core/workspace/workspace.h"

#include <ranges>

namespace mw {
namespace {

/// Returns the rules of the columns whose normalized names are in `names`. If `target` is set, an undecided column gets
/// its suggestion.
ColumnRules collectLinkedRules(const WorkspaceTable& table, const std::set<std::string>& names,
                               const AlgorithmCatalog& catalog, std::optional<TargetPlatform> target) {
    ColumnRules columnRules;
    for (std::size_t column = 0; column < table.columnCount(); ++column) {
        const ColumnScan& scan = table.getColumnScan(column);
        const Decision& decision = table.getRecord(column).decision;
        if (names.contains(normalizeName(table.getColumnName(column))))
            columnRules.emplace_back(table.getColumnName(column),
                                     PlanBuilder::resolveDecision(scan, decision, catalog, target));
    }
    return columnRules;
}

std::vector<ForeignKey> listUsedInferredKeys(const WorkspaceTable& table, const SourceSettings& settings) {
    if (!table.links || table.settings.hasImportedLinks)
        return {};
    std::vector<ForeignKey> keys = table.links->foreignKeys;
    std::erase_if(keys, [&](const ForeignKey& key) {
        return (table.scan && !findColumnIndex(table.schema(), key.columns[0])) ||
               std::ranges::contains(settings.removedForeignKeys, key) ||
               std::ranges::contains(settings.foreignKeys, key) ||
               (table.ref.metadata && std::ranges::contains(table.ref.metadata->foreignKeys, key));
    });
    return keys;
}

} // namespace

std::vector<ForeignKey> Workspace::getForeignKeys(SourceId source, InferredKeys inferred) const {
    const SourceSettings& settings = sources_[source].settings;
    std::vector<ForeignKey> foreignKeys;
    std::vector<ForeignKey> inferredKeys;
    std::unordered_map<std::string_view, const WorkspaceTable*> tablesByName;
    for (const TableId id : sources_[source].tables) {
        const WorkspaceTable& table = tables_[id];
        if (table.isExcluded())
            continue;
        tablesByName[table.ref.name] = &table;
        if (table.ref.metadata)
            foreignKeys.append_range(table.ref.metadata->foreignKeys);
        if (inferred == InferredKeys::All || (inferred == InferredKeys::Fixed && table.hasFixedLinks()))
            inferredKeys.append_range(listUsedInferredKeys(table, settings));
    }
    // An inferred key must not make a job fail, as a declared or a user's key does if its column is gone.
    std::erase_if(inferredKeys, [&](const ForeignKey& key) {
        const auto parent = tablesByName.find(key.parentTable);
        return parent != tablesByName.end() && parent->second->scan &&
               !findColumnIndex(parent->second->schema(), key.parentColumns[0]);
    });
    foreignKeys.append_range(settings.foreignKeys);
    foreignKeys.append_range(inferredKeys);
    std::erase_if(foreignKeys, [&](const ForeignKey& foreignKey) {
        return !tablesByName.contains(foreignKey.table) || !tablesByName.contains(foreignKey.parentTable);
    });
    return foreignKeys;
}

std::vector<ForeignKey> Workspace::getUndeclaredForeignKeys(SourceId source) const {
    std::vector<ForeignKey> foreignKeys = sources_[source].settings.foreignKeys;
    foreignKeys.append_range(getForeignKeys(source) |
                             std::views::drop(getForeignKeys(source, InferredKeys::None).size()));
    return foreignKeys;
}

std::vector<ForeignKey> Workspace::getUnusedForeignKeys(SourceId source) const {
    const SourceSettings& settings = sources_[source].settings;
    std::vector<ForeignKey> unusedKeys;
    for (const TableId id : sources_[source].tables) {
        const WorkspaceTable& table = tables_[id];
        if (table.isExcluded() || !table.scan)
            continue;
        const std::vector<ForeignKey> usedKeys = listUsedInferredKeys(table, settings);
        std::ranges::copy_if(
            table.scan->inferredForeignKeys, std::back_inserter(unusedKeys), [&](const ForeignKey& key) {
                return !std::ranges::contains(usedKeys, key) && !std::ranges::contains(settings.foreignKeys, key);
            });
    }
    return unusedKeys;
}

void Workspace::updateKeyRoles(SourceId source) {
    std::map<std::string, WorkspaceTable*> scanned;
    std::vector<TableScan*> scans;
    for (const TableId id : sources_[source].tables) {
        WorkspaceTable& table = tables_[id];
        table.keyRoles.clear();
        if (table.scan && !table.isExcluded()) {
            scanned[table.ref.name] = &table;
            if (table.scan->isScanned)
                scans.push_back(&*table.scan);
        }
    }
    std::vector<ForeignKey> foreignKeys = getForeignKeys(source);
    std::erase_if(foreignKeys, [&](const ForeignKey& foreignKey) {
        return !scanned.contains(foreignKey.table) || !scanned.contains(foreignKey.parentTable);
    });
    reconcileKeySuggestions(scans, foreignKeys, catalog_);

    std::map<std::string, std::set<std::string>> linkedColumns;
    for (const ForeignKey& foreignKey : foreignKeys) {
        linkedColumns[foreignKey.table].insert_range(foreignKey.columns | std::views::transform(normalizeName));
        linkedColumns[foreignKey.parentTable].insert_range(foreignKey.parentColumns |
                                                           std::views::transform(normalizeName));
    }
    for (const bool withSuggestions : {false, true}) {
        std::vector<TablePlan> plans;
        for (const auto& [name, columns] : linkedColumns) {
            plans.push_back({.name = name,
                             .columns = collectLinkedRules(*scanned.at(name), columns, catalog_,
                                                           withSuggestions ? std::optional(target_) : std::nullopt)});
        }
        for (KeyPropagationResult& note : propagateKeyDecisions(plans, foreignKeys, catalog_)) {
            KeyRole& role = scanned.at(note.table)->keyRoles[note.column];
            role.referencedColumn = note.key;
            if (withSuggestions)
                role.problem = note.problem;
            if (!note.problem)
                (withSuggestions ? role.proposedDecision : role.inheritedDecision) = std::move(note.inheritedDecision);
        }
    }
}

Result<std::shared_ptr<LinkedCustomerRows>> Workspace::createCustomerRows(SourceId source) const {
    std::vector<PlannedTable> tables;
    for (const TableId id : sources_[source].tables) {
        if (!tables_[id].isExcluded())
            tables.emplace_back(tables_[id].ref, makeTablePlan(id));
    }
    const std::vector<ForeignKey> foreignKeys = getForeignKeys(source);
    if (!CustomerPaths::areRequired(tables, foreignKeys))
        return nullptr;
    CustomerPaths paths =
        MW_TRY(CustomerPaths::create(tables, foreignKeys, sources_[source].settings.customerTable, {}));
    return std::make_shared<LinkedCustomerRows>(customers_.scope(), std::move(paths), std::move(tables));
}

} // namespace mw
