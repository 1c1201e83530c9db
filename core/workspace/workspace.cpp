#include "core/workspace/workspace.h"

#include "core/analysis/plan_builder.h"
#include "core/connectors/sql/login.h"
#include "core/workspace/corrections.h"

#include <filesystem>
#include <ranges>

namespace mw {
namespace {

void markStale(WorkspaceTable& table) {
    table.isStale = true;
    table.scanError.reset();
    table.independentScan.reset();
    if (table.scan)
        table.scan->pages.clear();
}

/// Returns the key that identifies `table` when its source is opened again.
std::string getTableIdentity(const TableRef& table, const WorkspaceSource& source, const Dataset& sourceCatalog) {
    if (table.metadata || (sourceCatalog.hasDirectory && source.redactedLocations.size() == 1))
        return table.relativePath;
    return source.redactedLocations.size() == 1 ? "" : table.location;
}

/// Returns the sources in which `edit` changes a column of a foreign key. No other column affects the key roles.
std::vector<SourceId> findSourcesWithChangedKeys(const Workspace& workspace, const Edit& edit) {
    std::map<SourceId, std::map<std::string_view, std::set<std::string>>> changedColumns;
    for (const Edit::ColumnChange& change : edit.columns) {
        const WorkspaceTable& table = workspace.table(change.table);
        changedColumns[table.source][table.ref.name].insert(normalizeName(change.column));
    }
    std::vector<SourceId> sources;
    for (const auto& [source, columnsByTable] : changedColumns) {
        const auto isChanged = [&](const std::string& table, const std::vector<std::string>& columns) {
            const auto found = columnsByTable.find(table);
            return found != columnsByTable.end() && std::ranges::any_of(columns, [&](const std::string& column) {
                       return found->second.contains(normalizeName(column));
                   });
        };
        if (std::ranges::any_of(workspace.getForeignKeys(source), [&](const ForeignKey& key) {
                return isChanged(key.table, key.columns) || isChanged(key.parentTable, key.parentColumns);
            }))
            sources.push_back(source);
    }
    return sources;
}

} // namespace

std::string WorkspaceSource::title() const {
    if (redactedLocations.size() > 1)
        return Message(MessageTemplate::tr("%1 files"), redactedLocations.size()).render();
    const std::filesystem::path path(redactedLocations[0]);
    std::string name = (path.has_filename() ? path : path.parent_path()).filename();
    if (db::isServer(redactedLocations[0]))
        name = db::ServerLocation::parse(redactedLocations[0]).title();
    return selection.query.empty() ? name : Message(MessageTemplate::tr("Query on %1"), name).render();
}

SourceId Workspace::findOrAddSource(const std::vector<std::string>& locations, const TableSelection& selection) {
    const std::vector redactedLocations(std::from_range, locations | std::views::transform(db::removeLogin));
    const auto found = std::ranges::find_if(sources_, [&](const WorkspaceSource& source) {
        return std::ranges::equal(source.redactedLocations, redactedLocations, {}, db::removeLogin) &&
               source.selection.query == selection.query;
    });
    if (found != sources_.end()) {
        found->settings.isRemoved = false;
        return found - sources_.begin();
    }
    std::string provider =
        db::isServer(redactedLocations[0]) ? db::ServerLocation::parse(redactedLocations[0]).host : "";
    if (provider.empty())
        provider =
            (db::isServer(redactedLocations[0]) ? MessageTemplate::tr("Databases") : MessageTemplate::tr("Files"))
                .translated();
    sources_.push_back({++lastStorageId_, redactedLocations, selection, {provider, {.piiDetectionEnabled = true}}});
    return sources_.size() - 1;
}

SourceId Workspace::addOrUpdateSource(const std::vector<std::string>& locations, const TableSelection& selection,
                                      const Dataset& sourceCatalog, std::optional<SourceId> relocatedSource) {
    const SourceId id = relocatedSource ? *relocatedSource : findOrAddSource(locations, selection);
    WorkspaceSource& source = sources_[id];
    source.redactedLocations.assign_range(locations | std::views::transform(db::removeLogin));
    source.locations = locations;
    source.selection = selection;
    std::map<std::string, TableId> unmatchedTables;
    for (const TableId table : std::exchange(source.tables, {}))
        unmatchedTables[getTableIdentity(tables_[table].ref, source, sourceCatalog)] = table;
    for (const TableRef& ref : sourceCatalog.tables) {
        if (const auto known = unmatchedTables.extract(getTableIdentity(ref, source, sourceCatalog))) {
            source.tables.push_back(known.mapped());
        } else {
            source.tables.push_back(tables_.size());
            tables_.push_back({.source = id, .storageId = ++lastStorageId_});
        }
        WorkspaceTable& table = tables_[source.tables.back()];
        table.ref = ref;
        table.isMissing = table.settings.isDiscarded = false;
        markStale(table);
    }
    for (const TableId missingId : unmatchedTables | std::views::values) {
        WorkspaceTable& table = tables_[missingId];
        table.isMissing = true;
        table.settings.isDiscarded |= table.settings == TableSettings() &&
                                      std::ranges::all_of(table.records | std::views::values, &ColumnRecord::isEmpty);
        table.ref.database.reset();
        markStale(table);
        source.tables.push_back(missingId);
    }
    unsaved_.sources.insert(id);
    invalidateAnalysis(id);
    updateKeyRoles(id);
    return id;
}

void Workspace::markDrift(TableId id, const TableScan& next) {
    WorkspaceTable& table = tables_[id];
    if (!table.scan)
        return;
    std::map<std::string_view, int> presenceMasks;
    for (const Column& column : table.scan->schema)
        presenceMasks[column.name] |= 1;
    for (const Column& column : next.schema)
        presenceMasks[column.name] |= 2;
    for (const auto& [name, presenceMask] : presenceMasks) {
        if (presenceMask != 3) {
            table.records[std::string(name)].hasDrifted = true;
            unsaved_.records.emplace(id, name);
        }
    }
}

void Workspace::applyTableCorrections(TableId id) {
    applyCorrections(tables_[id], detectionRules_, catalog_, getDetectionSettings(id).dataLanguage());
}

void Workspace::setScan(TableId id, Result<TableScan> scan) {
    WorkspaceTable& table = tables_[id];
    if (!table.isExcluded())
        invalidateAnalysis(table.source);
    if (!scan) {
        table.scanError = std::move(scan.error());
        return;
    }
    markDrift(id, *scan);
    table.independentScan = scan->scannedRowCount || !scan->isScanned ? std::make_shared<TableScan>(*scan) : nullptr;
    table.scan = std::move(*scan);
    table.uncorrectedScans.clear();
    table.scannedAt = AuditInfo::now().timestamp;
    table.isStale = false;
    unsaved_.scans.insert(id);
    applyTableCorrections(id);
    const auto involvesTable = [&](const ForeignKey& foreignKey) {
        return foreignKey.table == table.ref.name || foreignKey.parentTable == table.ref.name;
    };
    if ((table.ref.metadata || !sources_[table.source].settings.foreignKeys.empty()) &&
        std::ranges::any_of(getForeignKeys(table.source), involvesTable))
        updateKeyRoles(table.source);
}

void Workspace::applySettings(Edit& edit) {
    const auto getScanSettings = [this](TableId id) {
        return std::pair(getDetectionSettings(id).isEnabled(), getDetectionSettings(id).dataLanguage());
    };
    const std::vector before(std::from_range,
                             std::views::iota(0UZ, tables_.size()) | std::views::transform(getScanSettings));
    for (auto& [id, settings] : edit.tables) {
        WorkspaceTable& table = tables_[id];
        std::swap(table.settings, settings);
        if (table.settings.readOptions != settings.readOptions || table.settings.isSkipped != settings.isSkipped ||
            table.settings.hasImportedLinks != settings.hasImportedLinks)
            invalidateAnalysis(table.source);
        // Other read options may yield different columns.
        if (table.settings.readOptions != settings.readOptions) {
            table.scan.reset();
            table.uncorrectedScans.clear();
            markStale(table);
        }
        unsaved_.tables.insert(id);
    }
    for (auto& [id, settings] : edit.sources) {
        std::swap(sources_[id].settings, settings);
        if (sources_[id].settings.foreignKeys != settings.foreignKeys ||
            sources_[id].settings.removedForeignKeys != settings.removedForeignKeys)
            invalidateAnalysis(id);
        unsaved_.sources.insert(id);
    }
    const bool hasRulesChanged = edit.detectionRules && *edit.detectionRules != detectionRules_;
    if (edit.detectionRules)
        std::swap(detectionRules_, *edit.detectionRules);
    for (TableId id = 0; id < tables_.size(); ++id) {
        if (hasRulesChanged || getScanSettings(id) != before[id]) {
            markStale(tables_[id]);
            invalidateAnalysis(tables_[id].source);
        }
    }
}

Edit Workspace::applyEdit(Edit edit) {
    if (edit.catalog)
        std::swap(catalog_, *edit.catalog);
    if (edit.target)
        std::swap(target_, *edit.target);
    if (edit.customers)
        std::swap(customers_, *edit.customers);
    unsaved_.rules |= edit.catalog || edit.target || edit.detectionRules;
    unsaved_.customers |= edit.customers.has_value();
    applySettings(edit);

    std::set<TableId> corrected;
    std::set<SourceId> affectedSources(std::from_range, edit.sources | std::views::keys);
    for (Edit::ColumnChange& change : edit.columns) {
        ColumnRecord& record = tables_[change.table].records[change.column];
        std::swap(record, change.record);
        if (record.correction != change.record.correction)
            corrected.insert(change.table);
        unsaved_.records.emplace(change.table, change.column);
    }
    affectedSources.insert_range(findSourcesWithChangedKeys(*this, edit));
    std::ranges::reverse(edit.columns);
    for (const TableId id : corrected) {
        applyTableCorrections(id);
        invalidateAnalysis(tables_[id].source);
        affectedSources.insert(tables_[id].source);
    }
    for (const TableId id : edit.tables | std::views::keys)
        affectedSources.insert(tables_[id].source);
    for (SourceId id = 0; id < sources_.size(); ++id) {
        if (edit.catalog || edit.target || affectedSources.contains(id))
            updateKeyRoles(id);
    }
    return edit;
}

void Workspace::setJob(std::size_t index, JobRecord record) {
    jobs_.resize(std::max(jobs_.size(), index + 1));
    jobs_[index] = std::move(record);
    unsaved_.jobs.insert(index);
}

void Workspace::markAllUnsaved() {
    unsaved_ = {.replacesAll = true, .rules = true, .customers = true};
    unsaved_.sources.insert_range(std::views::iota(0UZ, sources_.size()));
    unsaved_.jobs.insert_range(std::views::iota(0UZ, jobs_.size()));
}

std::map<std::string, std::vector<SourceId>> Workspace::groupSourcesByProvider() const {
    std::map<std::string, std::vector<SourceId>> sourcesByProvider;
    for (const auto& [id, source] : std::views::enumerate(sources_)) {
        if (!source.settings.isRemoved)
            sourcesByProvider[source.settings.provider].push_back(id);
    }
    return sourcesByProvider;
}

std::vector<TableId> Workspace::getTableIds(SourceId source) const {
    std::vector<TableId> ids = sources_[source].tables;
    std::erase_if(ids, [this](TableId id) { return tables_[id].isDiscarded(); });
    return ids;
}

bool Workspace::needsScan(TableId id) const {
    const WorkspaceTable& table = tables_[id];
    const WorkspaceSource& source = sources_[table.source];
    return !source.locations.empty() && !source.settings.isRemoved && !table.isMissing && !table.scanError &&
           (!table.scan || table.isStale || (table.scan->isScanned && !table.scan->scannedRowCount));
}

TableDecisions Workspace::getDecisions(TableId id) const {
    const WorkspaceTable& table = tables_[id];
    TableDecisions decisions{.idColumn = table.getIdColumn(),
                             .language = getDetectionSettings(id).dataLanguage(),
                             .rules = detectionRules_,
                             .entity = table.getEntity()};
    for (std::size_t column = 0; column < table.columnCount(); ++column)
        decisions.columns.push_back(
            PlanBuilder::resolveDecision(table.getColumnScan(column), table.getDecision(column), catalog_));
    return decisions;
}

Decision Workspace::getProposedDecision(TableId id, std::size_t column) const {
    const WorkspaceTable& table = tables_[id];
    const Decision& inherited = table.getKeyRole(column).proposedDecision;
    return PlanBuilder::resolveDecision(table.getColumnScan(column),
                                        inherited.masks() ? inherited : table.getDecision(column), catalog_, target_);
}

TableDecisions Workspace::getProposedDecisions(TableId id) const {
    TableDecisions decisions = getDecisions(id);
    for (std::size_t column = 0; column < decisions.columns.size(); ++column)
        decisions.columns[column] = getProposedDecision(id, column);
    return decisions;
}

TablePlan Workspace::makeTablePlan(TableId id) const {
    const WorkspaceTable& table = tables_[id];
    return {.name = table.ref.name,
            .language = getDetectionSettings(id).dataLanguage(),
            .idColumn = table.getIdColumn(),
            .readOptions = table.settings.readOptions,
            .customerPath = table.settings.customerPath,
            .entity = table.getEntity()};
}

std::size_t Workspace::countUndecidedColumns(SourceId source) const {
    std::size_t count = 0;
    for (const TableId id : sources_[source].tables)
        count += tables_[id].undecidedCount();
    return count;
}

TableScanRequest Workspace::makeScanRequest(TableId id) const {
    const DetectionSettings settings = getDetectionSettings(id);
    return {tables_[id].ref, tables_[id].settings.readOptions, settings.dataLanguage(), settings.isEnabled()};
}

Result<Plan> Workspace::buildPlan(SourceId source, bool usesSuggestions) const {
    const SourceSettings& settings = sources_[source].settings;
    PlanBuilder builder(
        Plan{catalog_, detectionRules_, target_, {}, getUndeclaredForeignKeys(source), settings.customerTable});
    for (const TableId id : sources_[source].tables) {
        const WorkspaceTable& table = tables_[id];
        if (table.isMissing)
            continue;
        if (table.settings.isSkipped) {
            MW_TRY(builder.addSkippedTable(table.ref.name));
            continue;
        }
        if (table.scanError)
            return addErrorContext(table.ref.label(), Result<Plan>(Failure(*table.scanError)));
        if (!table.hasCurrentScan())
            return makeError(ErrorCode::WorkspaceUnscanned,
                             MessageTemplate::tr("%1 is still being scanned. Try again in a moment."), table.ref.name);
        std::vector<Decision> decisions = (usesSuggestions ? getProposedDecisions(id) : getDecisions(id)).columns;
        const bool isClassified = table.scan && table.scan->isScanned;
        // A job classifies a kept column again only if the scan found it non-personal, and the user did not correct
        // that.
        for (std::size_t column = 0; column < decisions.size(); ++column) {
            if (decisions[column].action == Decision::Action::Keep &&
                (!isClassified || table.getRecord(column).correction || table.getRecord(column).wasPersonalAtDecision))
                decisions[column] = Decision::createReviewedKeep();
        }
        MW_TRY(builder.addTable(makeTablePlan(id), table.schema(), decisions));
    }
    MW_TRY(checkAnalyzed(source));
    return std::move(builder).build();
}

} // namespace mw
