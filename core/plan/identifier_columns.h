#pragma once

#include "core/detection/finding.h"
#include "core/detection/identifiers/identifier_schema.h"
#include "core/plan/table_decisions.h"
#include "core/table/table_metadata.h"

namespace mw {

/// Returns the kind of identifier that an algorithm with `traits` implies, or `None` if only the column's finding can
/// tell.
IdentifierKind getImpliedIdentifierKind(const AlgorithmTraits& traits);

/// Returns the kind of identifier in a column with `finding` and `sample`, which is masked by an algorithm with
/// `traits`.
IdentifierKind classifyIdentifierColumn(const Finding& finding, const AlgorithmTraits& traits,
                                        std::span<const Cell> sample);

/// A table with a decision for every column.
struct IdentifiedTable {
    std::string name;
    Schema schema;
    TableDecisions decisions;
    std::vector<IdentifierKind> identifierKinds; ///< By column; `None` for one that is not masked.
};

/// Returns the schema of the index for `tables`. Parent tables own the keys that their children repeat.
IdentifierSchema buildIdentifierSchema(std::span<const IdentifiedTable* const> tables,
                                       std::span<const ForeignKey> foreignKeys);

/// Returns the value of a `sameAs` setting that names `column` of `table`.
inline std::string formatSameAs(const std::string& table, const std::string& column) {
    return table + "." + column;
}

} // namespace mw
