#include "core/selection/row_selector.h"

#include "core/selection/all_rows_selector.h"
#include "core/selection/listed_customers_selector.h"

namespace mw {

Result<std::unique_ptr<RowSelector>> createRowSelector(RowSelectorOptions options, std::vector<Message>& notes) {
    MW_TRY(options.scope.validate());
    if (options.scope.isProd())
        return std::make_unique<ListedCustomersSelector>(std::move(options));
    if (options.scope.customers)
        notes.emplace_back(MessageTemplate::tr("The customer list applies only in PROD: every row is masked."));
    return std::make_unique<AllRowsSelector>();
}

} // namespace mw
