#pragma once

#include "core/masking/vault/vault.h"

namespace mw {

struct ErasureResult {
    std::uint64_t valueCount = 0; ///< Distinct values requested.
    std::uint64_t foundCount = 0; ///< Requested values that the vault contained.
    std::uint64_t tokenCount = 0;

    [[nodiscard]] Message describe() const;
};

/// Returns one value for each line of `text`, with CSV quoting removed.
std::vector<std::string> parseValuesToErase(std::string_view text);

/// Removes `values` from the vault file, and stores tombstones that prevent later jobs from recording them. Reads
/// and rewrites the whole vault: an index by value would reveal which unique tokens have the same original.
Result<ErasureResult> eraseValues(const Vault& vault, const std::vector<std::string>& values);

/// Like `eraseValues`, for values identified by the tombstones in `requested`.
Result<ErasureResult> eraseByTombstones(const std::set<Vault::Tombstone>& requested, const Vault& vault);

} // namespace mw
