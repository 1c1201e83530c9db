#include "core/workspace/stopped_columns.h"

namespace mw {

std::vector<StoppedColumn> findStoppedColumns(const Workspace& workspace, SourceId source, const Error& error) {
    const bool isCopy = error.code() == ErrorCode::LeakCopy;
    if (!isCopy && error.code() != ErrorCode::JobKeptPersonal)
        return {};
    std::unordered_map<std::string, ColumnRef> columnsByName;
    for (const ColumnRef ref : listColumns(workspace, workspace.sources()[source].tables)) {
        const WorkspaceTable& table = workspace.table(ref.table);
        if (isCopy || error.subject.empty() || error.subject == table.ref.label())
            columnsByName.try_emplace(escapeControlCharacters(quoteName((isCopy ? table.ref.name + "." : "") +
                                                                        table.getColumnName(ref.column))),
                                      ref);
    }
    // In every language, a detail starts with its column's quoted name, which may itself contain quotes.
    std::vector<StoppedColumn> columns;
    for (const Message& detail : error.details) {
        const std::string text = detail.render();
        for (std::size_t end = text.find('"', 1); end != std::string::npos; end = text.find('"', end + 1)) {
            if (const auto found = columnsByName.find(text.substr(0, end + 1)); found != columnsByName.end())
                columns.emplace_back(found->second, detail);
        }
    }
    return columns;
}

std::optional<ColumnRef> findColumnRef(const Workspace& workspace, SourceId source, const std::string& table,
                                       const std::string& column) {
    for (const TableId id : workspace.getTableIds(source)) {
        const WorkspaceTable& candidate = workspace.table(id);
        if (candidate.ref.name == table && candidate.scan)
            return findColumnIndex(candidate.schema(), column).transform([id](std::size_t index) {
                return ColumnRef{id, index};
            });
    }
    return std::nullopt;
}

} // namespace mw
