#pragma once

#include "core/workspace/workspace_table.h"

namespace mw {

/// The classifications that the user can assign to a column: the built-in personal recognizers, then the custom
/// classifiers in `rules`.
std::vector<Recognizer> listAssignableRecognizers(const DetectionRules& rules);

/// Replaces the finding and the suggestions of `column` in `scan` with those of the user's `correction`.
void correctColumn(TableScan& scan, std::size_t column, const std::string& correction, const DetectionRules& rules,
                   const AlgorithmCatalog& catalog, Language language);

/// Replaces the findings and suggestions of `table` with the user's corrections, and restores those whose correction
/// was removed.
void applyCorrections(WorkspaceTable& table, const DetectionRules& rules, const AlgorithmCatalog& catalog,
                      Language language);

} // namespace mw
