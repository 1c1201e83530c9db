#pragma once

#include "core/common/result.h"
#include "core/table/batch.h"
#include "core/table/schema.h"

// The text format of COPY: a line for each row, tabs between cells, and backslash escapes.
namespace mw::db {

/// Decodes `batch.bytes` into cells. `batch.rows` is set, and the columns have that capacity.
Status decodeCopyText(const Schema& schema, Batch& batch);

/// Appends the cell and the separator that follows it.
void appendCopyCell(Buffer& out, const Cell& cell, bool isBinaryColumn, char separator);

} // namespace mw::db
