#include "core/workspace/workspace_table.h"

#include "core/analysis/risk.h"

#include <ranges>

namespace mw {
namespace {

template <class Value>
const Value& findOrDefault(const std::map<std::string, Value>& values, const std::string& name) {
    static const Value defaultValue;
    const auto found = values.find(name);
    return found == values.end() ? defaultValue : found->second;
}

} // namespace

const ColumnScan& WorkspaceTable::getUncorrectedScan(std::size_t column) const {
    return uncorrectedScans.contains(column) ? uncorrectedScans.at(column) : getColumnScan(column);
}

const ColumnRecord& WorkspaceTable::getRecord(std::size_t column) const {
    return findOrDefault(records, getColumnName(column));
}

const KeyRole& WorkspaceTable::getKeyRole(std::size_t column) const {
    return findOrDefault(keyRoles, getColumnName(column));
}

const Decision& WorkspaceTable::getDecision(std::size_t column) const {
    const Decision& inherited = getKeyRole(column).inheritedDecision;
    return inherited.masks() ? inherited : getRecord(column).decision;
}

std::string WorkspaceTable::getDeclaredType(std::size_t column) const {
    return schema()[column].declaredType + (schema()[column].nullable ? "" : " NOT NULL");
}

std::vector<std::string> WorkspaceTable::getCategories(std::size_t column) const {
    const Finding& finding = getColumnScan(column).finding;
    if (!finding.isPersonal() || !finding.category)
        return {};
    std::vector codes(std::from_range, finding.nestedCategories | std::views::transform(&Category::code));
    codes.push_back(finding.category->code);
    return codes;
}

Drift WorkspaceTable::getDrift(std::size_t column) const {
    const ColumnRecord& record = getRecord(column);
    if (!record.decision.isDecided())
        return record.hasDrifted ? Drift::New : Drift::None;
    const std::string& category = getColumnScan(column).sampleCategory;
    const auto isNew = [&](const std::string& code) { return !std::ranges::contains(record.tagsAtDecision, code); };
    const bool hasCategoryChanged =
        record.decision.masks()
            ? !record.categoryAtDecision.empty() && !category.empty() && record.categoryAtDecision != category
            : !record.tagsAtDecision.empty() && std::ranges::any_of(getCategories(column), isNew);
    // Columns that share a name may well hold different things.
    const bool hasChanged =
        record.isSuggestionRevised ||
        (hasCategoryChanged && std::ranges::count(schema(), getColumnName(column), &Column::name) == 1) ||
        (!record.typeAtDecision.empty() && record.typeAtDecision != getDeclaredType(column));
    return hasChanged ? Drift::Changed : Drift::None;
}

std::vector<std::string> WorkspaceTable::findMissingColumns() const {
    if (!scan)
        return {};
    const std::unordered_set<std::string_view> presentNames(std::from_range,
                                                            scan->schema | std::views::transform(&Column::name));
    std::vector<std::string> names;
    for (const auto& [name, record] : records) {
        if (!record.isEmpty() && !presentNames.contains(name))
            names.push_back(name);
    }
    return names;
}

std::optional<std::string> WorkspaceTable::getIdColumn() const {
    if (!settings.idColumn)
        return getSuggestedIdColumn();
    return settings.idColumn->empty() ? std::nullopt : settings.idColumn;
}

std::optional<std::string> WorkspaceTable::getSuggestedIdColumn() const {
    if (links && (!scan || !links->idColumn || findColumnIndex(scan->schema, *links->idColumn)))
        return links->idColumn;
    return scan ? scan->idColumn : std::nullopt;
}

std::string WorkspaceTable::getEntity() const {
    if (settings.entity)
        return *settings.entity;
    return links && getIdColumn() == links->idColumn ? links->entity : "";
}

bool WorkspaceTable::hasDecisions() const {
    return std::ranges::any_of(records | std::views::values, &Decision::isDecided, &ColumnRecord::decision);
}

std::vector<std::size_t> WorkspaceTable::quasiIdentifiers() const {
    std::vector<std::size_t> columns;
    for (std::size_t column = 0; column < columnCount(); ++column) {
        if (settings.quasiIdentifiers ? std::ranges::contains(*settings.quasiIdentifiers, getColumnName(column))
                                      : isQuasiIdentifier(getColumnScan(column).finding))
            columns.push_back(column);
    }
    return columns;
}

bool WorkspaceTable::needsDecision(std::size_t column) const {
    if (isExcluded() || getKeyRole(column).inheritedDecision.masks())
        return false;
    const ColumnRecord& record = getRecord(column);
    if (!record.decision.isDecided() || getDrift(column) == Drift::Changed)
        return true;
    const ColumnScan& columnScan = getColumnScan(column);
    if (record.decision.action == Decision::Action::Keep)
        return columnScan.hasIdentifiers() || (columnScan.finding.isPersonal() && !record.wasPersonalAtDecision);
    return record.lacksDateFormat && columnScan.needsDateOrder;
}

std::size_t WorkspaceTable::undecidedCount() const {
    std::size_t count = 0;
    for (std::size_t column = 0; column < columnCount(); ++column)
        count += needsDecision(column) ? 1 : 0;
    return count;
}

std::size_t WorkspaceTable::personalCount() const {
    return scan ? std::ranges::count_if(scan->columns, &Finding::isPersonal, &ColumnScan::finding) : 0;
}

} // namespace mw
