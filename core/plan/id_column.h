#pragma once

#include "core/table/schema.h"

namespace mw {

/// Whether `idColumn`, the value of `--id-column`, applies to a table with `schema`. If the table `isOneOfMany` in its
/// source, the option applies only if the table has that column. Otherwise it always applies, so a wrong name is an
/// error.
inline bool isIdColumnApplicable(const std::string& idColumn, const Schema& schema, bool isOneOfMany) {
    return !isOneOfMany || !ColumnFinder(schema).find(idColumn).empty();
}

/// Whether `idColumn` is the only one of the key's `columns`.
inline bool isIdColumn(const std::optional<std::string>& idColumn, const std::vector<std::string>& columns) {
    return idColumn && columns.size() == 1 && normalizeName(columns[0]) == normalizeName(*idColumn);
}

} // namespace mw
