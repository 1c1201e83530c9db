#include "core/table/sampling.h"

namespace mw {

void copyStratifiedSample(const std::vector<Batch>& batches, std::size_t maxRows, Batch& sample) {
    std::size_t totalRows = 0;
    for (const Batch& batch : batches)
        totalRows += batch.rowCount;
    maxRows = std::min(maxRows, totalRows);
    auto batch = batches.begin();
    std::size_t precedingRows = 0;
    for (std::size_t i = 0; i < maxRows; ++i) {
        const std::size_t begin = i * totalRows / maxRows;
        const std::size_t row = begin + (((i * 0x9E3779B1U) >> 16) % (((i + 1) * totalRows / maxRows) - begin));
        while (row >= precedingRows + batch->rowCount)
            precedingRows += batch++->rowCount;
        sample.copyRow(*batch, row - precedingRows);
    }
}

} // namespace mw
