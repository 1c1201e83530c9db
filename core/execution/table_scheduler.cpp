#include "core/execution/table_scheduler.h"

#include "core/common/parallel.h"

#include <filesystem>

namespace mw {

std::optional<std::uint64_t> getTableFileSize(const TableRef& table) {
    if (table.metadata || table.location == "-")
        return std::nullopt;
    std::error_code error;
    const std::uint64_t size = std::filesystem::file_size(table.location, error);
    return error ? std::nullopt : std::optional(size);
}

Status forEachTable(std::size_t count, const std::function<const TableRef&(std::size_t)>& getTable,
                    bool allowsConcurrency, const std::function<Status(std::size_t)>& task) {
    constexpr std::uint64_t largeFileBytes = std::uint64_t{1} << 20;
    for (std::size_t first = 0, end = 0; first < count; first = end) {
        while (allowsConcurrency && end < count &&
               getTableFileSize(getTable(end)).value_or(largeFileBytes) < largeFileBytes)
            ++end;
        end = std::max(end, first + 1);
        MW_TRY(forEachInParallel(end - first, [&](std::size_t i) { return task(first + i); }));
    }
    return {};
}

} // namespace mw
