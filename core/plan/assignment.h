#pragma once

#include "core/masking/algorithm_catalog.h"
#include "core/plan/decision.h"

// An assignment is Delphix's flat JSON object that maps field names to algorithm names.
namespace mw {

/// Converts each algorithm name in `text` to its canonical form. Fails if one is not in `catalog`.
Result<ColumnRules> parseAssignment(std::string_view text, const AlgorithmCatalog& catalog);
Result<ColumnRules> loadAssignment(const std::string& path, const AlgorithmCatalog& catalog);

/// Returns the masking `rules` as one line of ASCII JSON, without a line ending, for use in an HTTP header.
std::string formatAssignment(const ColumnRules& rules);

/// Returns Delphix's `Field-Date-Format` value for the `rules` that have a date format, in the same encoding.
std::string formatDateFormatHeader(const ColumnRules& rules);

/// Returns warnings about exporting `rules`: algorithms that Delphix lacks, and settings that only a plan can store.
std::vector<Message> getAssignmentWarnings(const ColumnRules& rules, bool hasIdColumn, const AlgorithmCatalog& catalog);

} // namespace mw
