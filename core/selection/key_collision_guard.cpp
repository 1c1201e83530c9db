#include "core/selection/key_collision_guard.h"

#include "core/table/cell_text.h"

#include <algorithm>

namespace mw {

Status KeyCollisionGuard::addBatch(const Batch& batch, std::size_t column, bool recordsUnselected) {
    for (std::size_t row = 0; row < batch.rowCount; ++row) {
        const std::string_view value = getTrimmedText(batch.outputCells(column)[row]);
        if (value.empty())
            continue;
        const std::size_t hash = std::hash<std::string_view>()(value);
        if (batch.isSelected(row))
            maskedHashes_.insert(hash);
        else if (maskedHashes_.contains(hash))
            return Failure(error_);
        else if (recordsUnselected)
            unselectedHashes_.push_back(hash);
    }
    return {};
}

Status KeyCollisionGuard::checkRecordedValues() const {
    if (std::ranges::any_of(unselectedHashes_, [this](std::size_t hash) { return maskedHashes_.contains(hash); }))
        return Failure(error_);
    return {};
}

} // namespace mw
