#pragma once

#include "core/detection/identifiers/identifier_index.h"
#include "core/table/batch.h"

namespace mw {

/// A column whose values are indexed.
struct IdentifierSource {
    std::size_t table = 0;
    std::size_t column = 0;
    IdentifierKind kind = IdentifierKind::None; ///< `None` if it is indexed only as a shared column.
    bool isShared = false;                      ///< Another column names it in `sameAs`.
    /// For a surname: the source of the given name that forms a full name with it.
    std::optional<IdentifierSourceId> givenName;
};

/// The columns of a key, on either side of a foreign key.
struct LinkedKey {
    std::vector<std::size_t> columns;
    std::uint64_t keyId = 0;    ///< Equal on both sides.
    bool leadsToPerson = false; ///< For a foreign key: the parent row has this row's person key.

    /// Returns the hash under which the index has the parent row. Unset if a part is empty.
    [[nodiscard]] std::optional<std::uint64_t> hashRow(const Batch& batch, std::size_t row) const;
};

/// Which columns of a source's tables identify people, and which keys lead to those people.
struct IdentifierSchema {
    struct Table {
        std::vector<IdentifierSourceId> sources;
        std::vector<IdentifierSourceId> scopeSources; ///< Those of `sources` that a row's `PersonScope` has.
        std::vector<LinkedKey> referencedKeys;
        std::vector<LinkedKey> foreignKeys;
        std::map<std::size_t, IdentifierSourceId> sameAsSources; ///< By column: the source that its `sameAs` names.

        [[nodiscard]] bool isIndexed() const { return !sources.empty() || !referencedKeys.empty(); }
        [[nodiscard]] bool hasScope() const { return !scopeSources.empty() || !foreignKeys.empty(); }
    };

    std::vector<IdentifierSource> sources; ///< Indexed by `IdentifierSourceId`.
    std::vector<Table> tables;

    /// Returns the ID of `source`, whose table must exist.
    IdentifierSourceId addSource(const IdentifierSource& source);

    /// The forms of the keys that the sources can have.
    [[nodiscard]] KeyForms collectKeyForms() const;
    /// Appends the serialized `PersonScope` of `row` of `table` to `bytes`. Its items have masked values if
    /// `withMaskedValues`.
    void appendScope(std::size_t table, const Batch& batch, std::size_t row, bool withMaskedValues,
                     std::string& bytes) const;
    /// Returns the keys of `forms` in the selected rows of `batch`, which belongs to `table`. If `withMaskedValues`,
    /// the sources must have been masked, and each key's payload is its masked value.
    [[nodiscard]] IndexEntries extractEntries(std::size_t table, const Batch& batch, KeyForms forms,
                                              bool withMaskedValues) const;
    /// Appends an item to the serialized scope `bytes` for each foreign key, e-mail address, code and full name of
    /// `row`.
    void appendLinks(std::size_t table, const Batch& batch, std::size_t row, std::string& bytes) const;
};

/// The hash of the value with `key` in the shared column `source`, both in a scope and in the index.
inline std::uint64_t hashSharedValue(IdentifierSourceId source, PaddedView key) {
    return combineHashes(hashKey(key), source);
}

/// The hash of a surname of the form `key_form::surname`.
inline std::uint64_t hashLoneSurname(PaddedView key) {
    return combineHashes(hashKey(key), UINT64_MAX);
}

/// Returns the lowercase hexadecimal MD5, SHA-1 and SHA-256 of the e-mail `address` in lowercase.
std::array<std::string, 3> computeEmailDigests(std::string_view address);

} // namespace mw
