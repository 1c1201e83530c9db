#include "core/execution/column_decisions.h"

#include "core/connectors/json/json_schema_inferrer.h"
#include "core/execution/column_review.h"
#include "core/execution/full_scan.h"
#include "core/execution/id_column_check.h"
#include "core/plan/column_rules.h"
#include "core/plan/constraints.h"
#include "core/plan/placeholder_dates.h"
#include "core/plan/preflight.h"
#include "core/text/edit_distance.h"

#include <ranges>

namespace mw {
namespace {

using Action = Decision::Action;

/// Applies the job's column options to `decisions`. An option may name a column that this table lacks.
Status applyColumnOptions(const JobSpec& job, const Schema& schema, std::vector<Decision>& decisions) {
    const ColumnFinder finder(schema);
    for (const std::string& name : job.mask().keptColumns) {
        for (const std::size_t column : finder.find(name)) {
            if (decisions[column].masks())
                return makeUsageError(ErrorCode::FieldConflict,
                                      MessageTemplate::tr("The column %1 is both kept and assigned %2."),
                                      quoteName(name), decisions[column].algorithm);
            decisions[column] = {Action::KeepAnyway};
        }
    }
    for (const auto& [name, pattern] : job.mask().dateFormats) {
        for (const std::size_t column : finder.find(name))
            decisions[column].dateFormat = pattern;
    }
    for (Decision& decision : decisions) {
        if (job.mask().keepUnassigned && !decision.isDecided())
            decision = {Action::KeepAnyway};
    }
    return {};
}

/// Applies each assigned field to every spelling of that JSON member, and to its nested members.
void assignMemberVariants(const ColumnRules& columnRules, const Schema& schema, std::vector<Decision>& decisions) {
    std::map<std::string, const Decision*> assigned;
    for (const ColumnRule& rule : columnRules)
        assigned.emplace(normalizeName(rule.name), &rule.decision);
    for (const auto& [column, decision] : std::views::zip(schema, decisions)) {
        std::vector<std::string_view> paths = jsonl::getAncestorPaths(column.name);
        paths.emplace_back(column.name);
        for (const std::string_view path : paths | std::views::reverse) {
            if (const auto found = assigned.find(normalizeName(path)); found != assigned.end() && !decision.isDecided())
                decision = *found->second;
        }
    }
}

/// An assigned field that `job.source.buffer` lacks counts as null, unless an unassigned field has nearly the same
/// name.
Status checkAbsentFieldsAreNotMisspelled(const JobSpec& job, const Batch& sample, const PreparedTable& prepared) {
    const std::vector<Decision>& decisions = prepared.decisions.columns;
    for (std::size_t assigned = 0; assigned < decisions.size(); ++assigned) {
        if (!decisions[assigned].masks() || std::ranges::any_of(sample.originalCells(assigned), &Cell::hasValue))
            continue;
        const std::string& name = prepared.schema[assigned].name;
        for (const auto& [column, decision] : std::views::zip(prepared.schema, decisions)) {
            if (!decision.isDecided() && isLikelyMisspelling(normalizeName(name), normalizeName(column.name)) &&
                !job.source.buffer->contains('"' + name + '"'))
                return makeError(ErrorCode::FieldMissing,
                                 MessageTemplate::tr("The table has no column %1. The nearest are %2."),
                                 quoteName(name), quoteName(column.name));
        }
    }
    return {};
}

Status resolveDateFormats(const JobSpec& job, const SampledTable& sampled, PreparedTable& prepared) {
    for (std::size_t column = 0; column < prepared.schema.size(); ++column) {
        Decision& decision = prepared.decisions.columns[column];
        const std::span<const Cell> cells = sampled.sample.rows.originalCells(column);
        if (!job.plan.catalog.getTraits(decision.algorithm).usesDateFormat)
            decision.dateFormat.clear();
        else if (decision.dateFormat.empty())
            decision.dateFormat = resolveDateFormat(
                detectDateFormat(cells), sampled.reader->canReopen() && job.source.extent == SourceExtent::Whole);
        else if (const auto violation = validateDateFormat(decision.dateFormat, cells))
            return makeColumnError(ErrorKind::NeedsDecision, prepared.schema[column].name, decision.algorithm,
                                   *violation);
    }
    return {};
}

/// Fails if a result depends on other rows: for example, the gender code "M" means female if the column also has "H".
Status checkRowIndependence(const JobSpec& job, const PreparedTable& prepared) {
    const TableDecisions& decisions = prepared.decisions;
    if (decisions.codes.empty())
        return {};
    for (const auto& [column, decision, context] : std::views::zip(
             prepared.schema, decisions.columns, decisions.buildContexts(job.plan.catalog, prepared.schema))) {
        if (job.plan.catalog.getTraits(decision.algorithm).usesCodes || (context && context->isCodeMFemale))
            return makeColumnError(
                ErrorKind::NeedsDecision, column.name, decision.algorithm,
                {ErrorCode::MaskNoCodes,
                 MessageTemplate::tr(
                     "The algorithm needs the distinct codes of the whole column, but the source is a partition.")});
    }
    return {};
}

void decideRestoreColumns(const RestoreRequest& request, PreparedTable& prepared) {
    prepared.decisions.columns.assign(prepared.schema.size(), {Action::KeepAnyway});
    const ColumnFinder finder(prepared.schema);
    std::set<std::size_t> columns;
    for (const std::string& name : request.columns) {
        const std::vector<std::size_t> found = finder.find(name);
        columns.insert(found.begin(), found.end());
    }
    prepared.tokenColumns.assign(columns.begin(), columns.end());
}

/// A generated column contains the original values of its inputs, so it is never copied if an input is masked. Its own
/// algorithm applies only if the destination cannot compute it.
void decideGeneratedColumns(const TableMetadata* destinationTable, const AlgorithmCatalog& catalog,
                            PreparedTable& prepared) {
    std::vector<Decision>& decisions = prepared.decisions.columns;
    for (std::size_t column = 0; column < decisions.size(); ++column) {
        const bool masks = decisions[column].masks();
        if (destinationTable != nullptr && destinationTable->columns[column].isGenerated) {
            if (!masks || (hasMaskedInput(destinationTable->columns, column, decisions) &&
                           !catalog.getTraits(decisions[column].algorithm).dropsColumn)) {
                decisions[column] = {Action::KeepAnyway};
                prepared.generatedColumns.insert(column);
            }
        } else if (!masks && hasMaskedInput(prepared.schema, column, decisions)) {
            decisions[column] = Decision::createMask(algorithm_name::null);
            prepared.notes.emplace_back(
                MessageTemplate::tr("%1 is emptied: it is generated from a masked column, and this "
                                    "destination cannot compute it again."),
                quoteName(prepared.schema[column].name));
        }
    }
}

Status decideMaskColumns(const SampledTable& sampled, const TableMetadata* destinationTable,
                         const PreparationContext& preparation, PreparedTable& prepared) {
    const JobSpec& job = preparation.job;
    const Profiler& profiler = preparation.profiler;
    TableDecisions& decisions = prepared.decisions;
    if (decisions.idColumn)
        MW_TRY(findColumnsByName(*decisions.idColumn, ColumnFinder(prepared.schema)));
    if (job.mask().assignment && ConnectorRegistry::getForTable(prepared.table, prepared.readOptions).hasMemberPaths())
        assignMemberVariants(*job.mask().assignment, prepared.schema, decisions.columns);
    MW_TRY(applyColumnOptions(job, prepared.schema, decisions.columns));
    if (job.source.allowsAbsentFields && job.source.buffer)
        MW_TRY(checkAbsentFieldsAreNotMisspelled(job, sampled.sample.rows, prepared));
    decideGeneratedColumns(destinationTable, job.plan.catalog, prepared);
    MW_TRY(reviewColumns(job, sampled, profiler, prepared));
    MW_TRY(resolveDateFormats(job, sampled, prepared));
    decisions.collectCodes(job.plan.catalog, prepared.schema, sampled.sample.rows);
    if (job.source.extent == SourceExtent::Partition)
        MW_TRY(checkRowIndependence(job, prepared));
    else
        decisions.placeholderDates =
            findPlaceholderDates(decisions, job.plan.catalog, prepared.schema, sampled.sample.rows);
    MW_TRY(checkIdColumn(prepared, sampled.sample.rows, job.plan.catalog, profiler));
    for (std::size_t column = 0; column < prepared.schema.size(); ++column) {
        const AlgorithmTraits& traits = job.plan.catalog.getTraits(decisions.columns[column].algorithm);
        prepared.isColumnDropped[column] = traits.dropsColumn;
        if (traits.isReversible && job.vaultPath.empty())
            return makeColumnError(
                ErrorKind::Usage, prepared.schema[column].name, decisions.columns[column].algorithm,
                {ErrorCode::VaultRequired,
                 MessageTemplate::tr("Tokenization requires a vault to store the original values.")});
        if (traits.isReversible)
            prepared.tokenColumns.push_back(column);
    }
    if (std::ranges::count(prepared.isColumnDropped, false) == 0)
        return makeError(ErrorCode::JobEmpty,
                         MessageTemplate::tr("Every column is dropped, so there is nothing to write."));
    prepared.selectRows = MW_TRY(preparation.selector.prepareTable(
        {prepared.table, prepared.schema, decisions, sampled.sample.rows, job.plan.catalog, profiler},
        preparation.progress));
    return {};
}

} // namespace

Status decideColumns(const TablePlan& tablePlan, const SampledTable& sampled, const TableMetadata* destinationTable,
                     const PreparationContext& preparation, PreparedTable& prepared) {
    const JobSpec& job = preparation.job;
    TableDecisions& decisions = prepared.decisions;
    decisions.columns = MW_TRY(resolveColumnRules(tablePlan.columns, prepared.schema));
    decisions.idColumn = tablePlan.idColumn;
    decisions.entity = tablePlan.entity;
    prepared.identifierKinds.resize(prepared.schema.size());
    decisions.language = job.source.language.value_or(tablePlan.language.value_or(Language::English));
    decisions.rules = job.plan.detection;
    if (job.entities() != nullptr) {
        decisions.columns.assign(prepared.schema.size(), {Action::KeepAnyway});
        prepared.entities =
            MW_TRY(EntityColumns::create(*job.entities(), prepared.schema, decisions.language, decisions.rules));
        return {};
    }
    if (job.restore() != nullptr) {
        decideRestoreColumns(*job.restore(), prepared);
        return {};
    }
    return decideMaskColumns(sampled, destinationTable, preparation, prepared);
}

} // namespace mw
