#pragma once

#include "core/detection/finding.h"
#include "core/detection/scoring.h"

// Classification from a table's schema, where its values are not sufficient.
namespace mw {

/// Classifies a binary or full-text search `column` from its `name` and `tableIsPersonal`. Returns nullopt for any
/// other column, or if it seems not to be personal.
std::optional<Finding> classifyOpaqueColumn(const Column& column, const NameAnalysis& name, bool tableIsPersonal);

/// If `column` is a value column such as "meta_value", returns the index of its attribute name column, such as
/// "meta_key".
std::optional<std::size_t> findAttributeNameColumn(const Schema& schema, std::size_t column);

/// Whether a database table is a lookup table of countries, cities, languages or similar.
bool isReferenceTable(const Schema& schema, const NameAnalyzer& nameAnalyzer, const NameAnalysis& tableName,
                      std::span<const std::vector<ScoredCandidate>> candidates);

} // namespace mw
