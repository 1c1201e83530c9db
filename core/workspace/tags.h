#pragma once

#include "core/workspace/workspace.h"

// Tags: a personal column has `PII` and its categories; a table or a source has the union of its columns' tags; a
// provider has only `PII`.
namespace mw {

struct AggregatedTags {
    std::vector<std::string> tags;
    std::size_t unscannedCount = 0; ///< The number of unscanned tables, which `tags` does not cover.
};

AggregatedTags getTableTags(const Workspace& workspace, std::span<const TableId> tables);
AggregatedTags getProviderTags(const Workspace& workspace, std::span<const SourceId> sources);

/// Exports every provider, source, table and column with its tags, and each column's decision.
std::string exportCatalogJson(const Workspace& workspace);
/// Exports the same data with one row for each item. Cells that a spreadsheet would evaluate as formulas are escaped.
std::string exportCatalogCsv(const Workspace& workspace);

} // namespace mw
