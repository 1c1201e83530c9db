#pragma once

#include "core/connectors/sql/database_writer.h"

// An application may call a sequence that no column depends on, to fill any key that has none of its own.
namespace mw::db {

/// Wide enough for any sum of two sequence values.
__extension__ using SequenceValue = __int128;

/// A single-column key that is not auto-increment. The number of a text key is its last run of digits.
struct ManualKey {
    std::int64_t largest = 0;                    ///< In the destination; 0 for a text key.
    std::optional<std::int64_t> largestOriginal; ///< Set if the column is masked.
};

/// The integer keys and masked text keys of the loaded `targets`. `source` has the destination's dialect, which has
/// `makeLastNumberExpression`.
Result<std::vector<ManualKey>> readManualKeys(Connection& destination, Connection& source,
                                              std::span<const DestinationTable> targets);

/// If `next` is at most `maxDistance` above the largest original of a masked key, and so reveals it, returns the next
/// power of ten above `next` and that key's masked values. It never moves back, since it may feed another table too.
std::optional<SequenceValue> concealSequenceValue(SequenceValue next, SequenceValue maxDistance,
                                                  std::span<const ManualKey> keys);

} // namespace mw::db
