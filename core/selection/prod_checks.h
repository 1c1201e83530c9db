#pragma once

#include "core/selection/row_selector.h"

// The stateless checks of `ListedCustomersSelector`.
namespace mw {

/// Fails if a masked table has no unambiguous path to the customer table, or if masking a key would break a foreign key
/// in unselected rows.
Status checkCustomerPaths(const CustomerPaths& paths, std::span<const PlannedTable> tables,
                          std::span<const ForeignKey> foreignKeys);

/// Fails if the sample of `idColumn` is classified as personal.
Status checkIdIsNotPersonal(const DecidedTable& table, std::size_t idColumn);

/// Returns the masked key or unique columns, whose results could equal the value of an unselected row. Fails if an
/// algorithm drops its column, or if the masked `idColumn` could collide.
Result<std::vector<std::size_t>> findCollisionProneColumns(const DecidedTable& table,
                                                           std::optional<std::size_t> idColumn);

/// Fails if stray quotes appear to have merged several rows, possibly a listed customer's, into one cell of `batch`.
Status checkNoHiddenRows(const Schema& schema, std::span<const Decision> decisions, const Batch& batch);

} // namespace mw
