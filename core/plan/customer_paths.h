#pragma once

#include "core/connectors/dataset.h"
#include "core/plan/foreign_key_graph.h"
#include "core/plan/plan.h"

namespace mw {

struct PlannedTable {
    TableRef ref;
    TablePlan plan; ///< Its name equals `ref.name`.
};

/// Returns the graph of `keys` among `tables`.
ForeignKeyGraph buildForeignKeyGraph(std::span<const PlannedTable> tables, std::span<const ForeignKey> keys);

/// The foreign key paths by which PROD finds the listed customers' rows. The list selects rows of the customer table,
/// and rows that reference those are selected transitively. Parent rows and self-references are never followed.
class CustomerPaths {
public:
    struct Route {
        std::vector<ForeignKey> candidateKeys; ///< The table's foreign keys that lead to the customer table.
        std::vector<ForeignKey> selectedKeys;  ///< A row is selected if any of these leads to a selected row.
        std::optional<Error> error;            ///< The decision that the user must make if the table is masked.
    };

    /// Whether `tables` need paths, rather than an ID column in each table.
    static bool areRequired(std::span<const PlannedTable> tables, std::span<const ForeignKey> foreignKeys);
    /// If `customerTable` is empty, selects the table whose key is `idColumn`, or else the ID column of its own plan.
    static Result<CustomerPaths> create(std::span<const PlannedTable> tables, std::span<const ForeignKey> foreignKeys,
                                        const std::string& customerTable, const std::optional<std::string>& idColumn);

    [[nodiscard]] const std::string& customerTable() const { return customerTable_; }
    [[nodiscard]] const std::optional<std::string>& idColumn() const { return idColumn_; }
    [[nodiscard]] const Route& getRoute(const std::string& table) const { return routes_.at(table); }
    /// Returns the name of `foreignKey` in a plan's `customerPath`.
    static std::string formatKeyName(const ForeignKey& foreignKey);

private:
    [[nodiscard]] bool leadsToCustomers(std::size_t startTable, std::size_t excludedTable) const;
    [[nodiscard]] Route findRoute(const TablePlan& table) const;
    [[nodiscard]] std::optional<Error> findRouteError(const std::string& table, std::size_t depth) const;

    std::string customerTable_;
    std::optional<std::string> idColumn_;
    ForeignKeyGraph allKeys_;     ///< With exact table names, and without duplicates and self-references.
    ForeignKeyGraph enabledKeys_; ///< `allKeys_` without those that a table's `customerPath` excludes.
    std::map<std::string, Route> routes_;
};

} // namespace mw
