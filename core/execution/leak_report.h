#pragma once

#include "core/common/message.h"

namespace mw {

/// A column of the output that contains the identifiers of a masked column.
struct ReportedCopy {
    std::string table;
    std::string column;
    std::string sourceTable;
    std::string sourceColumn;
    std::uint64_t rowCount = 0;

    /// Returns a line such as "orders.title has values of customers.name in 12 rows".
    [[nodiscard]] Message describe() const {
        return {MessageTemplate::tr("%1 has values of %2 in %3"), quoteName(table + "." + column),
                quoteName(sourceTable + "." + sourceColumn),
                formatCount(rowCount, MessageTemplate::tr("%1 row"), MessageTemplate::tr("%1 rows"))};
    }
};

/// The conclusion of a job's report and of `verify`.
struct Verdict {
    bool hasOriginals = false;

    /// The value of `verdict` in JSON.
    [[nodiscard]] const char* name() const { return hasOriginals ? "originals-found" : "no-original-found"; }
    [[nodiscard]] MessageTemplate describe() const {
        return hasOriginals ? MessageTemplate::tr("The copy contains original values.")
                            : MessageTemplate::tr("No original identifier was found in the copy.");
    }
};

/// The result of a leak check that did not stop its job.
struct LeakReport {
    std::size_t indexedColumnCount = 0;
    std::size_t maskedDefinitionCount = 0;     ///< The SQL definitions in which an identifier was replaced.
    std::vector<ReportedCopy> acceptedCopies;  ///< In columns that are `keep-anyway`.
    std::vector<ReportedCopy> remainingCopies; ///< In PROD: the listed customers' identifiers in the other rows.
};

} // namespace mw
