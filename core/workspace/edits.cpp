#include "core/workspace/edits.h"

#include "core/plan/assignment.h"
#include "core/plan/column_rules.h"

#include <nlohmann/json.hpp>

namespace mw {
namespace {

void addDecisionChanges(Edit& edit, const Workspace& workspace, TableId id, const ColumnRules& columnRules) {
    const WorkspaceTable& table = workspace.table(id);
    // Among columns with the same name, a personal one takes precedence.
    std::unordered_map<std::string_view, std::size_t> columns;
    for (std::size_t column = 0; column < table.columnCount(); ++column) {
        if (!columns.contains(table.getColumnName(column)) || table.getColumnScan(column).finding.isPersonal())
            columns[table.getColumnName(column)] = column;
    }
    const AuditInfo now = AuditInfo::now();
    for (const auto& [name, decision] : columnRules) {
        const AlgorithmTraits& traits =
            (edit.catalog ? *edit.catalog : workspace.catalog()).getTraits(decision.algorithm);
        const ColumnRecord old = table.records.contains(name) ? table.records.at(name) : ColumnRecord();
        ColumnRecord record{.decision = decision,
                            .auditInfo = now,
                            .note = old.note,
                            .correction = old.correction,
                            .wasPersonalAtDecision = true,
                            .lacksDateFormat = traits.usesDateFormat && decision.dateFormat.empty(),
                            .precedesAnalysis = workspace.isAnalysisPending(table.source)};
        bool hasChanged = false;
        if (const auto scannedColumn = columns.find(name); scannedColumn != columns.end()) {
            record.wasPersonalAtDecision = table.getColumnScan(scannedColumn->second).finding.isPersonal();
            record.typeAtDecision = table.getDeclaredType(scannedColumn->second);
            record.categoryAtDecision = table.getColumnScan(scannedColumn->second).sampleCategory;
            record.tagsAtDecision = table.getCategories(scannedColumn->second);
            hasChanged = table.getDrift(scannedColumn->second) == Drift::Changed;
        }
        if (old.decision != decision || hasChanged || (record.wasPersonalAtDecision && !old.wasPersonalAtDecision))
            edit.columns.emplace_back(id, name, std::move(record));
    }
}

Status addImportedRules(Edit& edit, const Workspace& workspace, TableId id, const ColumnRules& columnRules) {
    const WorkspaceTable& table = workspace.table(id);
    if (!table.scan)
        return makeError(ErrorCode::WorkspaceUnscanned, MessageTemplate::tr("%1 has not been read yet."),
                         table.ref.name);
    const std::vector<Decision> decisions =
        MW_TRY(addErrorContext(table.ref.name, resolveColumnRules(columnRules, table.scan->schema)));
    addDecisionChanges(edit, workspace, id, buildColumnRules(table.scan->schema, decisions));
    return {};
}

/// Merges the custom algorithms of both catalogs. `imported` takes precedence for a name that is in both.
Result<AlgorithmCatalog> mergeCatalogs(const AlgorithmCatalog& current, const AlgorithmCatalog& imported) {
    std::vector<AlgorithmDefinition> merged(imported.custom().begin(), imported.custom().end());
    for (const AlgorithmDefinition& definition : current.custom()) {
        if (std::ranges::count(imported.custom(), definition.name, &AlgorithmDefinition::name) == 0)
            merged.push_back(definition);
    }
    return AlgorithmCatalog::create(std::move(merged));
}

DetectionRules mergeDetectionRules(const DetectionRules& current, DetectionRules merged) {
    for (const CustomClassifier& category : current.categories) {
        if (std::ranges::count(merged.categories, category.name, &CustomClassifier::name) == 0)
            merged.categories.push_back(category);
    }
    for (const std::string& entry : current.allowList) {
        if (std::ranges::count(merged.allowList, entry) == 0)
            merged.allowList.push_back(entry);
    }
    return merged;
}

Status checkAlgorithmUnused(const Workspace& workspace, const std::string& algorithm) {
    std::vector<std::string> users;
    for (TableId id = 0; id < workspace.tableCount(); ++id) {
        const WorkspaceTable& table = workspace.table(id);
        for (const auto& [column, record] : table.records) {
            if (record.decision.algorithm == algorithm && workspace.containsTable(id))
                users.push_back(column);
        }
    }
    for (const CustomClassifier& category : workspace.detectionRules().categories) {
        if (category.algorithm == algorithm)
            users.push_back(category.name);
    }
    if (users.empty())
        return {};
    return makeError(ErrorCode::AlgorithmInUse, MessageTemplate::tr("%1 is still used by %2."), quoteName(algorithm),
                     formatQuotedList(users));
}

/// Returns the entity of the table whose ID column `column` of `table` references, or an empty string.
std::string findReferencedEntity(const Workspace& workspace, const WorkspaceTable& table, const std::string& column) {
    for (const ForeignKey& key : workspace.getForeignKeys(table.source)) {
        if (key.table != table.ref.name || key.columns != std::vector{column})
            continue;
        for (const TableId id : workspace.sources()[table.source].tables) {
            const WorkspaceTable& parent = workspace.table(id);
            if (parent.ref.name == key.parentTable && parent.getIdColumn() == key.parentColumns[0])
                return parent.getEntity();
        }
    }
    return {};
}

Result<Edit> importPlan(const Workspace& workspace, SourceId source, const Plan& plan) {
    Edit edit;
    edit.catalog = MW_TRY(mergeCatalogs(workspace.catalog(), plan.catalog));
    edit.target = plan.target;
    edit.detectionRules = mergeDetectionRules(workspace.detectionRules(), plan.detection);
    const std::vector<TableId> tables = workspace.getTableIds(source);
    std::map<std::string, std::string> names;
    for (const TableId id : tables) {
        const WorkspaceTable& table = workspace.table(id);
        const bool isOneOfMany = table.ref.metadata && tables.size() > 1;
        const TablePlan* planned = isOneOfMany ? plan.findTableByName(table.ref.name) : plan.findTable(table.ref.name);
        if (planned == nullptr || table.isMissing)
            continue;
        TableSettings& settings = edit.tables[id] = table.settings;
        settings.isSkipped = planned->mode != TablePlan::Mode::Copy;
        names[planned->name] = table.ref.name;
        if (settings.isSkipped)
            continue;
        settings.readOptions = planned->readOptions.withFallback(settings.readOptions);
        if (planned->language && planned->language != workspace.getDetectionSettings(id).dataLanguage())
            settings.detection.language = planned->language;
        settings.idColumn = planned->idColumn.value_or("");
        settings.entity = planned->entity;
        settings.hasImportedLinks = true;
        settings.customerPath = planned->customerPath;
        // Until the table has been read with the plan's read options, the plan's column names cannot be validated.
        if (settings.readOptions == table.settings.readOptions && (table.scan || table.scanError))
            MW_TRY(addImportedRules(edit, workspace, id, planned->columns));
        else
            addDecisionChanges(edit, workspace, id, planned->columns);
    }
    if (edit.tables.empty())
        return makeError(ErrorCode::PlanNoTable,
                         MessageTemplate::tr("The plan has no decisions for any table of this source."));
    SourceSettings& settings = edit.sources[source] = workspace.sources()[source].settings;
    if (!plan.customerTable.empty())
        settings.customerTable = plan.customerTable;
    for (const ForeignKey& foreignKey : plan.foreignKeys) {
        const ForeignKey mappedForeignKey{names[foreignKey.table], foreignKey.columns, names[foreignKey.parentTable],
                                          foreignKey.parentColumns};
        if (!mappedForeignKey.table.empty() && !mappedForeignKey.parentTable.empty() &&
            !std::ranges::contains(settings.foreignKeys, mappedForeignKey))
            settings.foreignKeys.push_back(mappedForeignKey);
    }
    return edit;
}

} // namespace

Edit decideColumnsWith(const Workspace& workspace, TableId table, std::span<const std::size_t> columns,
                       const std::function<Decision(std::size_t)>& decide) {
    const WorkspaceTable& workspaceTable = workspace.table(table);
    if (!workspaceTable.scan)
        return {};
    std::unordered_set<std::string_view> names;
    for (const std::size_t column : columns)
        names.insert(workspaceTable.getColumnName(column));
    std::vector<Decision> decisions(workspaceTable.columnCount());
    for (std::size_t column = 0; column < decisions.size(); ++column) {
        if (names.contains(workspaceTable.getColumnName(column)))
            decisions[column] = decide(column);
    }
    Edit edit;
    addDecisionChanges(edit, workspace, table, buildColumnRules(workspaceTable.schema(), decisions));
    return edit;
}

Edit acceptSuggestions(const Workspace& workspace, TableId table, std::span<const std::size_t> columns) {
    const WorkspaceTable& workspaceTable = workspace.table(table);
    std::vector<std::size_t> pendingColumns(std::from_range, columns);
    std::erase_if(pendingColumns, [&](std::size_t column) {
        return workspaceTable.getDecision(column).masks() && workspaceTable.getDrift(column) != Drift::Changed;
    });
    return decideColumnsWith(workspace, table, pendingColumns, [&](std::size_t column) {
        const Decision& suggestion = workspaceTable.getColumnScan(column).suggestion(workspace.target());
        const Decision& current = workspaceTable.getRecord(column).decision;
        return current.masks() && !suggestion.masks() ? current : suggestion;
    });
}

Edit acceptAllSuggestions(const Workspace& workspace, std::span<const TableId> tables) {
    Edit edit;
    for (const TableId id : tables) {
        std::vector<std::size_t> pendingColumns;
        for (std::size_t column = 0; column < workspace.table(id).columnCount(); ++column) {
            if (workspace.table(id).needsDecision(column))
                pendingColumns.push_back(column);
        }
        std::ranges::move(acceptSuggestions(workspace, id, pendingColumns).columns, std::back_inserter(edit.columns));
    }
    return edit;
}

Edit keepColumns(const Workspace& workspace, TableId table, std::span<const std::size_t> columns) {
    return decideColumnsWith(workspace, table, columns, [&](std::size_t column) {
        return Decision{workspace.table(table).getColumnScan(column).hasIdentifiers() ? Decision::Action::KeepAnyway
                                                                                      : Decision::Action::Keep};
    });
}

Edit decideColumns(const Workspace& workspace, TableId table, std::span<const std::size_t> columns,
                   const Decision& decision) {
    return decideColumnsWith(workspace, table, columns, [&](std::size_t) { return decision; });
}

Edit annotateColumn(const Workspace& workspace, TableId table, std::size_t column,
                    const std::function<void(ColumnRecord&)>& change) {
    const ColumnRecord& old = workspace.table(table).getRecord(column);
    ColumnRecord record = old;
    change(record);
    if (record.note == old.note && record.correction == old.correction)
        return {};
    return {.columns = {{table, workspace.table(table).getColumnName(column), std::move(record)}}};
}

Edit selectIdColumn(const Workspace& workspace, TableId id, const std::string& name) {
    const WorkspaceTable& table = workspace.table(id);
    TableSettings settings = table.settings;
    settings.idColumn = name;
    if (table.getIdColumn().value_or("") != name) {
        settings.entity.reset();
        if (table.getSuggestedIdColumn() != name)
            settings.entity = findReferencedEntity(workspace, table, name);
    }
    return settings == table.settings ? Edit() : Edit{.tables = {{id, std::move(settings)}}};
}

Edit discardMissingColumns(const Workspace& workspace, TableId table) {
    Edit edit;
    for (const std::string& name : workspace.table(table).findMissingColumns())
        edit.columns.emplace_back(table, name);
    return edit;
}

Result<Edit> saveAlgorithm(const Workspace& workspace, const std::string& oldName, AlgorithmDefinition definition) {
    const std::string name = definition.name;
    std::vector<AlgorithmDefinition> custom(workspace.catalog().custom().begin(), workspace.catalog().custom().end());
    if (const auto old = std::ranges::find(custom, oldName, &AlgorithmDefinition::name); old == custom.end())
        custom.push_back(std::move(definition));
    else if (oldName == name || checkAlgorithmUnused(workspace, oldName))
        *old = std::move(definition);
    else
        return makeError(ErrorCode::AlgorithmInUse,
                         MessageTemplate::tr("%1 is in use, and its key is derived from its name, so renaming it would "
                                             "change the masked values. Duplicate it instead."),
                         quoteName(oldName));
    return Edit{.catalog = MW_TRY(AlgorithmCatalog::create(std::move(custom)))};
}

Result<Edit> removeAlgorithm(const Workspace& workspace, const std::string& name) {
    MW_TRY(checkAlgorithmUnused(workspace, name));
    std::vector<AlgorithmDefinition> custom(workspace.catalog().custom().begin(), workspace.catalog().custom().end());
    std::erase_if(custom, [&](const AlgorithmDefinition& definition) { return definition.name == name; });
    return Edit{.catalog = MW_TRY(AlgorithmCatalog::create(std::move(custom)))};
}

Result<Edit> importDecisions(const Workspace& workspace, TableId table, std::string_view text) {
    const Result<ColumnRules> assignment = parseAssignment(text, workspace.catalog());
    if (!assignment && assignment.error().code() == ErrorCode::AssignmentIsPlan) {
        const Plan plan = MW_TRY(Plan::parse(text));
        return importPlan(workspace, workspace.table(table).source, plan);
    }
    if (!assignment && text.contains("\"piiDetectionEnabled\"")) {
        TableSettings settings = workspace.table(table).settings;
        settings.detection = MW_TRY(DetectionSettings::parse(text));
        return Edit{.tables = {{table, settings}}};
    }
    const ColumnRules columnRules = MW_TRY(assignment);
    Edit edit;
    MW_TRY(addImportedRules(edit, workspace, table, columnRules));
    return edit;
}

Result<Edit> importWithExternalNames(const Workspace& workspace, TableId table, std::string_view text) {
    const Json json = MW_TRY(parseJson(text));
    Edit edit{.catalog = workspace.catalog()};
    for (const Json& name : json) {
        if (!name.is_string() || edit.catalog->find(name.get<std::string>()))
            continue;
        std::vector<AlgorithmDefinition> custom(edit.catalog->custom().begin(), edit.catalog->custom().end());
        custom.push_back(
            AlgorithmDefinition::fromJson(name.get<std::string>(), {{"framework", framework_name::external}}).value());
        edit.catalog = MW_TRY(AlgorithmCatalog::create(std::move(custom)));
    }
    const ColumnRules columnRules = MW_TRY(parseAssignment(text, *edit.catalog));
    MW_TRY(addImportedRules(edit, workspace, table, columnRules));
    return edit;
}

} // namespace mw
