#pragma once

#include "core/workspace/workspace.h"

// Functions that create the `Edit` for each user action. None modifies the workspace.
namespace mw {

/// Accepts the suggestions for `columns`. A masked column keeps its decision unless the column has changed since, and
/// never becomes a kept column.
Edit acceptSuggestions(const Workspace& workspace, TableId table, std::span<const std::size_t> columns);
/// Accepts the suggestion for every column that still needs a decision, and changes no other.
Edit acceptAllSuggestions(const Workspace& workspace, std::span<const TableId> tables);
/// Keeps `columns`. A column in which the full scan found identifiers gets `KeepAnyway`.
Edit keepColumns(const Workspace& workspace, TableId table, std::span<const std::size_t> columns);
Edit decideColumns(const Workspace& workspace, TableId table, std::span<const std::size_t> columns,
                   const Decision& decision);
/// Assigns the result of `decide` to `columns` and to all columns with the same names. Among columns with one name, a
/// masking decision takes precedence.
Edit decideColumnsWith(const Workspace& workspace, TableId table, std::span<const std::size_t> columns,
                       const std::function<Decision(std::size_t)>& decide);

/// Applies `change` to the note or the correction of `column`.
Edit annotateColumn(const Workspace& workspace, TableId table, std::size_t column,
                    const std::function<void(ColumnRecord&)>& change);
/// Sets the ID column of table `id`, with the entity that it references. An empty `name` means no ID column.
Edit selectIdColumn(const Workspace& workspace, TableId id, const std::string& name);
Edit discardMissingColumns(const Workspace& workspace, TableId table);

/// Adds `definition` as a custom algorithm, or replaces the one named `oldName`.
Result<Edit> saveAlgorithm(const Workspace& workspace, const std::string& oldName, AlgorithmDefinition definition);
/// Fails if a column, a custom classifier or another algorithm uses the algorithm `name`.
Result<Edit> removeAlgorithm(const Workspace& workspace, const std::string& name);

/// Imports `text`, which is an assignment, detection settings or a plan. The first two apply to `table`, and a plan to
/// all tables of its source. Columns that `text` does not name keep their decisions.
Result<Edit> importDecisions(const Workspace& workspace, TableId table, std::string_view text);
/// Imports the assignment in `text`, and declares each unknown algorithm name as an external Delphix algorithm.
Result<Edit> importWithExternalNames(const Workspace& workspace, TableId table, std::string_view text);

} // namespace mw
