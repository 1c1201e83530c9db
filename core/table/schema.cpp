#include "core/table/schema.h"

#include "core/text/ascii.h"
#include "core/text/edit_distance.h"
#include "core/text/unicode.h"

namespace mw {

Schema removeColumns(const Schema& schema, const std::vector<bool>& isRemoved) {
    Schema remaining;
    for (std::size_t column = 0; column < schema.size(); ++column) {
        if (!isRemoved[column])
            remaining.push_back(schema[column]);
    }
    return remaining;
}

std::optional<std::size_t> findColumnIndex(const Schema& schema, std::string_view name) {
    const auto found = std::ranges::find(schema, name, &Column::name);
    return found == schema.end() ? std::nullopt : std::optional<std::size_t>(found - schema.begin());
}

std::string normalizeName(std::string_view name) {
    std::string storage;
    std::string normalized = foldCase(normalizeNfc(trimSpaces(name), storage));
    for (std::size_t offset = 0; (offset = normalized.find("\u00A0", offset)) != std::string::npos;)
        normalized.replace(offset, 2, "  ");
    std::erase_if(normalized, [](char c) { return isOneOf(c, " -_\t\r\n"); });
    return normalized;
}

ColumnFinder::ColumnFinder(const Schema& schema) : schema_(&schema) {
    for (std::size_t i = 0; i < schema.size(); ++i) {
        indexesByName_[schema[i].name].push_back(i);
        indexesByNormalizedName_[normalizeName(schema[i].name)].push_back(i);
    }
}

std::vector<std::size_t> ColumnFinder::find(const std::string& requestedName) const {
    if (const auto found = indexesByName_.find(requestedName); found != indexesByName_.end())
        return found->second;
    const auto found = indexesByNormalizedName_.find(normalizeName(requestedName));
    if (found == indexesByNormalizedName_.end() ||
        indexesByName_.at((*schema_)[found->second.front()].name) != found->second)
        return {};
    return found->second;
}

std::vector<std::string> ColumnFinder::findSimilarNames(const std::string& requestedName) const {
    std::vector<std::string> names;
    for (const Column& column : *schema_)
        names.push_back(normalizeName(column.name));
    std::vector<std::string> similarNames;
    for (const std::size_t i : findNearestNames(normalizeName(requestedName), names))
        similarNames.push_back((*schema_)[i].name);
    return similarNames;
}

} // namespace mw
