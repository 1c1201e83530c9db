#pragma once

#include "core/connectors/sql/database.h"
#include "core/masking/column_masker.h"
#include "core/plan/table_decisions.h"

namespace mw {

/// Returns, by column index, why a masked column would violate the constraints of `metadata`, with a suggested fix.
///
/// `metadata` has one column for each column of `sample`. `sample` is already masked, with the given `counts`. If
/// `database` is not null, it evaluates the CHECK constraints in a query that neither reads nor writes a table.
std::map<std::size_t, Message> findConstraintViolations(const TableMetadata& metadata, db::Database* database,
                                                        const Batch& sample, std::span<const Decision> decisions,
                                                        std::span<const MaskCounts> counts,
                                                        const AlgorithmCatalog& catalog);

} // namespace mw
