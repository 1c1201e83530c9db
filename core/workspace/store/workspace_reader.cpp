#include "core/workspace/store/workspace_reader.h"

#include "core/text/ascii.h"
#include "core/workspace/store/stored_json.h"

namespace mw {
namespace {

using Row = const sqlite::Statement&;

constexpr std::string_view storedSeparator("\0", 1);

template <class T>
T parseJsonColumn(Row row, int column) {
    return nlohmann::json::parse(row.getBytes(column)).get<T>();
}

} // namespace

Status WorkspaceReader::forEachRow(const char* sql, const std::function<void(Row)>& visit) {
    sqlite::Statement rows = MW_TRY(database_->prepare(sql));
    for (bool hasRow = MW_TRY(rows.execute()); hasRow; hasRow = MW_TRY(rows.step())) {
        try {
            visit(rows);
        } catch (const std::exception&) {
            return makeError(ErrorCode::SqliteDamaged,
                             MessageTemplate::tr("The file is damaged, or is not a workspace."));
        }
    }
    return {};
}

Status WorkspaceReader::readSettings() {
    CustomerSettings& customers = workspace_.customers_;
    Result<Plan> rules;
    MW_TRY(forEachRow("SELECT name, value FROM settings", [&](Row row) {
        if (row.getBytes(0) == "rules")
            rules = Plan::parse(row.getBytes(1));
        else
            customers = parseJsonColumn<CustomerSettings>(row, 1);
    }));
    const Plan plan = MW_TRY(rules);
    workspace_.catalog_ = plan.catalog;
    workspace_.detectionRules_ = plan.detection;
    workspace_.target_ = plan.target;

    std::vector<CustomerSettings::List> lists;
    MW_TRY(forEachRow("SELECT name, ids FROM lists ORDER BY position", [&](Row row) {
        IdList ids;
        forEachSplit(row.getBytes(1), storedSeparator, [&](std::string_view id) { ids.add(id); });
        lists.emplace_back(std::string(row.getBytes(0)), std::make_shared<CustomerList>(std::move(ids)));
    }));
    if (!lists.empty())
        customers.lists = std::move(lists);
    customers.currentIndex = std::min(customers.currentIndex, customers.lists.size() - 1);
    return forEachRow("SELECT record FROM jobs ORDER BY position",
                      [&](Row row) { workspace_.jobs_.push_back(parseJsonColumn<JobRecord>(row, 0)); });
}

Status WorkspaceReader::readSources() {
    std::map<std::int64_t, SourceId> sources;
    MW_TRY(forEachRow("SELECT id, places, selection, settings FROM sources ORDER BY id", [&](Row row) {
        sources[row.getInteger(0)] = workspace_.sources_.size();
        WorkspaceSource& source = workspace_.sources_.emplace_back(WorkspaceSource{
            row.getInteger(0), {}, parseJsonColumn<TableSelection>(row, 2), parseJsonColumn<SourceSettings>(row, 3)});
        forEachSplit(row.getBytes(1), storedSeparator,
                     [&](std::string_view location) { source.redactedLocations.emplace_back(location); });
        workspace_.lastStorageId_ = source.storageId;
    }));
    constexpr const char* sql = "SELECT id, source, name, file, relative_path, relation, settings, is_gone, scan, "
                                "scanned_at FROM tables ORDER BY name";
    return forEachRow(sql, [&](Row row) {
        WorkspaceSource& source = workspace_.sources_[sources.at(row.getInteger(1))];
        source.tables.push_back(tables_[row.getInteger(0)] = workspace_.tables_.size());
        WorkspaceTable& table = workspace_.tables_.emplace_back(WorkspaceTable{
            .source = sources.at(row.getInteger(1)),
            .storageId = row.getInteger(0),
            .ref = {std::string(row.getBytes(2)), std::string(row.getBytes(3)), std::string(row.getBytes(4))},
            .settings = parseJsonColumn<TableSettings>(row, 6),
            .isMissing = row.getInteger(7) != 0,
            .scannedAt = std::string(row.getBytes(9)),
            .isStale = true});
        if (!row.getBytes(5).empty()) {
            table.ref.metadata = std::make_shared<TableMetadata>(parseJsonColumn<TableMetadata>(row, 5));
            table.ref.location = source.redactedLocations.at(0);
        }
        if (!row.getBytes(8).empty()) {
            const nlohmann::json stored = nlohmann::json::parse(row.getBytes(8));
            TableScan& scan = table.scan.emplace(stored.get<TableScan>());
            scan.name = table.ref.name;
            // Version 0.1.0 masked with the scan's own ID column, no entity and no inferred foreign key.
            table.links = stored.value(storedLinksKey, std::optional(TableLinks{scan.idColumn}));
        }
        workspace_.lastStorageId_ = std::max(workspace_.lastStorageId_, table.storageId);
    });
}

Status WorkspaceReader::readColumns() {
    const auto getTable = [this](Row row) -> WorkspaceTable& {
        return workspace_.tables_[tables_.at(row.getInteger(0))];
    };
    MW_TRY(forEachRow("SELECT table_id, declaration, scan FROM columns ORDER BY table_id, position", [&](Row row) {
        if (std::optional<TableScan>& scan = getTable(row).scan) {
            scan->schema.push_back(parseJsonColumn<Column>(row, 1));
            scan->columns.push_back(parseJsonColumn<ColumnScan>(row, 2));
        }
    }));
    return forEachRow("SELECT table_id, name, record FROM decisions", [&](Row row) {
        getTable(row).records[std::string(row.getBytes(1))] = parseJsonColumn<ColumnRecord>(row, 2);
    });
}

Result<Workspace> WorkspaceReader::read(sqlite::Database& database) {
    WorkspaceReader reader(database);
    MW_TRY(reader.readSettings());
    MW_TRY(reader.readSources());
    MW_TRY(reader.readColumns());
    Workspace& workspace = reader.workspace_;
    for (TableId id = 0; id < workspace.tableCount(); ++id) {
        workspace.applyTableCorrections(id);
        // Otherwise a decision before the next analysis would fix links on which no masked value depends.
        if (WorkspaceTable& table = workspace.tables_[id]; !table.hasDecisions())
            table.links.reset();
    }
    for (SourceId id = 0; id < workspace.sources().size(); ++id)
        workspace.updateKeyRoles(id);
    return std::move(workspace);
}

} // namespace mw
