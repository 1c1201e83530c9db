#pragma once

#include "core/analysis/shared_rules.h"

namespace mw {

/// Sets `idColumn` and `entity` in `scans`, whose foreign keys are in `graph`. A table of records about the people of
/// another table is keyed on the foreign key that leads to them. If all IDs identify one entity, none is named.
void suggestEntities(std::span<TableScan> scans, const ForeignKeyGraph& graph, const TablePairs& tablesWithSamePeople,
                     const NameAnalyzer& names);

} // namespace mw
