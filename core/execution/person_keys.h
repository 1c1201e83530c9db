#pragma once

#include "core/crypto/secret_key.h"
#include "core/detection/identifiers/identifier_matcher.h"

// Makes the results for one person agree across tables.
namespace mw {

/// Fills `batch.personKeys` from `idColumn`, which identifies an `entity`. If a foreign key of `known` leads to the
/// person, the key is that of the parent row. `key` is the subkey for entities.
void assignPersonKeys(Batch& batch, std::size_t idColumn, const std::string& entity, const SecretKey& key,
                      const KnownIdentifiers& known);

/// Replaces each masked cell of `column` with the masked value that the same original has in the column `source`, in
/// the row of the same person. If `matchesAnyRow`, another row with that original also counts.
void copySharedValues(Batch& batch, std::size_t column, IdentifierSourceId source, bool matchesAnyRow,
                      const KnownIdentifiers& known);

} // namespace mw
