#include "core/connectors/sql_connector.h"

#include "core/connectors/sql/database_reader.h"
#include "core/text/edit_distance.h"

namespace mw {
namespace {

Result<std::vector<TableMetadata>> selectDatabaseTables(db::Database& database, const TableSelection& selection,
                                                        const Progress* progress) {
    if (!selection.query.empty())
        return std::vector{MW_TRY(database.describeQuery(selection.query, progress))};
    std::vector<TableMetadata> selected;
    std::vector<std::string> names;
    for (const TableMetadata& metadata : database.tables()) {
        names.push_back(metadata.name);
        if (selection.tables.empty() && metadata.kind == TableMetadata::Kind::Table)
            selected.push_back(metadata);
    }
    for (const std::string& name : selection.tables) {
        const TableMetadata* metadata = database.find(name);
        if (metadata == nullptr) {
            std::vector<Message> similarNames;
            for (const std::size_t index : findNearestNames(name, names))
                similarNames.emplace_back(quoteName(names[index]));
            return makeError(ErrorCode::DatabaseNoTable,
                             MessageTemplate::tr("There is no table %1. The nearest are: %2."), quoteName(name),
                             Message::join(std::move(similarNames)));
        }
        if (std::ranges::count(selected, metadata->name, &TableMetadata::name) == 0)
            selected.push_back(*metadata);
    }
    if (selected.empty())
        return makeError(ErrorCode::InputNoTables,
                         MessageTemplate::tr("The database has no table that is visible to this user."));
    return selected;
}

Result<Dataset> openDatabaseDataset(const db::Address& address, const TableSelection& selection,
                                    const DatabaseAccess& access) {
    if (!selection.query.empty() && !selection.tables.empty())
        return makeUsageError(ErrorCode::Usage, MessageTemplate::tr("Choose tables or a query, not both."));
    Dataset dataset{.database = MW_TRY(db::Database::open(address, access.view, access.progress))};
    dataset.notes = dataset.database->notes();
    std::vector<TableMetadata> selected = MW_TRY(selectDatabaseTables(*dataset.database, selection, access.progress));
    for (TableMetadata& metadata : selected)
        dataset.tables.push_back(makeDatabaseTableRef(dataset.database, address.location, std::move(metadata)));
    return dataset;
}

} // namespace

SqlConnector::SqlConnector()
    : Connector({.name = "sql",
                 .displayName = MessageTemplate::tr("a database"),
                 .extensions = {db::sqliteExtensions.begin(), db::sqliteExtensions.end()},
                 .signature = std::string(db::sqliteSignature),
                 .isDatabase = true}) {}

bool SqlConnector::recognizesLocation(const std::string& location) const {
    return db::isServer(location) || Connector::recognizesLocation(location);
}

Result<Dataset> SqlConnector::openDataset(const DatasetRequest& request) const {
    const auto address = db::Address::parseSource(request.location, request.access.password);
    if (!address)
        return db::makeUnknownServerError(request.location);
    if (!request.isOnlySource)
        return makeUsageError(ErrorCode::InputDatabase, MessageTemplate::tr("The database %1 must be the only source."),
                              address->location);
    return addErrorContext(address->location, openDatabaseDataset(*address, request.selection, request.access));
}

Result<std::unique_ptr<TableReader>> SqlConnector::createReader(const TableRef& table, const ReadOptions& /*options*/,
                                                                const Progress* progress) const {
    if (!table.database)
        return makeError(ErrorCode::DatabaseNotConnected, MessageTemplate::tr("The database is not connected."));
    return std::make_unique<db::DatabaseReader>(table.database, table.metadata, progress);
}

Result<std::unique_ptr<TableWriter>> SqlConnector::createWriter(db::LoadSpec load) {
    return db::openWriter(std::move(load));
}

} // namespace mw
