#pragma once

#include "core/crypto/secret_key.h"
#include "core/io/sqlite_database.h"
#include "core/masking/vault/vault_token.h"

#include <set>

namespace mw {

/// The decrypted record of a token.
struct VaultEntry {
    enum class Form : std::uint8_t {
        Plain,
        LooseQuote, ///< The original contains a quotation mark, and its cell was not quoted.
        Erased
    };

    Form form = Form::Plain;
    std::string_view original;
};

/// The encrypted file that maps tokens to originals, with its keys. Immutable and thread-safe. docs/tokens.md specifies
/// the format, on which stored vaults depend.
class Vault {
public:
    using Tombstone = std::array<std::uint64_t, 2>;

    /// `progress` must outlive this object. Cancelling it ends a wait for another job's lock.
    Vault(std::string path, const SecretKey& key, const Progress& progress);

    [[nodiscard]] const std::string& path() const { return path_; }
    [[nodiscard]] const Progress& progress() const { return *progress_; }

    /// Fails unless the file is a vault that belongs to this key.
    [[nodiscard]] Result<sqlite::Database> open() const;
    [[nodiscard]] Result<sqlite::Database> openOrCreate() const;

    /// Encrypts `entry` for `token`. The result points into `storage`.
    std::string_view seal(const VaultToken& token, const VaultEntry& entry, std::string& storage) const;
    /// Decrypts `sealed`. Fails unless `seal` produced it for `token`. The result points into `storage`.
    Result<VaultEntry> unseal(const VaultToken& token, std::string_view sealed, std::string& storage) const;

    /// Returns a keyed hash of `value` that ignores letter case, outer whitespace and Unicode normal form.
    [[nodiscard]] Tombstone computeTombstone(std::string_view value) const;
    static Result<std::set<Tombstone>> readTombstones(sqlite::Database& database);
    static Result<VaultToken> parseStoredToken(std::string_view stored);
    static Failure makeDamagedError();

private:
    [[nodiscard]] Result<sqlite::Database> connect() const;
    Status validateDatabase(sqlite::Database& database) const;

    std::string path_;
    std::string fingerprint_;
    SecretKey sealingKey_;
    SecretKey tombstoneKey_;
    const Progress* progress_;
};

} // namespace mw
