#pragma once

#include "core/plan/customer_paths.h"
#include "core/selection/customer_matcher.h"

#include <mutex>

namespace mw {

/// Propagates the customer selection from the customer table along foreign keys. Each table on a path is read once per
/// referenced key, and only the keys of selected rows are stored. Thread-safe.
class LinkedCustomerRows {
public:
    LinkedCustomerRows(MaskingScope scope, CustomerPaths paths, std::vector<PlannedTable> tables)
        : scope_(std::move(scope)), paths_(std::move(paths)), tables_(std::move(tables)) {}

    [[nodiscard]] const CustomerPaths& paths() const { return paths_; }
    /// Creates the matcher for `table`. It selects no row if the table's path has an error.
    Result<CustomerMatcher> createMatcher(const std::string& table, const Schema& schema, const Progress& progress);

private:
    struct SelectedKeys {
        Schema columns;
        std::shared_ptr<const CustomerList> values;
    };

    Result<SelectedKeys> collectSelectedKeys(const ForeignKey& foreignKey, const Progress& progress);

    MaskingScope scope_;
    CustomerPaths paths_;
    std::vector<PlannedTable> tables_;
    std::recursive_mutex mutex_;
    std::map<std::pair<std::string, std::vector<std::string>>, SelectedKeys> keys_;
};

} // namespace mw
