#include "core/selection/customer_search.h"

#include "core/selection/customer_matcher.h"
#include "core/table/cell_text.h"
#include "core/table/pipeline.h"
#include "core/text/ascii.h"
#include "core/text/unicode.h"

#include <numeric>

namespace mw {
namespace {

/// Removes from `rows` those that do not contain the case-folded `word` in any of `columns`.
void filterRowsByWord(std::string_view word, const Batch& batch, std::span<const std::size_t> columns,
                      std::vector<std::size_t>& rows) {
    std::string storage;
    std::erase_if(rows, [&](std::size_t row) {
        return std::ranges::none_of(columns, [&](std::size_t column) {
            const std::string_view text = batch.originalCells(column)[row].text();
            return (text.size() >= word.size() || !isAscii(text)) && fold(text, storage).contains(word);
        });
    });
}

} // namespace

Result<std::vector<EntryMatchCounts>> countCustomerRows(const CustomerTable& table, const CustomerList& list,
                                                        Progress& progress) {
    const auto reader = MW_TRY(createTableReader(table.ref, table.readOptions, &progress));
    const std::size_t column = MW_TRY(getIdColumnIndex(reader->schema(), table.idColumn));
    std::vector<EntryMatchCounts> counts(list.ids().size());
    std::uint64_t rowOffset = 0;
    const auto step = [&](Batch& batch) -> Result<OrderedStep> {
        std::vector<std::pair<std::size_t, CustomerList::Match>> matches;
        for (std::size_t row = 0; row < batch.rowCount; ++row) {
            if (const auto match = list.find(getTrimmedText(batch.originalCells(column)[row])))
                matches.emplace_back(row, *match);
        }
        return [&, matches = std::move(matches)] {
            for (const auto& [row, match] : matches) {
                EntryMatchCounts& entry = counts[match.entry];
                if (entry.exactCount + entry.inexactCount == 0)
                    entry.firstRow = rowOffset + row;
                ++(match.isExact ? entry.exactCount : entry.inexactCount);
            }
            rowOffset += batch.rowCount;
            return Status();
        };
    };
    if (!counts.empty())
        MW_TRY(runPipeline(*reader, progress, step));
    return counts;
}

Result<std::shared_ptr<const RowSearchResult>> searchRows(const CustomerTable& table, std::string_view words,
                                                          std::optional<std::size_t> column, Progress& progress) {
    const auto reader = MW_TRY(createTableReader(table.ref, table.readOptions, &progress));
    auto result = std::make_shared<RowSearchResult>(RowSearchResult{reader->schema()});
    result->idColumn = MW_TRY(getIdColumnIndex(result->schema, table.idColumn));
    result->previewRows.reset(result->schema.size(), 0);
    std::vector<std::size_t> columns;
    for (std::size_t index = 0; index < result->schema.size(); ++index) {
        if (column.value_or(index) == index)
            columns.push_back(index);
    }
    const std::string folded = fold(words);
    const auto step = [&](Batch& batch) -> Result<OrderedStep> {
        std::vector<std::size_t> rows(batch.rowCount);
        std::ranges::iota(rows, 0);
        forEachSplit(folded, " ,", [&](std::string_view word) { filterRowsByWord(word, batch, columns, rows); });
        return [&, rows = std::move(rows)] {
            for (const std::size_t row : rows) {
                if (result->rowCount++ < RowSearchResult::maxPreviewRows)
                    result->previewRows.copyRow(batch, row);
                if (const std::string_view id = getTrimmedText(batch.originalCells(result->idColumn)[row]); !id.empty())
                    result->ids.add(id);
            }
            return Status();
        };
    };
    MW_TRY(runPipeline(*reader, progress, step));
    return result;
}

} // namespace mw
