#pragma once

#include "core/table/table_metadata.h"

#include <ranges>
#include <span>

namespace mw {

/// The foreign keys among a list of tables. A table is identified by its index in that list. Immutable and thread-safe.
class ForeignKeyGraph {
public:
    struct Edge {
        ForeignKey key;         ///< As given: its table names may be spelled differently from the list's.
        std::size_t child = 0;  ///< The index of `key.table`.
        std::size_t parent = 0; ///< The index of `key.parent`.
    };

    ForeignKeyGraph() = default;
    /// Resolves the table names of `keys` with `findTable`, and omits each key whose child or parent is not found.
    ForeignKeyGraph(std::vector<std::string> tableNames, std::span<const ForeignKey> keys);

    /// The same, where `getName` projects an element of `tables` to its name.
    static ForeignKeyGraph create(const auto& tables, auto getName, std::span<const ForeignKey> keys) {
        return {std::vector<std::string>(std::from_range, tables | std::views::transform(getName)), keys};
    }

    [[nodiscard]] const std::vector<std::string>& tableNames() const { return tableNames_; }
    /// In the order of the constructor's `keys`, including duplicates and self-references.
    [[nodiscard]] const std::vector<Edge>& edges() const { return edges_; }

    /// Returns the index of the table with exactly this `name`, or else of the only one with the same normalized name.
    [[nodiscard]] std::optional<std::size_t> findTable(const std::string& name) const;
    /// Returns the tables that `table` references, once for each edge.
    [[nodiscard]] const std::vector<std::size_t>& getParents(std::size_t table) const { return parents_[table]; }
    /// Returns the tables that reference `table`, once for each edge.
    [[nodiscard]] const std::vector<std::size_t>& getChildren(std::size_t table) const { return children_[table]; }

    /// Returns all table indexes in depth-first postorder: each table follows its parents, except within a cycle.
    [[nodiscard]] std::vector<std::size_t> sortParentsFirst() const;

private:
    void appendAfterParents(std::size_t table, std::vector<bool>& isVisited, std::vector<std::size_t>& order) const;

    std::vector<std::string> tableNames_;
    std::vector<Edge> edges_;
    std::vector<std::vector<std::size_t>> parents_;
    std::vector<std::vector<std::size_t>> children_;
};

} // namespace mw
