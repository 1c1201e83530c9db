#pragma once

#include "core/table/table_metadata.h"

namespace mw::db {

/// The MySQL type for `column` of `metadata`, a table from another engine or from a file.
std::string getMysqlType(const Column& column, const TableMetadata& metadata);

} // namespace mw::db
