#include "core/table/batch.h"
#include "core/common/assertion.h"

namespace mw {

void Batch::reset(std::size_t columnCount, std::size_t capacity) {
    rowCount = 0;
    skippedRows.clear();
    recordFirstRows.clear();
    selectedRows.clear();
    personKeys.clear();
    knownIdentifiers = nullptr;
    sharedCache.reset();
    arena.clear();
    columns.resize(columnCount);
    lineNumbers.resize(std::max(lineNumbers.size(), capacity));
    for (BatchColumn& column : columns) {
        column.isMasked = false;
        column.cells.resize(lineNumbers.size());
        column.raw.resize(lineNumbers.size());
    }
}

std::size_t Batch::selectedCount() const {
    return selectedRows.empty() ? rowCount : static_cast<std::size_t>(std::ranges::count(selectedRows, true));
}

std::size_t Batch::recordCount(bool selectedOnly) const {
    if (recordFirstRows.empty())
        return selectedOnly ? selectedCount() : rowCount;
    std::size_t count = 0;
    for (std::size_t row = 0; row < rowCount; ++row)
        count += recordFirstRows[row] == row && (!selectedOnly || isSelected(row)) ? 1 : 0;
    return count;
}

std::size_t Batch::countPaddingRows(std::size_t column) const {
    std::size_t count = 0;
    for (std::size_t row = 0; row < recordFirstRows.size(); ++row)
        count += findValueRow(column, row) != row && isSelected(row) ? 1 : 0;
    return count;
}

void Batch::copyRow(const Batch& source, std::size_t row) {
    MW_ASSERT(row < source.rowCount && columns.size() <= source.columns.size());
    if (rowCount == lineNumbers.size())
        lineNumbers.emplace_back();
    lineNumbers[rowCount] = 0;
    for (std::size_t i = 0; i < columns.size(); ++i) {
        Cell cell = source.columns[i].cells[row];
        cell.data = arena.copy(cell.text()).data();
        columns[i].cells.resize(lineNumbers.size());
        columns[i].cells[rowCount] = cell;
    }
    ++rowCount;
}

} // namespace mw
