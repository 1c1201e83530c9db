#pragma once

#include "core/selection/key_collision_guard.h"
#include "core/selection/linked_customer_rows.h"
#include "core/selection/row_selector.h"

namespace mw {

/// PROD: selects the rows of the customers on a list, by an ID column in each table or through foreign keys.
class ListedCustomersSelector final : public RowSelector {
public:
    /// `options.scope.customers` must not be null.
    explicit ListedCustomersSelector(RowSelectorOptions options)
        : options_(std::move(options)), isEntryMatched_(options_.scope.customers->ids().size()) {}

    [[nodiscard]] bool allowsConcurrentTables() const override { return false; }
    Status planTables(std::vector<PlannedTable>& tables, std::span<const ForeignKey> foreignKeys,
                      std::vector<Message>& notes) override;
    [[nodiscard]] bool followsForeignKeys() const override { return linkedRows_ != nullptr; }
    [[nodiscard]] Status validatePlans(std::span<const PlannedTable> tables,
                                       std::span<const ForeignKey> foreignKeys) const override;
    Result<BatchStep> prepareTable(const DecidedTable& table, const Progress& progress) override;
    Status finishPreparation(bool canRereadTables) override;
    [[nodiscard]] bool needsValidationPass(bool releasesOutputEarly) const override;
    [[nodiscard]] Status finishPass() const override;
    [[nodiscard]] CustomerCounts getCustomerCounts() const override;

private:
    struct TableState {
        std::string name;
        Schema schema;
        TableDecisions decisions;
        CustomerMatcher matcher;
        std::vector<std::pair<std::size_t, KeyCollisionGuard*>> guardedColumns;
    };

    [[nodiscard]] Status checkIdColumnsAgree() const;
    Result<OrderedStep> selectRows(const TableState& table, Batch& batch);

    RowSelectorOptions options_;
    std::unique_ptr<LinkedCustomerRows> linkedRows_;  ///< Null unless rows are selected through foreign keys.
    std::deque<TableState> tables_;                   ///< A deque, because the steps hold references to its elements.
    std::map<std::string, KeyCollisionGuard> guards_; ///< By normalized column name.
    std::vector<bool> isEntryMatched_;                ///< By index in the customer list.
    bool canRereadTables_ = false;
};

} // namespace mw
