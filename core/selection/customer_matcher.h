#pragma once

#include "core/plan/scope.h"
#include "core/table/batch.h"
#include "core/table/schema.h"

namespace mw {

/// Returns the index of the customer ID column. Fails unless `name` matches exactly one column.
Result<std::size_t> getIdColumnIndex(const Schema& schema, const std::optional<std::string>& name);

/// The columns of a key or a foreign key.
struct KeyColumns {
    std::vector<std::size_t> indexes;
    /// By key column, the differences that the database engine ignores when it compares keys.
    std::vector<bool> ignoresCase;
    std::vector<bool> isNumber;

    /// Returns a normalized key, equal for all rows that the engine treats as equal. Empty if a part is NULL. The
    /// result refers to `storage`.
    [[nodiscard]] std::string_view getNormalizedKey(const Batch& batch, std::size_t row, std::string& storage) const;
};

/// Matches the rows of one table to the listed customers. Immutable and thread-safe.
class CustomerMatcher {
public:
    /// Selects the rows whose `columns` reference one of `keys`.
    struct ForeignKeyFilter {
        KeyColumns columns;
        std::shared_ptr<const CustomerList> keys;
        bool isUserDeclared = false; ///< Declared by the user, not the database, so an inexact match may be intended.
    };

    /// Creates a matcher that looks up `idColumn` in the customer list. `scope` must be PROD.
    static Result<CustomerMatcher> create(const MaskingScope& scope, const Schema& schema,
                                          const std::optional<std::string>& idColumn);
    /// Creates a matcher that follows foreign keys. If `filters` is empty, it selects no row.
    CustomerMatcher(MaskingScope scope, std::vector<ForeignKeyFilter> filters)
        : scope_(std::move(scope)), filters_(std::move(filters)) {}

    /// The index of the ID column. Unset if the matcher follows foreign keys.
    [[nodiscard]] std::optional<std::size_t> idColumnIndex() const { return idColumnIndex_; }
    /// Fills `batch.selectedRows`, even on failure, and returns the indexes of the list entries that matched.
    Result<std::vector<std::uint32_t>> selectRows(Batch& batch) const;

private:
    Result<std::vector<std::uint32_t>> selectListedRows(Batch& batch, std::size_t column) const;
    Status selectReferencingRows(Batch& batch, const ForeignKeyFilter& filter) const;

    MaskingScope scope_;
    std::vector<ForeignKeyFilter> filters_;
    std::optional<std::size_t> idColumnIndex_;
};

} // namespace mw
