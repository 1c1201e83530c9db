#pragma once

#include "core/connectors/connector_registry.h"
#include "core/plan/customer_list.h"

// Full-table queries for building a customer list. Each reads every row, in parallel.
namespace mw {

struct CustomerTable {
    TableRef ref;
    ReadOptions readOptions;
    std::optional<std::string> idColumn;
};

/// The counts of rows that match one list entry.
struct EntryMatchCounts {
    std::uint32_t exactCount = 0;
    std::uint32_t inexactCount = 0;
    std::uint64_t firstRow = 0;
};

/// Returns the counts by index in `list`. Among identical entries, only the first has counts.
Result<std::vector<EntryMatchCounts>> countCustomerRows(const CustomerTable& table, const CustomerList& list,
                                                        Progress& progress);

struct RowSearchResult {
    static constexpr std::size_t maxPreviewRows = 500;

    Schema schema;
    std::size_t idColumn = 0;
    Batch previewRows; ///< The first `maxPreviewRows` matching rows.
    std::uint64_t rowCount = 0;
    IdList ids; ///< The IDs of all matching rows, including duplicates.
};

/// Finds the rows that contain all of `words`, ignoring case and accents, in `column`, or in any column if it is unset.
Result<std::shared_ptr<const RowSearchResult>> searchRows(const CustomerTable& table, std::string_view words,
                                                          std::optional<std::size_t> column, Progress& progress);

} // namespace mw
