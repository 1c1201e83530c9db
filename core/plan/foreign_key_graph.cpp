#include "core/plan/foreign_key_graph.h"

namespace mw {

ForeignKeyGraph::ForeignKeyGraph(std::vector<std::string> tableNames, std::span<const ForeignKey> keys)
    : tableNames_(std::move(tableNames)), parents_(tableNames_.size()), children_(tableNames_.size()) {
    for (const ForeignKey& key : keys) {
        const auto child = findTable(key.table);
        const auto parent = findTable(key.parentTable);
        if (!child || !parent)
            continue;
        edges_.push_back({key, *child, *parent});
        parents_[*child].push_back(*parent);
        children_[*parent].push_back(*child);
    }
}

std::optional<std::size_t> ForeignKeyGraph::findTable(const std::string& name) const {
    return findNameIndex(tableNames_, name);
}

void ForeignKeyGraph::appendAfterParents(std::size_t table, std::vector<bool>& isVisited,
                                         std::vector<std::size_t>& order) const {
    if (isVisited[table])
        return;
    isVisited[table] = true;
    for (const std::size_t parent : parents_[table])
        appendAfterParents(parent, isVisited, order);
    order.push_back(table);
}

std::vector<std::size_t> ForeignKeyGraph::sortParentsFirst() const {
    std::vector<bool> isVisited(tableNames_.size());
    std::vector<std::size_t> order;
    for (std::size_t table = 0; table < tableNames_.size(); ++table)
        appendAfterParents(table, isVisited, order);
    return order;
}

} // namespace mw
