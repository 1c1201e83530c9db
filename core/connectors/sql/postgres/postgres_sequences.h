#pragma once

#include "core/connectors/sql/database_writer.h"

namespace mw::db {

/// Sets the sequences of `destination` after the rows of `targets` are loaded. Returns notes for the job's report.
///
/// A sequence that feeds a masked column is set from the masked values alone, since its old value is an original key.
/// Any other keeps its value, which is copied from `source` unless that is null, and advances past the loaded keys.
Result<std::vector<Message>> setPostgresSequences(Connection& destination, std::span<const DestinationTable> targets,
                                                  Connection* source);

} // namespace mw::db
