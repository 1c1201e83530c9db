#pragma once

#include "core/masking/algorithm_catalog.h"
#include "core/plan/decision.h"

namespace mw {

/// All settings that determine how one table is masked, except the key.
struct TableDecisions {
    std::vector<Decision> columns;
    std::optional<std::string> idColumn;
    Language language = Language::English;
    DetectionRules rules;
    std::string entity; ///< See `TablePlan::entity`.
    /// By column index; filled by `collectCodes`. These are source values, so they are never stored.
    std::map<std::size_t, std::vector<std::string>> codes;
    std::vector<CivilDate> placeholderDates; ///< From `findPlaceholderDates`. Like `codes`, never stored.

    bool operator==(const TableDecisions&) const = default;

    [[nodiscard]] bool needsCodes(const AlgorithmCatalog& catalog) const;
    void collectCodes(const AlgorithmCatalog& catalog, const Schema& schema, const Batch& sample);

    /// Returns, for each column of `schema`, its algorithm's context or the error that prevents building it.
    [[nodiscard]] std::vector<Result<ColumnContext>> buildContexts(const AlgorithmCatalog& catalog,
                                                                   const Schema& schema) const;
};

/// Returns the sorted recurring values of `cells`; empty unless there are at most 100 and they cover 75% of the values.
/// A value that occurs once could identify its row, so it is not a code.
std::vector<std::string> findRecurringCodes(std::span<const Cell> cells);

} // namespace mw
