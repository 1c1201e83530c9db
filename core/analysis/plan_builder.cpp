#include "core/analysis/plan_builder.h"

#include "core/plan/column_rules.h"
#include "core/plan/key_propagation.h"

namespace mw {

PlanBuilder::PlanBuilder(Plan base) : plan_(std::move(base)) {
    plan_.tables.clear();
}

Decision PlanBuilder::resolveDecision(const ColumnScan& column, const Decision& decision,
                                      const AlgorithmCatalog& catalog, std::optional<TargetPlatform> suggestionTarget) {
    return column.completeDecision(
        suggestionTarget && !decision.isDecided() ? column.suggestion(*suggestionTarget) : decision, catalog);
}

Status PlanBuilder::addTable(TablePlan table, const Schema& schema, const std::vector<Decision>& decisions) {
    table.columns = buildColumnRules(schema, decisions);
    return plan_.addTable(std::move(table));
}

Status PlanBuilder::addSkippedTable(std::string name) {
    return plan_.addTable({.name = std::move(name), .mode = TablePlan::Mode::Skip});
}

void PlanBuilder::propagateKeyDecisions(std::span<const ForeignKey> foreignKeys) {
    mw::propagateKeyDecisions(plan_.tables, foreignKeys, plan_.catalog);
}

Plan PlanBuilder::build() && {
    plan_.removeDanglingForeignKeys();
    return std::move(plan_);
}

} // namespace mw
