#include "core/table/table_metadata.h"

#include <algorithm>

namespace mw {

void TableMetadata::markUniqueColumns() {
    using Key = std::vector<std::string>;
    std::vector<Key> plainKeys = uniqueKeys;
    if (!primaryKey.empty())
        plainKeys.push_back(primaryKey);
    std::vector<Key> allKeys = plainKeys;
    allKeys.insert(allKeys.end(), expressionUniqueKeys.begin(), expressionUniqueKeys.end());
    for (const Key& key : allKeys) {
        const auto isProperSubset = [&](const Key& other) {
            return other.size() < key.size() &&
                   std::ranges::all_of(other, [&](const auto& part) { return std::ranges::count(key, part) > 0; });
        };
        if (std::ranges::any_of(plainKeys, isProperSubset))
            continue;
        for (Column& column : columns)
            column.isUnique |= std::ranges::count(key, column.name) > 0;
    }
}

bool TableMetadata::isKeyColumn(const std::string& column) const {
    const auto containsColumn = [&](const std::vector<std::string>& key) {
        return std::ranges::count(key, column) > 0;
    };
    return containsColumn(primaryKey) || std::ranges::any_of(uniqueKeys, containsColumn) ||
           std::ranges::any_of(foreignKeys, containsColumn, &ForeignKey::columns);
}

bool TableMetadata::isSingleColumnKey(const std::string& column) const {
    const std::vector key{column};
    return primaryKey == key || std::ranges::count(uniqueKeys, key) > 0 ||
           std::ranges::count(expressionUniqueKeys, key) > 0;
}

std::optional<std::size_t> findNameIndex(const std::vector<std::string>& names, const std::string& name) {
    if (const auto exact = std::ranges::find(names, name); exact != names.end())
        return exact - names.begin();
    const std::string normalized = normalizeName(name);
    if (std::ranges::count(names, normalized, normalizeName) != 1)
        return std::nullopt;
    return std::ranges::find(names, normalized, normalizeName) - names.begin();
}

} // namespace mw
