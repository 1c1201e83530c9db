#pragma once

#include "core/common/result.h"
#include "core/plan/customer_list.h"

namespace mw {

/// Parses one ID per line, with an optional `Id` header, or the `Id` column of a wider table.
Result<IdList> parseCustomers(std::string_view text);
/// Like `parseCustomers`, but also accepts a single line of IDs separated by commas, semicolons or tabs.
Result<IdList> parseTypedCustomers(std::string_view text);
Result<IdList> loadCustomers(const std::string& path);

/// Returns the distinct IDs of `list` in the format that `loadCustomers` reads.
std::string formatCustomerList(const CustomerList& list);

} // namespace mw
