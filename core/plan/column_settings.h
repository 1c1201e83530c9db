#pragma once

#include "core/detection/column_name.h"
#include "core/detection/finding.h"
#include "core/masking/framework.h"
#include "core/plan/decision.h"

namespace mw {

/// Default algorithm settings for a column, inferred from the findings.
struct ColumnSettings {
    std::string category = "OTHER_ID";
    std::string part;    ///< One of `addressPartNames`; empty if the column is not part of an address.
    std::string owner;   ///< For a name column, the qualifier in its header, such as "spouse".
    std::string address; ///< Distinguishes the addresses of one row, such as "billing".

    /// Returns `decision` with the settings added that `traits` require and it lacks.
    [[nodiscard]] Decision applyDefaults(Decision decision, const AlgorithmTraits& traits) const;
    static bool areMissingFrom(const Decision& decision, const AlgorithmTraits& traits);
};

std::vector<ColumnSettings> inferColumnSettings(const Schema& schema, std::span<const Finding> findings,
                                                const NameAnalyzer& names);

/// Returns the name of the column that identifies each row's person, or nullopt if none is evident.
std::optional<std::string> findIdColumn(const Schema& schema, const Batch& sample, std::span<const Finding> findings,
                                        const NameAnalyzer& names);

/// Whether `tableName` is that of a table of people, such as `customers`, and not of their records.
bool isNamedForPeople(const std::string& tableName, const NameAnalyzer& names);

/// Whether `cells` has at least `minCount` values and no duplicates.
bool areDistinct(std::span<const Cell> cells, std::size_t minCount);

} // namespace mw
