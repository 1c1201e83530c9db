#pragma once

#include "core/workspace/edits.h"
#include "tests/support/databases.h"

namespace mw::test {

/// Opens the source in the workspace, scans each of its tables to the end, and analyzes it.
SourceId openAndScan(Workspace& workspace, const std::string& location);
void analyzeWorkspaceSource(Workspace& workspace, SourceId source);
/// Scans the tables of `source` to the end, and does not analyze it.
void scanWorkspaceTables(Workspace& workspace, SourceId source);
/// Writes customers.csv, orders.csv and pages.csv to the directory "shop" in `directory`, and returns its path. Orders
/// reference customers without a declaration, and the slug of each page has a customer's name.
std::string writeLinkedFiles(const TemporaryDirectory& directory);
TableId getTableIdByName(const Workspace& workspace, const std::string& name);
std::size_t getColumnIndexByName(const WorkspaceTable& table, const std::string& name);

} // namespace mw::test
