#pragma once

#include "core/masking/vault/vault.h"
#include "core/table/batch.h"
#include "core/table/schema.h"

#include <mutex>

namespace mw {

struct RestoreRequest {
    std::vector<std::string> columns;
    bool keepsOtherValues = false; ///< Copies a value that is not a token, instead of failing.
    bool keepsErased = false;      ///< Copies the token of an erased value, instead of failing.
};

struct RestoreCounts {
    std::uint64_t restored = 0;
    std::uint64_t otherValues = 0;
    std::uint64_t erased = 0;

    RestoreCounts& operator+=(const RestoreCounts& other) {
        restored += other.restored;
        otherValues += other.otherValues;
        erased += other.erased;
        return *this;
    }
};

/// Replaces tokens with their originals. Thread-safe.
class VaultReader {
public:
    static Result<std::unique_ptr<VaultReader>> open(Vault vault, RestoreRequest request);

    /// Fills the `masked` cells of `column` in `batch` with the originals.
    Result<RestoreCounts> restore(Batch& batch, const Schema& schema, std::size_t column);

private:
    VaultReader(Vault vault, RestoreRequest request) : vault_(std::move(vault)), request_(std::move(request)) {}
    Result<sqlite::Database> acquireConnection();
    Result<RestoreCounts> restoreColumn(sqlite::Database& database, Batch& batch, const std::string& name,
                                        std::size_t column) const;

    Vault vault_;
    RestoreRequest request_;
    std::mutex mutex_;
    std::vector<sqlite::Database> idleConnections_;
};

} // namespace mw
