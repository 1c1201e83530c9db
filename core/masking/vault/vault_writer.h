#pragma once

#include "core/masking/vault/vault.h"
#include "core/table/batch.h"

namespace mw {

/// Records the originals of tokens. Buffers entries and writes them sorted in one short transaction, for speed and so
/// that other jobs can share the vault. Not thread-safe.
class VaultWriter {
public:
    static Result<VaultWriter> open(Vault vault);

    /// Buffers the tokens in the masked `column` of `batch`, with their originals.
    Status add(const Batch& batch, std::size_t column);
    /// Adds all entries of `source`, which must have the same key, and returns their count. A value erased in either
    /// vault is erased in this one.
    Result<std::uint64_t> merge(const Vault& source);
    /// Returns when all buffered entries are durably stored.
    Status flush();

private:
    struct PendingEntry {
        VaultToken token;
        const char* original = nullptr;
        std::uint32_t size = 0;
        VaultEntry::Form form = VaultEntry::Form::Plain;
    };

    VaultWriter(Vault vault, sqlite::Database database) : vault_(std::move(vault)), database_(std::move(database)) {}
    Status add(const VaultToken& token, const VaultEntry& entry);
    Status writePending();

    Vault vault_;
    sqlite::Database database_;
    std::vector<PendingEntry> pending_;
    Arena originals_;
    std::size_t pendingBytes_ = 0;
};

} // namespace mw
