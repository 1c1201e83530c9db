#include "tests/support/workspaces.h"

#include <format>

namespace mw::test {

SourceId openAndScan(Workspace& workspace, const std::string& location) {
    const SourceId source = workspace.addOrUpdateSource({location}, {}, openDataset({location}).value());
    scanWorkspaceTables(workspace, source);
    analyzeWorkspaceSource(workspace, source);
    return source;
}

void scanWorkspaceTables(Workspace& workspace, SourceId source) {
    for (const TableId id : workspace.sources()[source].tables) {
        const WorkspaceTable& table = workspace.table(id);
        if (table.isMissing)
            continue;
        TableScanRequest request = workspace.makeScanRequest(id);
        request.classifiesColumns = true;
        const SourceScanner scanner({request}, workspace.detectionRules(), workspace.catalog());
        Progress progress;
        workspace.setScan(id, scanner.scanTable(0, progress).value());
    }
}

std::string writeLinkedFiles(const TemporaryDirectory& directory) {
    const Strings givenNames{"Mira", "Teodoro", "Ingrid", "Rafael", "Beatrice", "Jonathan", "Lucinda", "Matthias"};
    const Strings surnames{"Okafor", "Lindqvist", "Castellanos", "Whitaker", "Abernathy"};
    constexpr std::size_t customerCount = 40;
    std::string customers = "id,first_name,last_name,email,birth_date\n";
    std::string orders = "order_id,customer_id,first_name,birth_date,quantity\n";
    std::string pages = "position,slug\n";
    for (std::size_t row = 0; row < customerCount; ++row) {
        const std::string& givenName = givenNames[row % givenNames.size()];
        const std::string& surname = surnames[row % surnames.size()];
        const std::string birthDate = std::format("{}-{:02}-{}", 1950 + row, 1 + (row % 12), 13 + (row % 15));
        const std::size_t id = 101 + (7 * row);
        customers += std::format("{},{},{},buyer{}@example.org,{}\n", id, givenName, surname, row, birthDate);
        for (const std::size_t order : {2 * row, (2 * row) + 1})
            orders += std::format("{},{},{},{},{}\n", 9001 + order, id, givenName, birthDate, 1 + (order % 3));
        pages += std::format(
            "{},{}\n", row % 4,
            QString::fromStdString(std::format("gift-{}-{}-v2", givenName, surname)).toLower().toStdString());
    }
    directory.write("shop/customers.csv", customers);
    directory.write("shop/orders.csv", orders);
    directory.write("shop/pages.csv", pages);
    return directory.path("shop");
}

void analyzeWorkspaceSource(Workspace& workspace, SourceId source) {
    Progress progress;
    workspace.setAnalysis(source, workspace.createAnalysisTask(source).run(progress));
}

TableId getTableIdByName(const Workspace& workspace, const std::string& name) {
    TableId id = 0;
    while (id + 1 < workspace.tableCount() && workspace.table(id).ref.name != name)
        ++id;
    return id;
}

std::size_t getColumnIndexByName(const WorkspaceTable& table, const std::string& name) {
    return findColumnIndex(table.schema(), name).value_or(0);
}

} // namespace mw::test
