#pragma once

#include "core/common/result.h"
#include "core/table/batch.h"

#include <deque>
#include <unordered_set>

namespace mw {

/// Detects a masked value that equals the value of an unselected row, in all the unique columns that share a name.
/// It stores hashes, never values. Not thread-safe.
class KeyCollisionGuard {
public:
    /// `error` is returned for a collision.
    explicit KeyCollisionGuard(Error error) : error_(std::move(error)) {}

    /// Checks the output of `column` against the values masked so far. `recordsUnselected` also stores the unselected
    /// values for `checkRecordedValues`, which is unnecessary if a validation pass has supplied every masked value.
    Status addBatch(const Batch& batch, std::size_t column, bool recordsUnselected);
    /// Checks the stored unselected values against the values that were masked after them.
    [[nodiscard]] Status checkRecordedValues() const;

private:
    Error error_;
    std::unordered_set<std::size_t> maskedHashes_;
    std::deque<std::size_t> unselectedHashes_;
};

} // namespace mw
