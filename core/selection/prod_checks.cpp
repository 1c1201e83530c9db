#include "core/selection/prod_checks.h"

#include "core/detection/profiler.h"
#include "core/plan/column_error.h"
#include "core/plan/column_settings.h"
#include "core/plan/key_propagation.h"
#include "core/text/ascii.h"

#include <ranges>

namespace mw {
namespace {

bool masksAnyColumn(const TablePlan& plan, const std::vector<std::string>& columns = {}) {
    return std::ranges::any_of(plan.columns, [&](const ColumnRule& rule) {
        return rule.decision.masks() && (columns.empty() || findNameIndex(columns, rule.name));
    });
}

/// Infers uniqueness from the name and the `sample` of a column without declared keys. Dates and postal codes are
/// excluded, because they are distinct only by chance.
bool isLikelyUnique(const Column& column, std::span<const Cell> sample, const AlgorithmDefinition& algorithm) {
    constexpr std::size_t minValueCount = 3;
    const std::vector<std::string> words = NameAnalyzer::splitWords(column.name);
    if (!words.empty() && (isInWordList(words.back(), "id key uuid guid") || words.front() == "id"))
        return true;
    return algorithm.traits.isOneToOne && !algorithm.traits.usesDateFormat && !algorithm.traits.masksSharedValues &&
           areDistinct(sample, minValueCount);
}

} // namespace

Status checkCustomerPaths(const CustomerPaths& paths, std::span<const PlannedTable> tables,
                          std::span<const ForeignKey> foreignKeys) {
    std::vector<Message> problems;
    for (const PlannedTable& table : tables) {
        if (const auto& problem = paths.getRoute(table.ref.name).error; problem && masksAnyColumn(table.plan))
            problems.push_back(problem->message);
    }
    if (!problems.empty())
        return Failure({ErrorKind::NeedsDecision,
                        {ErrorCode::ProdPath, MessageTemplate::tr("PROD cannot determine which rows to mask:")},
                        std::move(problems)});
    // A key and a foreign key to it stay consistent only if that foreign key is what selects the row.
    const ForeignKeyGraph graph = buildForeignKeyGraph(tables, foreignKeys);
    for (const auto& [foreignKey, child, parent] : graph.edges()) {
        if (!masksAnyColumn(tables[parent].plan, foreignKey.parentColumns))
            continue;
        if (const std::vector<ForeignKey>& followedKeys = paths.getRoute(graph.tableNames()[child]).selectedKeys;
            followedKeys.size() != 1 || followedKeys[0].columns != foreignKey.columns)
            return makeDecisionError(
                ErrorCode::ProdLinkedKey,
                MessageTemplate::tr("In PROD, %1 of %2 must be kept: rows of %3 that do not change may refer to it."),
                quoteName(CustomerPaths::formatKeyName({.columns = foreignKey.parentColumns})),
                quoteName(foreignKey.parentTable), quoteName(foreignKey.table));
    }
    return {};
}

Status checkIdIsNotPersonal(const DecidedTable& table, std::size_t idColumn) {
    std::vector<bool> needsProfile(table.schema.size());
    needsProfile[idColumn] = true;
    const Finding finding = table.profiler.profile(
        {table.ref.name, table.schema, table.sample, table.decisions.language}, needsProfile)[idColumn];
    if (!finding.isPersonal())
        return {};
    return makeDecisionError(
        ErrorCode::ProdPersonalId,
        MessageTemplate::tr("The ID column %1 is itself personal (%2): the list names people, and unless the "
                            "column is masked, so do their masked rows."),
        quoteName(table.schema[idColumn].name), finding.label);
}

Result<std::vector<std::size_t>> findCollisionProneColumns(const DecidedTable& table,
                                                           std::optional<std::size_t> idColumn) {
    const std::vector<Decision>& decisions = table.decisions.columns;
    std::vector<std::size_t> columns;
    const TableMetadata* declared = table.ref.metadata && table.ref.metadata->kind == TableMetadata::Kind::Table
                                        ? table.ref.metadata.get()
                                        : nullptr;
    for (std::size_t column = 0; column < decisions.size(); ++column) {
        if (!decisions[column].masks())
            continue;
        const AlgorithmDefinition& algorithm =
            table.catalog.resolve(*MW_TRY(table.catalog.find(decisions[column].algorithm)));
        const auto reject = [&](ErrorCode code, MessageTemplate reason) {
            return makeColumnError(ErrorKind::NeedsDecision, table.schema[column].name, decisions[column].algorithm,
                                   {code, reason});
        };
        if (algorithm.traits.dropsColumn)
            return reject(ErrorCode::ProdDrop,
                          MessageTemplate::tr(
                              "In PROD, a column cannot be dropped, because other customers' rows must not change."));
        if (algorithm.traits.isDistinguishableFromInput)
            continue;
        if (column == idColumn)
            return reject(ErrorCode::ProdKey,
                          MessageTemplate::tr("In PROD, a masked ID could equal the ID of a row that is not masked."));
        if (declared != nullptr ? declared->isSingleColumnKey(table.schema[column].name)
                                : isLikelyUnique(table.schema[column], table.sample.originalCells(column), algorithm))
            columns.push_back(column);
    }
    return columns;
}

Status checkNoHiddenRows(const Schema& schema, std::span<const Decision> decisions, const Batch& batch) {
    for (std::size_t row = 0; row < batch.rowCount; ++row) {
        if (row + 1 < batch.rowCount && batch.lineNumbers[row + 1] == batch.lineNumbers[row] + 1)
            continue;
        for (std::size_t column = 0; column < schema.size(); ++column) {
            if (batch.originalCells(column)[row].containsMergedRows &&
                decisions[column].action != Decision::Action::KeepAnyway)
                return makeDecisionError(
                    ErrorCode::ProdJoinedRows,
                    MessageTemplate::tr("On line %1, stray quotes appear to have merged several rows into the column "
                                        "%2, so their customers cannot be determined."),
                    batch.lineNumbers[row], quoteName(schema[column].name));
        }
    }
    return {};
}

} // namespace mw
