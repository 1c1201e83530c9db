#pragma once

#include "core/analysis/key_names.h"
#include "core/analysis/table_scanner.h"

#include <map>

namespace mw {

struct KeyTable;

/// A column that has a `KeySummary` with values.
struct KeyColumn {
    const KeyTable* table = nullptr;
    std::size_t index = 0;
    KeyName name;
    const KeySummary* summary = nullptr;
    bool isCandidateKey = false; ///< It is unique, and is not an attribute that happens to have no duplicates.
};

struct KeyTable {
    const TableScan* scan = nullptr;
    std::string prefix;             ///< Its schema or directory, and a prefix such as `wp_`.
    std::vector<std::string> words; ///< Its name without `prefix`.
    std::vector<KeyColumn> columns;
    const KeyColumn* primaryKey = nullptr; ///< The element of `columns` that most resembles one, or null.
};

/// Indexes the tables and candidate keys of a source by name, for foreign-key inference. Immutable.
class KeyCatalog {
public:
    /// More candidates than this for one name are ambiguous. The limit keeps inference linear in the table count.
    static constexpr std::size_t maxCandidateCount = 8;

    /// The elements of `scans` must outlive the catalog.
    explicit KeyCatalog(std::span<const TableScan* const> scans);
    KeyCatalog(const KeyCatalog&) = delete;
    KeyCatalog& operator=(const KeyCatalog&) = delete;

    [[nodiscard]] std::span<const KeyTable> tables() const { return tables_; }
    /// Returns the tables named `words`: those with the prefix of `child` if there are any, and else all.
    [[nodiscard]] std::span<const KeyTable* const> findTables(std::span<const std::string> words,
                                                              const KeyTable& child) const;
    /// Returns the tables whose name starts with `abbreviation`.
    [[nodiscard]] std::vector<const KeyTable*> findAbbreviatedTables(const std::string& abbreviation) const;
    /// Returns the candidate keys that have the name of `child`, with the same preference as `findTables`.
    [[nodiscard]] std::span<const KeyColumn* const> findKeys(const KeyColumn& child) const;

private:
    void removeTablePrefixes();
    void addToIndexes(const KeyTable& table);

    std::vector<KeyTable> tables_;
    // Each entry is under its name, and under its table's prefix, a slash and its name.
    std::map<std::string, std::vector<const KeyTable*>> tablesByName_;
    std::map<std::string, std::vector<const KeyColumn*>> keysByName_;
};

} // namespace mw
