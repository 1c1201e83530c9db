#include "core/analysis/verification/orphan_count.h"

#include "core/plan/column_rules.h"
#include "core/plan/foreign_key_graph.h"

namespace mw {

Result<std::vector<std::optional<std::uint64_t>>>
countOrphans(std::span<const SearchedTable> tables, std::span<const ForeignKey> foreignKeys, const Progress& progress) {
    // The parent of key k is the source 2k of an index, so its child, 2k + 1, owns only the values that the parent
    // lacks.
    std::map<std::size_t, std::vector<std::pair<IdentifierSourceId, LinkedKey>>> keysByTable;
    std::vector<std::optional<std::uint64_t>> counts(foreignKeys.size());
    const auto graph = ForeignKeyGraph::create(tables, &SearchedTable::name, {});
    for (const auto& [index, key] : std::views::enumerate(foreignKeys)) {
        const auto child = graph.findTable(key.table);
        const auto parent = graph.findTable(key.parentTable);
        if (!child || !parent)
            continue;
        const auto childColumns = findKeyColumnIndexes(tables[*child].schema, key.columns);
        const auto parentColumns = findKeyColumnIndexes(tables[*parent].schema, key.parentColumns);
        if (!childColumns || !parentColumns)
            continue;
        keysByTable[*parent].emplace_back(2 * index, LinkedKey{*parentColumns, static_cast<std::uint64_t>(index)});
        keysByTable[*child].emplace_back((2 * index) + 1, LinkedKey{*childColumns, static_cast<std::uint64_t>(index)});
        counts[index] = 0;
    }
    IdentifierIndexBuilder builder;
    for (const auto& [table, keys] : keysByTable) {
        Progress tableProgress{.parent = &progress};
        const auto reader = MW_TRY(createTableReader(tables[table].ref, tables[table].readOptions, &progress));
        MW_TRY(runPipeline(*reader, tableProgress, [&](const Batch& batch) -> Result<OrderedStep> {
            IndexEntries entries;
            for (const auto& [source, key] : keys) {
                entries.beginSource(source, false, batch.rowCount);
                for (std::size_t row = 0; row < batch.rowCount; ++row) {
                    if (const auto hash = key.hashRow(batch, row))
                        entries.addKey(*hash);
                }
            }
            MW_TRY(builder.add(std::move(entries)));
            return OrderedStep();
        }));
    }
    const auto index = MW_TRY(std::move(builder).build(nullptr, progress));
    for (const auto& [sources, count] : index->sharedKeyCounts()) {
        if (sources.first % 2 == 1)
            counts[sources.first / 2] = count;
    }
    return counts;
}

} // namespace mw
