#include "core/connectors/sql/load.h"

#include "core/connectors/sql/database_writer.h"
#include "core/connectors/sql/driver.h"

namespace mw::db {

Result<std::unique_ptr<TableWriter>> openWriter(LoadSpec load) {
    std::unique_ptr<DatabaseWriter> writer = getDriver(load.destination.engine).createWriter();
    MW_TRY(writer->open(std::move(load)));
    return writer;
}

bool copiesDefinition(const Database* source, const Address& destination, const TableMetadata& metadata) {
    return source != nullptr && source->address().engine == destination.engine &&
           getDriver(destination.engine).isNative && metadata.kind == TableMetadata::Kind::Table;
}

Result<TableMetadata> findReloadedTable(const Database& destination, const TableMetadata& source) {
    const TableMetadata* existing = destination.find(source.name);
    if (existing == nullptr || existing->kind != TableMetadata::Kind::Table)
        return makeError(ErrorCode::DatabaseNoTable, MessageTemplate::tr("The destination has no table %1 to reload."),
                         quoteName(source.name));
    TableMetadata metadata = *existing;
    metadata.columns.clear();
    const ColumnFinder finder(existing->columns);
    for (const Column& column : source.columns) {
        const std::vector<std::size_t> found = finder.find(column.name);
        metadata.columns.push_back(found.empty() ? Column{column.name} : existing->columns[found[0]]);
        if (column.type == ColumnType::Boolean && metadata.columns.back().type == ColumnType::Integer)
            metadata.columns.back().type = ColumnType::Boolean;
    }
    return metadata;
}

} // namespace mw::db
