#pragma once

#include "core/analysis/table_scanner.h"
#include "core/plan/plan.h"

namespace mw {

/// Assembles a `Plan` from scans and decisions, for the command line and the workspace.
class PlanBuilder {
public:
    /// `base` supplies the catalog, the detection rules, the target, the foreign keys and the customer table. Its
    /// tables are discarded.
    explicit PlanBuilder(Plan base);

    /// Returns `decision` as a plan records it: with the date format and the settings that its algorithm takes, which
    /// come from `column` unless `decision` has them. If `suggestionTarget` is set, the column's suggestion for that
    /// target replaces an undecided `decision`.
    static Decision resolveDecision(const ColumnScan& column, const Decision& decision, const AlgorithmCatalog& catalog,
                                    std::optional<TargetPlatform> suggestionTarget = std::nullopt);

    /// Adds `table` with `decisions`, which holds a resolved decision for each column of `schema`. Fails if the plan
    /// has a table of that name.
    Status addTable(TablePlan table, const Schema& schema, const std::vector<Decision>& decisions);
    Status addSkippedTable(std::string name);
    /// Gives each unmasked referencing column in `foreignKeys` the algorithm of the key that it references.
    void propagateKeyDecisions(std::span<const ForeignKey> foreignKeys);
    /// Returns the plan, without the foreign keys that name a table which was not added.
    [[nodiscard]] Plan build() &&;

private:
    Plan plan_;
};

} // namespace mw
