#include "core/plan/customer_paths.h"

#include "core/detection/column_name.h"
#include "core/text/ascii.h"

#include <set>

namespace mw {
namespace {

bool matchesPathEntry(const ForeignKey& foreignKey, const std::string& entry) {
    return normalizeName(CustomerPaths::formatKeyName(foreignKey)) == normalizeName(entry) ||
           findNameIndex(foreignKey.columns, entry);
}

/// Returns 3 if `column` is the primary key of `table`, 2 for another unique key, 1 for any other database column, and
/// otherwise 0. In a file, a column that a foreign key references counts as the primary key.
int rankIdColumn(const PlannedTable& table, const std::string& column, std::span<const ForeignKey> foreignKeys) {
    const auto isSingleColumnKey = [&](const std::vector<std::string>& key) {
        return key.size() == 1 && findNameIndex(key, column);
    };
    if (const TableMetadata* metadata = table.ref.metadata.get()) {
        if (isSingleColumnKey(metadata->primaryKey))
            return 3;
        if (std::ranges::any_of(metadata->uniqueKeys, isSingleColumnKey))
            return 2;
        return ColumnFinder(metadata->columns).find(column).empty() ? 0 : 1;
    }
    return std::ranges::any_of(foreignKeys,
                               [&](const ForeignKey& foreignKey) {
                                   return foreignKey.parentTable == table.ref.name &&
                                          isSingleColumnKey(foreignKey.parentColumns);
                               })
               ? 3
               : 0;
}

bool hasCustomerTableName(const PlannedTable* table) {
    const std::vector<std::string> words = NameAnalyzer::splitWords(table->ref.name);
    return !words.empty() && isInWordList(words.back(), "customer customers client clients cliente clientes");
}

Result<const PlannedTable*> findCustomerTable(std::span<const PlannedTable> tables,
                                              std::span<const ForeignKey> foreignKeys,
                                              const std::optional<std::string>& idColumn) {
    if (tables.size() == 1)
        return tables.data();
    std::vector<const PlannedTable*> best;
    int bestRank = 1;
    for (const PlannedTable& table : tables) {
        const std::optional<std::string>& column = idColumn ? idColumn : table.plan.idColumn;
        const int rank = column ? rankIdColumn(table, *column, foreignKeys) : 0;
        if (rank > bestRank)
            best.clear();
        bestRank = std::max(bestRank, rank);
        if (rank == bestRank)
            best.push_back(&table);
    }
    if (best.size() == 1 || std::ranges::count_if(best, hasCustomerTableName) == 1)
        return best.size() == 1 ? best[0] : *std::ranges::find_if(best, hasCustomerTableName);
    std::vector<Message> names;
    for (const PlannedTable* table : best)
        names.emplace_back(quoteName(table->ref.name));
    if (names.empty())
        return makeDecisionError(
            ErrorCode::ProdNoTable,
            MessageTemplate::tr("PROD requires a customer table, and no table has the ID column as its key."));
    return makeDecisionError(ErrorCode::ProdNoTable,
                             MessageTemplate::tr("PROD requires a customer table, which could be any of %1."),
                             Message::join(std::move(names)));
}

} // namespace

ForeignKeyGraph buildForeignKeyGraph(std::span<const PlannedTable> tables, std::span<const ForeignKey> keys) {
    return ForeignKeyGraph::create(tables, [](const PlannedTable& table) { return table.ref.name; }, keys);
}

std::string CustomerPaths::formatKeyName(const ForeignKey& foreignKey) {
    return Message::join({foreignKey.columns.begin(), foreignKey.columns.end()}, ", ", SIZE_MAX).render();
}

bool CustomerPaths::areRequired(std::span<const PlannedTable> tables, std::span<const ForeignKey> foreignKeys) {
    return !foreignKeys.empty() || (tables.size() > 1 && tables[0].ref.metadata);
}

bool CustomerPaths::leadsToCustomers(std::size_t startTable, std::size_t excludedTable) const {
    std::set<std::size_t> visited{startTable, excludedTable};
    for (std::vector<std::size_t> pending{startTable}; !pending.empty();) {
        const std::size_t table = pending.back();
        pending.pop_back();
        if (enabledKeys_.tableNames()[table] == customerTable_)
            return true;
        for (const std::size_t parent : enabledKeys_.getParents(table)) {
            if (visited.insert(parent).second)
                pending.push_back(parent);
        }
    }
    return false;
}

CustomerPaths::Route CustomerPaths::findRoute(const TablePlan& table) const {
    Route route;
    if (table.name == customerTable_)
        return route;
    std::vector<Message> names;
    for (const ForeignKeyGraph::Edge& edge : allKeys_.edges()) {
        const ForeignKey& foreignKey = edge.key;
        if (foreignKey.table != table.name || !leadsToCustomers(edge.parent, edge.child))
            continue;
        route.candidateKeys.push_back(foreignKey);
        names.emplace_back(quoteName(formatKeyName(foreignKey)));
        if (!table.customerPath || std::ranges::any_of(*table.customerPath, [&](const auto& entry) {
                return matchesPathEntry(foreignKey, entry);
            }))
            route.selectedKeys.push_back(foreignKey);
    }
    const auto setError = [&](MessageTemplate text) {
        route.selectedKeys.clear();
        route.error = makeDecisionError(ErrorCode::ProdPath, text, quoteName(table.name), quoteName(customerTable_),
                                        Message::join(names))
                          .error();
    };
    if (table.customerPath) {
        for (const std::string& entry : *table.customerPath) {
            if (std::ranges::none_of(route.candidateKeys,
                                     [&](const ForeignKey& foreignKey) { return matchesPathEntry(foreignKey, entry); }))
                setError(MessageTemplate::tr("The customer path of %1 names a column that does not lead to %2."));
        }
    } else if (route.candidateKeys.size() != 1) {
        setError(names.empty()
                     ? MessageTemplate::tr("No column of %1 leads to %2, so its rows cannot be matched to customers.")
                     : MessageTemplate::tr("Several columns of %1 lead to %2, so its customer path is ambiguous: %3."));
    }
    return route;
}

std::optional<Error> CustomerPaths::findRouteError(const std::string& table, std::size_t depth) const {
    const Route& route = routes_.at(table);
    if (depth > routes_.size())
        return makeDecisionError(ErrorCode::ProdPath, MessageTemplate::tr("The customer path of %1 contains a cycle."),
                                 quoteName(table))
            .error();
    for (const ForeignKey& foreignKey : route.selectedKeys) {
        if (std::optional<Error> routeError = findRouteError(foreignKey.parentTable, depth + 1))
            return routeError;
    }
    return route.error;
}

Result<CustomerPaths> CustomerPaths::create(std::span<const PlannedTable> tables,
                                            std::span<const ForeignKey> foreignKeys, const std::string& customerTable,
                                            const std::optional<std::string>& idColumn) {
    const ForeignKeyGraph graph = buildForeignKeyGraph(tables, foreignKeys);
    std::vector<ForeignKey> allKeys;
    std::vector<ForeignKey> enabledKeys;
    for (const ForeignKeyGraph::Edge& edge : graph.edges()) {
        ForeignKey key = edge.key;
        key.table = graph.tableNames()[edge.child];
        key.parentTable = graph.tableNames()[edge.parent];
        if (edge.child == edge.parent || std::ranges::contains(allKeys, key))
            continue;
        const auto& customerPath = tables[edge.child].plan.customerPath;
        if (!customerPath ||
            std::ranges::any_of(*customerPath, [&](const std::string& entry) { return matchesPathEntry(key, entry); }))
            enabledKeys.push_back(key);
        allKeys.push_back(std::move(key));
    }
    CustomerPaths paths;
    paths.allKeys_ = ForeignKeyGraph(graph.tableNames(), allKeys);
    paths.enabledKeys_ = ForeignKeyGraph(graph.tableNames(), enabledKeys);
    const auto index = graph.findTable(customerTable);
    if (!customerTable.empty() && !index)
        return makeDecisionError(ErrorCode::ProdNoTable,
                                 MessageTemplate::tr("The customer table %1 is not part of the job."),
                                 quoteName(customerTable));
    const PlannedTable* customers = index ? &tables[*index] : MW_TRY(findCustomerTable(tables, allKeys, idColumn));
    paths.customerTable_ = customers->ref.name;
    paths.idColumn_ = idColumn ? idColumn : customers->plan.idColumn;
    if (const TableMetadata* metadata = customers->ref.metadata.get();
        !paths.idColumn_ && metadata != nullptr && metadata->primaryKey.size() == 1)
        paths.idColumn_ = metadata->primaryKey[0];
    for (const PlannedTable& table : tables)
        paths.routes_[table.ref.name] = paths.findRoute(table.plan);
    for (auto& [table, route] : paths.routes_) {
        route.error = paths.findRouteError(table, 0);
        if (route.error)
            route.selectedKeys.clear();
    }
    return paths;
}

} // namespace mw
