#include "core/execution/id_column_check.h"

#include "core/plan/id_sharing.h"

namespace mw {

Status checkIdColumn(const PreparedTable& table, const Batch& sample, const AlgorithmCatalog& catalog,
                     const Profiler& profiler) {
    const TableDecisions& decisions = table.decisions;
    const auto keyed = std::ranges::find_if(
        decisions.columns, [&](const Decision& decision) { return catalog.getTraits(decision.algorithm).readsId; });
    if (!decisions.idColumn || keyed == decisions.columns.end())
        return {};
    for (const std::size_t column : ColumnFinder(table.schema).find(*decisions.idColumn)) {
        // The minimum count accepts a household's ID, and several spellings of one name.
        constexpr std::size_t minPersonCount = 5;
        const IdSharing sharing(table.schema, sample, column, profiler.nameAnalyzer());
        if (sharing.isSuspect() &&
            sharing.isSharedByPeople(profiler.profile({table.table.name, table.schema, sample, decisions.language}),
                                     minPersonCount))
            return makeDecisionError(
                ErrorCode::MaskSharedId,
                MessageTemplate::tr("The ID column %1 does not distinguish people: different people have the same "
                                    "value, so %2 would treat them as one person."),
                quoteName(table.schema[column].name), keyed->algorithm);
    }
    return {};
}

} // namespace mw
