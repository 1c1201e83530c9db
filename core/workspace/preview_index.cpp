#include "core/workspace/preview_index.h"

#include "core/execution/identifier_search.h"
#include "core/execution/job_tables.h"
#include "core/plan/column_rules.h"
#include "core/plan/placeholder_dates.h"

#include <boost/container_hash/hash.hpp>

#include <ranges>

namespace mw {
namespace {

bool hasForeignKey(const Workspace& workspace, const WorkspaceTable& table) {
    return (table.ref.metadata && !table.ref.metadata->foreignKeys.empty()) ||
           (table.links && !table.links->foreignKeys.empty()) ||
           std::ranges::contains(workspace.sources()[table.source].settings.foreignKeys, table.ref.name,
                                 &ForeignKey::table);
}

/// Like `Workspace::getProposedDecision`, but without the copy that adds the defaults.
const Decision& selectProposedDecision(const WorkspaceTable& table, std::size_t column, TargetPlatform target) {
    if (const Decision& inherited = table.getKeyRole(column).proposedDecision; inherited.masks())
        return inherited;
    const Decision& decision = table.getDecision(column);
    return decision.isDecided() ? decision : table.getColumnScan(column).suggestion(target);
}

/// Classifies the masked columns of `table` from its sample, and collects its codes and placeholder dates, as a job
/// does.
Status sampleMaskedColumns(SearchedTable& table, const TableScan& scan, const AlgorithmCatalog& catalog,
                           const Progress& progress) {
    if (std::ranges::none_of(table.decisions.columns, &Decision::masks))
        return {};
    const auto reader = MW_TRY(createTableReader(table.ref, table.readOptions, &progress));
    if (!std::ranges::equal(table.schema, reader->schema(), {}, &Column::name, &Column::name))
        return makeError(ErrorCode::InputChanged, MessageTemplate::tr("The file changed while it was being read."));
    const TableSample sample = MW_TRY(reader->sample());
    table.decisions.collectCodes(catalog, table.schema, sample.rows);
    table.decisions.placeholderDates = findPlaceholderDates(table.decisions, catalog, table.schema, sample.rows);
    for (std::size_t column = 0; column < table.schema.size(); ++column) {
        if (const Decision& decision = table.decisions.columns[column]; decision.masks())
            table.identifierKinds[column] = classifyIdentifierColumn(
                scan.columns[column].finding, catalog.getTraits(decision.algorithm), sample.rows.originalCells(column));
    }
    return {};
}

/// Returns an empty step, which selects all rows, outside PROD and if PROD cannot select any: the preview reports that.
BatchStep createSelectionStep(const PreviewContext& masking, const TableRef& table, const Progress& progress) {
    if (!masking.scope.isProd())
        return {};
    Result<CustomerMatcher> matcher = masking.createCustomerMatcher(table, progress);
    if (!matcher)
        return {};
    return [shared = std::make_shared<CustomerMatcher>(std::move(*matcher))](Batch& batch) -> Result<OrderedStep> {
        if (!shared->selectRows(batch))
            batch.selectedRows.assign(batch.rowCount, false);
        return OrderedStep();
    };
}

} // namespace

void PreviewIndex::applyTo(PreviewContext& masking, TableId id) const {
    if (const auto found = tables.find(id); found != tables.end()) {
        masking.known = found->second.known;
        masking.decisions.entity = found->second.entity;
    }
}

bool dependsOnIndex(const Workspace& workspace, TableId id, const Decision& decision) {
    const WorkspaceTable& table = workspace.table(id);
    if (!decision.masks() || table.isExcluded())
        return false;
    const AlgorithmTraits& traits = workspace.catalog().getTraits(decision.algorithm);
    return traits.readsFreeText || decision.settings.contains("sameAs") ||
           (traits.readsId && table.getIdColumn() && hasForeignKey(workspace, table));
}

std::size_t hashIndexInputs(const Workspace& workspace, SourceId source) {
    std::size_t hash = workspace.sources()[source].analysisRevision;
    const auto add = [&hash](const auto&... values) { (boost::hash_combine(hash, values), ...); };
    const CustomerSettings& customers = workspace.customers();
    const bool isProd = customers.environment == Environment::Prod;
    if (isProd)
        add(&customers.list(), customers.nearIds, workspace.sources()[source].settings.customerTable);
    for (const TableId id : workspace.sources()[source].tables) {
        const WorkspaceTable& table = workspace.table(id);
        if (table.isExcluded())
            continue;
        add(table.getIdColumn(), table.getEntity(), isProd ? table.settings.customerPath : std::nullopt);
        for (std::size_t column = 0; column < table.columnCount(); ++column) {
            const Decision& decision = selectProposedDecision(table, column, workspace.target());
            if (decision.masks() && !workspace.catalog().getTraits(decision.algorithm).readsFreeText)
                add(id, column, decision.algorithm, decision.dateFormat, decision.settings);
        }
    }
    return hash;
}

PreviewIndexTask::PreviewIndexTask(const Workspace& workspace, SourceId source,
                                   const std::shared_ptr<MaskerCache>& maskerCache,
                                   const Result<std::shared_ptr<LinkedCustomerRows>>& customerRows)
    : foreignKeys_(workspace.getForeignKeys(source)),
      allowList_(workspace.detectionRules().allowList),
      maskerCache_(maskerCache) {
    const MaskingScope scope = workspace.customers().scope();
    for (const TableId id : workspace.sources()[source].tables) {
        const WorkspaceTable& table = workspace.table(id);
        if (!table.isExcluded() && !table.scanError && table.independentScan)
            tables_.emplace_back(
                id, table.ref, workspace.makeTablePlan(id),
                PreviewContext{table.schema(), workspace.getProposedDecisions(id), maskerCache, scope, customerRows},
                table.independentScan);
    }
}

/// Returns the entities that a job would use, by table name. Empty if it would not start.
std::map<std::string, std::string> PreviewIndexTask::resolveEntities() const {
    JobSpec job{.plan = {.catalog = maskerCache_->catalog(), .foreignKeys = foreignKeys_}};
    Dataset dataset;
    for (const Table& table : tables_) {
        job.plan.tables.emplace_back(table.plan).columns =
            buildColumnRules(table.masking.schema, table.masking.decisions.columns);
        dataset.tables.push_back(table.ref);
    }
    std::vector<Message> notes;
    const auto selector = createRowSelector({}, notes);
    std::map<std::string, std::string> entities;
    if (foreignKeys_.empty() || !selector)
        return entities;
    for (const PlannedTable& table : JobTables::create(job, dataset, **selector, notes).value_or(JobTables()).tables)
        entities[table.ref.name] = table.plan.entity;
    return entities;
}

Result<std::shared_ptr<const PreviewIndex>> PreviewIndexTask::run(Progress& progress) const {
    const std::map<std::string, std::string> entities = resolveEntities();
    std::vector<SearchedTable> searchedTables;
    for (const Table& table : tables_) {
        if (progress.isCancelled())
            return makeCancelledError();
        const std::size_t columnCount = table.masking.schema.size();
        SearchedTable& searched =
            searchedTables.emplace_back(IdentifiedTable{table.ref.name, table.masking.schema, table.masking.decisions,
                                                        std::vector(columnCount, IdentifierKind::None)},
                                        table.ref, table.plan.readOptions, std::vector(columnCount, SearchMode::None),
                                        createSelectionStep(table.masking, table.ref, progress));
        if (entities.contains(table.ref.name))
            searched.decisions.entity = entities.at(table.ref.name);
        MW_TRY(addErrorContext(table.ref.label(), sampleMaskedColumns(searched, *table.independentScan,
                                                                      maskerCache_->catalog(), progress)));
    }
    IdentifierSearch search(std::move(searchedTables), foreignKeys_, allowList_, 0);
    MW_TRY(search.buildIndex(maskerCache_.get(), progress));
    auto index = std::make_shared<PreviewIndex>();
    for (std::size_t i = 0; i < tables_.size(); ++i)
        index->tables[tables_[i].id] = {search.getKnownIdentifiers(i), search.tables()[i].decisions.entity};
    return index;
}

} // namespace mw
