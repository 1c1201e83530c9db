#pragma once

#include "core/selection/row_selector.h"

namespace mw {

/// Selects every row. It has no state and no checks.
class AllRowsSelector final : public RowSelector {
public:
    [[nodiscard]] bool allowsConcurrentTables() const override { return true; }
    Status planTables(std::vector<PlannedTable>& /*tables*/, std::span<const ForeignKey> /*foreignKeys*/,
                      std::vector<Message>& /*notes*/) override {
        return {};
    }
    [[nodiscard]] bool followsForeignKeys() const override { return false; }
    [[nodiscard]] Status validatePlans(std::span<const PlannedTable> /*tables*/,
                                       std::span<const ForeignKey> /*foreignKeys*/) const override {
        return {};
    }
    Result<BatchStep> prepareTable(const DecidedTable& /*table*/, const Progress& /*progress*/) override {
        return BatchStep();
    }
    Status finishPreparation(bool /*canRereadTables*/) override { return {}; }
    [[nodiscard]] bool needsValidationPass(bool /*releasesOutputEarly*/) const override { return false; }
    [[nodiscard]] Status finishPass() const override { return {}; }
    [[nodiscard]] CustomerCounts getCustomerCounts() const override { return {}; }
};

} // namespace mw
