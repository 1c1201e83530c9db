#pragma once

#include "core/detection/column_name.h"
#include "core/detection/finding.h"
#include "core/table/batch.h"
#include "core/table/schema.h"

namespace mw {

/// Tests whether the values of a column distinguish the people of a sample. The arguments must outlive it.
class IdSharing {
public:
    IdSharing(const Schema& schema, const Batch& sample, std::size_t idColumn, const NameAnalyzer& names);

    /// Whether the column is nearly constant, has few values or is named for an organization. It needs no findings.
    [[nodiscard]] bool isSuspect() const;
    /// Whether the IDs of at least half of the rows belong to `minPersonCount` or more people each. People are
    /// distinguished by the names, birth dates and identifiers in `findings`. Without any, only a repeated ID of an
    /// organization counts as shared.
    [[nodiscard]] bool isSharedByPeople(std::span<const Finding> findings, std::size_t minPersonCount) const;

private:
    /// Returns the number of rows whose ID occurs with at least `minValueCount` distinct values of `column`.
    [[nodiscard]] std::size_t countSharedRows(std::size_t column, std::size_t minValueCount) const;

    const Schema* schema_;
    const Batch* sample_;
    std::size_t idColumn_;
    NameAnalysis name_;
    std::map<std::string_view, std::vector<std::size_t>> rowsById_;
    std::size_t rowCount_ = 0; ///< Of the rows that have an ID.
};

} // namespace mw
