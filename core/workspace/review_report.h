#pragma once

#include "core/workspace/workspace.h"

// The audit record of a review: every column of the tables, with its finding, its decision and the decision's author.

namespace mw {

/// Owns a copy of its data, so another thread can serialize it.
class ReviewReport {
public:
    ReviewReport(const Workspace& workspace, std::span<const TableId> tables);

    [[nodiscard]] std::string toJson() const;
    [[nodiscard]] std::string toHtml() const;

private:
    struct Entry {
        std::string source;
        WorkspaceTable table;
    };

    AuditInfo auditInfo_ = AuditInfo::now();
    std::vector<Entry> entries_;
};

} // namespace mw
