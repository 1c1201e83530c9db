#include "core/workspace/store/stored_json.h"
#include "core/workspace/store/workspace_file.h"

namespace mw {
namespace {

std::string serializeJson(const nlohmann::json& json) {
    return json.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

class ChangeWriter {
public:
    ChangeWriter(const Workspace& workspace, WorkspaceChanges& changes) : workspace_(&workspace), changes_(&changes) {}

    void add(const char* sql, std::vector<std::string> values) {
        changes_->statements.emplace_back(sql, std::move(values));
    }

    /// `last` is serialized to JSON later, on the thread that writes the file.
    void add(const char* sql, std::vector<std::string> values, auto last) {
        changes_->statements.emplace_back(sql, std::move(values),
                                          [last = std::move(last)] { return serializeJson(last); });
    }

    void addSource(const WorkspaceSource& source) {
        const std::string id = std::to_string(source.storageId);
        add("DELETE FROM sources WHERE id = ?", {id});
        if (source.settings.isRemoved)
            return;
        // Paths are arbitrary bytes, which JSON cannot represent.
        std::string redactedLocations;
        for (const std::string& location : source.redactedLocations)
            redactedLocations.append(location).push_back('\0');
        add("INSERT INTO sources VALUES (?, ?, ?, ?)",
            {id, redactedLocations, serializeJson(source.selection), serializeJson(source.settings)});
        for (const TableId table : source.tables)
            addTable(table);
    }

    void addTable(TableId id) {
        const WorkspaceTable& table = workspace_->table(id);
        add("DELETE FROM tables WHERE id = ?", {getStorageKey(id)});
        if (!workspace_->containsTable(id))
            return;
        const TableRef& ref = table.ref;
        add("INSERT INTO tables VALUES (?, ?, ?, ?, ?, ?, ?, ?, NULL, NULL)",
            {getStorageKey(id), std::to_string(workspace_->sources()[table.source].storageId), ref.name,
             ref.metadata ? "" : ref.location, ref.relativePath, ref.metadata ? serializeJson(*ref.metadata) : "",
             serializeJson(table.settings), table.isMissing ? "1" : "0"});
        addScan(id);
        for (const auto& [name, record] : table.records)
            addRecord(id, name);
    }

    void addLinks(TableId id) {
        const WorkspaceTable& table = workspace_->table(id);
        if (!workspace_->containsTable(id) || !table.scan)
            return;
        nlohmann::json stored = *table.scan;
        stored[storedLinksKey] = table.links;
        add("UPDATE tables SET scan = ?3, scanned_at = ?1 WHERE id = ?2", {table.scannedAt, getStorageKey(id)},
            std::move(stored));
    }

    void addScan(TableId id) {
        const WorkspaceTable& table = workspace_->table(id);
        if (!workspace_->containsTable(id) || !table.scan)
            return;
        addLinks(id);
        add("DELETE FROM columns WHERE table_id = ?", {getStorageKey(id)});
        for (std::size_t column = 0; column < table.columnCount(); ++column)
            add("INSERT INTO columns VALUES (?, ?, ?, ?)",
                {getStorageKey(id), std::to_string(column), serializeJson(table.schema()[column])},
                table.getUncorrectedScan(column));
    }

    void addRecord(TableId id, const std::string& name) {
        const ColumnRecord& record = workspace_->table(id).records.at(name);
        if (record.isEmpty())
            add("DELETE FROM decisions WHERE table_id = ? AND name = ?", {getStorageKey(id), name});
        else if (workspace_->containsTable(id))
            add("REPLACE INTO decisions VALUES (?, ?, ?)", {getStorageKey(id), name}, record);
    }

private:
    [[nodiscard]] std::string getStorageKey(TableId id) const {
        return std::to_string(workspace_->table(id).storageId);
    }

    const Workspace* workspace_;
    WorkspaceChanges* changes_;
};

} // namespace

WorkspaceChanges WorkspaceChanges::takeFrom(Workspace& workspace) {
    const UnsavedChanges unsaved = workspace.takeUnsavedChanges();
    WorkspaceChanges changes;
    ChangeWriter writer(workspace, changes);
    if (unsaved.replacesAll) {
        writer.add("DELETE FROM sources", {});
        writer.add("DELETE FROM jobs", {});
    }
    if (unsaved.rules)
        writer.add("REPLACE INTO settings VALUES ('rules', ?)",
                   {Plan{workspace.catalog(), workspace.detectionRules(), workspace.target()}.toText()});
    if (unsaved.customers) {
        writer.add("REPLACE INTO settings VALUES ('customers', ?)", {serializeJson(workspace.customers())});
        changes.customers = workspace.customers();
    }
    for (const SourceId id : unsaved.sources)
        writer.addSource(workspace.sources()[id]);
    for (const TableId id : unsaved.tables)
        writer.addTable(id);
    for (const TableId id : unsaved.scans)
        writer.addScan(id);
    for (const TableId id : unsaved.links)
        writer.addLinks(id);
    for (const auto& [id, name] : unsaved.records)
        writer.addRecord(id, name);
    for (const std::size_t job : unsaved.jobs)
        writer.add("REPLACE INTO jobs VALUES (?, ?)", {std::to_string(job)}, workspace.jobs()[job]);
    return changes;
}

} // namespace mw
