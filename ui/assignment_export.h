#pragma once

#include "core/common/result.h"

#include <span>

namespace mw::ui {

/// One table's part of an export of several assignments.
struct TableAssignment {
    std::string sourceName;
    std::string tableName;
    std::string assignment;
    std::string dateFormats; ///< Empty if there are none.
};

/// Writes each assignment to `directory` as TABLE.json, and its date formats as TABLE.date-formats.json. Tables of the
/// same name become SOURCE.TABLE.json, with a number if that is not enough. It writes nothing if one of those paths is
/// in `inputFiles`, or exists and `overwrite` is false.
Status saveAssignments(const std::string& directory, std::span<const TableAssignment> tables,
                       const std::vector<std::string>& inputFiles, bool overwrite);

} // namespace mw::ui
