#include "core/masking/vault/vault.h"

#include "core/platform/output_file.h"
#include "core/platform/owner_only_file.h"
#include "core/text/unicode.h"

#include <sodium.h>

#include <cstring>
#include <filesystem>

namespace mw {
namespace {

constexpr std::int64_t vaultApplicationId = 0x4D575654; // "MWVT"
constexpr std::int64_t vaultFormat = 1;
/// Originals are padded to a multiple of this size, to hide their lengths.
constexpr std::size_t paddingBlock = 16;
constexpr std::size_t sealHeaderSize = 1 + crypto_secretbox_MACBYTES;

/// A token has one original, so a nonce is reused only for the same message.
std::array<unsigned char, crypto_secretbox_NONCEBYTES> makeVaultNonce(const VaultToken& token, unsigned char form) {
    std::array<unsigned char, crypto_secretbox_NONCEBYTES> nonce{};
    *std::ranges::copy(token.bits, nonce.begin()).out = form;
    return nonce;
}

} // namespace

Vault::Vault(std::string path, const SecretKey& key, const Progress& progress)
    : path_(std::move(path)),
      fingerprint_(key.fingerprint()),
      sealingKey_(key.derive(key_label::vault).derive(key_label::seal)),
      tombstoneKey_(key.derive(key_label::vault).derive(key_label::tombstone)),
      progress_(&progress) {
    // Selects the fastest implementation for this processor. A failure does not affect results.
    [[maybe_unused]] const int initResult = sodium_init();
}

Failure Vault::makeDamagedError() {
    return makeError(ErrorCode::VaultDamaged, MessageTemplate::tr("The vault is damaged: an entry fails its check."));
}

Result<VaultToken> Vault::parseStoredToken(std::string_view stored) {
    VaultToken token;
    if (stored.size() != token.bits.size())
        return makeDamagedError();
    std::ranges::copy(stored, token.bits.begin());
    return token;
}

Result<sqlite::Database> Vault::connect() const {
    if (std::error_code error; !std::filesystem::exists(path_, error) && !error)
        return makeError(ErrorCode::VaultMissing, MessageTemplate::tr("The vault does not exist."));
    sqlite::Database database = MW_TRY(sqlite::Database::open(path_, *progress_));
    MW_TRY(database.execute("PRAGMA synchronous = EXTRA; PRAGMA secure_delete = ON; PRAGMA cache_size = -32768; "
                            "PRAGMA cell_size_check = ON"));
    return database;
}

Status Vault::validateDatabase(sqlite::Database& database) const {
    if (MW_TRY(database.queryInteger("PRAGMA application_id")) != vaultApplicationId)
        return makeError(ErrorCode::VaultInvalid, MessageTemplate::tr("The file is not a Maskwright vault."));
    if (MW_TRY(database.queryInteger("PRAGMA user_version")) != vaultFormat)
        return makeError(ErrorCode::VaultVersion, MessageTemplate::tr("The vault was made by a newer Maskwright."));
    sqlite::Statement owner = MW_TRY(database.prepare("SELECT fingerprint FROM owner"));
    if (!MW_TRY(owner.execute()))
        return makeDamagedError();
    if (owner.getBytes(0) != fingerprint_)
        return makeError(
            ErrorCode::VaultKey,
            MessageTemplate::tr("The vault belongs to the key with the fingerprint %1, and this key has %2."),
            owner.getBytes(0).substr(0, fingerprint_.size()), fingerprint_);
    return {};
}

Result<sqlite::Database> Vault::open() const {
    sqlite::Database database = MW_TRY(connect());
    MW_TRY(validateDatabase(database));
    return database;
}

Result<sqlite::Database> Vault::openOrCreate() const {
    if (isStream(path_))
        return makeError(ErrorCode::VaultCreate, MessageTemplate::tr("A vault must be a regular file."));
    std::error_code error;
    std::filesystem::create_directories(std::filesystem::path(path_).parent_path(), error);
    if (const std::error_code createError = platform::createOwnerOnlyFileIfMissing(path_))
        return makeError(ErrorCode::VaultCreate, MessageTemplate::tr("The vault cannot be created: %1."),
                         createError.message());
    sqlite::Database database = MW_TRY(connect());
    // Among concurrent jobs, the first to acquire the lock creates the schema.
    MW_TRY(database.execute("BEGIN IMMEDIATE"));
    if (std::filesystem::file_size(path_, error) == 0) {
        std::filesystem::permissions(path_, std::filesystem::perms::owner_read | std::filesystem::perms::owner_write,
                                     error);
        MW_TRY(database.execute("PRAGMA application_id = " + std::to_string(vaultApplicationId) +
                                "; PRAGMA user_version = " + std::to_string(vaultFormat) +
                                "; CREATE TABLE owner (fingerprint TEXT NOT NULL)"
                                "; CREATE TABLE entries (token BLOB PRIMARY KEY, sealed BLOB NOT NULL) WITHOUT ROWID"
                                "; CREATE TABLE tombstones (hash BLOB PRIMARY KEY) WITHOUT ROWID"
                                "; INSERT INTO owner VALUES ('" +
                                fingerprint_ + "')"));
    }
    MW_TRY(validateDatabase(database));
    MW_TRY(database.execute("COMMIT"));
    return database;
}

std::string_view Vault::seal(const VaultToken& token, const VaultEntry& entry, std::string& storage) const {
    storage.assign(sealHeaderSize, static_cast<char>(entry.form)).append(entry.original).append(paddingBlock, '\0');
    auto* const bytes = reinterpret_cast<unsigned char*>(storage.data());
    unsigned char* const text = bytes + sealHeaderSize;
    std::size_t size = 0;
    sodium_pad(&size, text, entry.original.size(), paddingBlock, storage.size() - sealHeaderSize);
    crypto_secretbox_detached(text, bytes + 1, text, size, makeVaultNonce(token, bytes[0]).data(),
                              sealingKey_.bytes().data());
    return {storage.data(), sealHeaderSize + size};
}

Result<VaultEntry> Vault::unseal(const VaultToken& token, std::string_view sealed, std::string& storage) const {
    if (sealed.size() <= sealHeaderSize)
        return makeDamagedError();
    storage.resize(sealed.size() - sealHeaderSize);
    const auto* const bytes = reinterpret_cast<const unsigned char*>(sealed.data());
    auto* const text = reinterpret_cast<unsigned char*>(storage.data());
    std::size_t size = 0;
    if (crypto_secretbox_open_detached(text, bytes + sealHeaderSize, bytes + 1, storage.size(),
                                       makeVaultNonce(token, bytes[0]).data(), sealingKey_.bytes().data()) != 0 ||
        sodium_unpad(&size, text, storage.size(), paddingBlock) != 0)
        return makeDamagedError();
    return VaultEntry{static_cast<VaultEntry::Form>(bytes[0]), {storage.data(), size}};
}

Vault::Tombstone Vault::computeTombstone(std::string_view value) const {
    std::string storage;
    return tombstoneKey_.hash128(foldCase(normalizeNfc(trimSpaces(value), storage)));
}

Result<std::set<Vault::Tombstone>> Vault::readTombstones(sqlite::Database& database) {
    std::set<Tombstone> all;
    sqlite::Statement rows = MW_TRY(database.prepare("SELECT hash FROM tombstones"));
    while (MW_TRY(rows.step())) {
        Tombstone tombstone{};
        if (rows.getBytes(0).size() != sizeof tombstone)
            return makeDamagedError();
        std::memcpy(tombstone.data(), rows.getBytes(0).data(), sizeof tombstone);
        all.insert(tombstone);
    }
    return all;
}

} // namespace mw
