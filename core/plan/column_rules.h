#pragma once

#include "core/common/result.h"
#include "core/plan/decision.h"
#include "core/table/schema.h"

namespace mw {

/// Returns one decision for each column of `schema`; `Undecided` if no rule matches. Fails if a rule matches no column.
Result<std::vector<Decision>> resolveColumnRules(const ColumnRules& rules, const Schema& schema);

/// Returns a rule for each decided column, in order. Among columns with the same name, a masked one takes precedence.
ColumnRules buildColumnRules(const Schema& schema, const std::vector<Decision>& decisions);

/// Returns the indexes of the columns that match `name`. If there are none, fails and lists similar names.
Result<std::vector<std::size_t>> findColumnsByName(const std::string& name, const ColumnFinder& finder);

/// Returns the index of the first column that matches each of `names`. Unset if one matches none.
std::optional<std::vector<std::size_t>> findKeyColumnIndexes(const Schema& schema,
                                                             const std::vector<std::string>& names);

} // namespace mw
