#pragma once

#include "core/plan/plan.h"

namespace mw {

/// The effect of a foreign key on a referencing column: an inherited decision or a conflict.
struct KeyPropagationResult {
    std::string table;
    std::string column;
    std::string key;                ///< The referenced column, as `Table.Column`.
    std::optional<Message> problem; ///< The conflict and its fix. Unset if the column inherited a decision.
    Decision inheritedDecision;     ///< Valid if `problem` is unset.
};

/// Gives each unmasked column of `tables` the algorithm of the key that it references, directly or transitively, and
/// reports the `foreignKeys` that masking would still break. Ignores keys of tables that are absent or not copied.
std::vector<KeyPropagationResult> propagateKeyDecisions(std::span<TablePlan> tables,
                                                        std::span<const ForeignKey> foreignKeys,
                                                        const AlgorithmCatalog& catalog);

/// Whether the algorithm of `decision` is one-to-one, deterministic and independent of the rest of the row.
bool canMaskKey(const Decision& decision, const AlgorithmCatalog& catalog);

} // namespace mw
