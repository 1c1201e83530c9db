#include "core/connectors/sql/database_writer.h"

#include "core/connectors/sql/sql_text.h"
#include "core/table/column_constraints.h"
#include "core/text/ascii.h"
#include "core/text/unicode.h"

#include <ranges>
#include <set>

namespace mw::db {
namespace {

bool hasColumns(const TableMetadata& metadata, const std::vector<std::string>& names) {
    return std::ranges::all_of(names,
                               [&](const auto& name) { return findColumnIndex(metadata.columns, name).has_value(); });
}

/// Gives each of `columns` a unique name, since those of a file or a query may be empty or repeated.
void makeNamesUnique(Schema& columns) {
    std::set<std::string> taken;
    for (std::size_t column = 0; column < columns.size(); ++column) {
        std::string& name = columns[column].name;
        while (name.empty() || !taken.insert(foldCase(name)).second)
            name += "_" + std::to_string(column + 1);
    }
}

Result<std::uint64_t> countOrphans(Connection& connection, const ForeignKey& foreignKey, const std::string& table,
                                   const std::string& parent) {
    std::string isSet = "1 = 1";
    std::string isSame = "1 = 1";
    for (std::size_t part = 0; part < foreignKey.columns.size(); ++part) {
        const std::string childColumn = "c." + connection.quote(foreignKey.columns[part]);
        isSet += " AND " + childColumn + " IS NOT NULL";
        isSame += " AND p." + connection.quote(foreignKey.parentColumns[part]) + " = " + childColumn;
    }
    return parseUnsigned(
        MW_TRY(connection.queryValue("SELECT count(*) FROM " + table + " c WHERE " + isSet +
                                     " AND NOT EXISTS (SELECT 1 FROM " + parent + " p WHERE " + isSame + ")")));
}

Result<std::uint64_t> countSourceOrphans(const LoadSpec& load, const ForeignKey& foreignKey) {
    const TableMetadata* table = load.source ? load.source->find(foreignKey.table) : nullptr;
    const TableMetadata* parent = load.source ? load.source->find(foreignKey.parentTable) : nullptr;
    if (table == nullptr || parent == nullptr || !hasColumns(*table, foreignKey.columns) ||
        !hasColumns(*parent, foreignKey.parentColumns))
        return 0;
    const auto lease = MW_TRY(load.source->acquireSnapshotConnection(load.progress));
    return countOrphans(**lease, foreignKey, table->sql, parent->sql);
}

} // namespace

std::vector<std::string> DestinationTable::columnNames() const {
    std::vector<std::string> names;
    std::ranges::transform(metadata.columns, std::back_inserter(names), &Column::name);
    return names;
}

bool DestinationTable::isMasked(const std::string& column) const {
    const auto index = findColumnIndex(metadata.columns, column);
    return index && batchColumns[*index] < loaded->masked.size() && loaded->masked[batchColumns[*index]];
}

bool DestinationTable::hasMaskedAutoIncrement() const {
    return std::ranges::any_of(
        metadata.columns, [this](const Column& column) { return column.isAutoIncrement && isMasked(column.name); });
}

Result<DestinationTable> DatabaseWriter::makeTarget(const LoadedTable& table) const {
    using enum DestinationTable::Origin;
    DestinationTable target{copiesDefinition(load_.source.get(), load_.destination, table.metadata) ? Copied
                                                                                                    : Translated,
                            &table, table.metadata};
    target.isFromOtherEngine = !load_.source || load_.source->address().engine != load_.destination.engine;
    TableMetadata& metadata = target.metadata;
    metadata.columns.clear();
    for (const auto& [column, index] : table.changes.applyTo(table.metadata.columns)) {
        metadata.columns.push_back(column);
        target.batchColumns.push_back(index);
    }
    if (load_.reloadedDatabase) {
        target.origin = Existing;
        metadata = MW_TRY(findReloadedTable(*load_.reloadedDatabase, metadata));
        for (const Column& column : metadata.columns) {
            if (!findColumnIndex(load_.reloadedDatabase->find(metadata.name)->columns, column.name))
                return makeError(ErrorCode::DatabaseNoColumn,
                                 MessageTemplate::tr("The destination's table %1 has no column %2."),
                                 quoteName(metadata.name), quoteName(column.name));
        }
    }
    if (target.origin == Translated) {
        const bool keepsSchema = metadata.name != metadata.unqualifiedName && !metadata.schemaName.empty() &&
                                 connection_->dialect().hasSchemas;
        metadata = {
            .name = metadata.name,
            .schemaName = keepsSchema ? metadata.schemaName : "",
            .unqualifiedName = keepsSchema ? metadata.unqualifiedName : metadata.name,
            .sql = keepsSchema
                       ? connection_->quote(metadata.schemaName) + "." + connection_->quote(metadata.unqualifiedName)
                       : connection_->quote(metadata.name),
            .columns = metadata.columns,
            .primaryKey = hasColumns(metadata, metadata.primaryKey) ? metadata.primaryKey : std::vector<std::string>(),
            .uniqueKeys = metadata.uniqueKeys,
            .foreignKeys = metadata.foreignKeys};
        std::erase_if(metadata.uniqueKeys, [&](const auto& key) { return !hasColumns(metadata, key); });
        makeNamesUnique(metadata.columns);
        return target;
    }
    for (std::size_t column = metadata.columns.size(); column-- > 0;) {
        if (metadata.columns[column].isGenerated) {
            metadata.columns.erase(metadata.columns.begin() + static_cast<std::ptrdiff_t>(column));
            target.batchColumns.erase(target.batchColumns.begin() + static_cast<std::ptrdiff_t>(column));
        }
    }
    return target;
}

void DatabaseWriter::removeImpossibleForeignKeys() {
    for (DestinationTable& target : targets_) {
        std::erase_if(target.metadata.foreignKeys, [&](const ForeignKey& foreignKey) {
            const DestinationTable* parent = findTarget(foreignKey.parentTable);
            if (target.origin != DestinationTable::Origin::Translated)
                return target.origin == DestinationTable::Origin::Copied && parent == nullptr;
            const auto isReferencedKey = [&](const auto& key) {
                return std::ranges::is_permutation(key, foreignKey.parentColumns);
            };
            return parent == nullptr || !hasColumns(target.metadata, foreignKey.columns) ||
                   (!isReferencedKey(parent->metadata.primaryKey) &&
                    std::ranges::none_of(parent->metadata.uniqueKeys, isReferencedKey));
        });
    }
}

/// SQLite lets a reference have another type than its key, or none. Other engines do not.
void DatabaseWriter::matchKeyTypes() {
    for (DestinationTable& target : targets_) {
        if (target.origin != DestinationTable::Origin::Translated || !target.isFromOtherEngine)
            continue;
        for (const ForeignKey& foreignKey : target.metadata.foreignKeys) {
            const Schema& keys = findTarget(foreignKey.parentTable)->metadata.columns;
            for (const auto& [name, keyName] : std::views::zip(foreignKey.columns, foreignKey.parentColumns)) {
                Column& childColumn = *std::ranges::find(target.metadata.columns, name, &Column::name);
                if (Column key = *std::ranges::find(keys, keyName, &Column::name); key.type != childColumn.type) {
                    key.name = name;
                    key.nullable = childColumn.nullable;
                    key.isAutoIncrement = false;
                    childColumn = std::move(key);
                }
            }
        }
    }
}

Status DatabaseWriter::open(LoadSpec load) {
    load_ = std::move(load);
    connection_ = MW_TRY(logConnectionAttempt([this] { return connect(); }));
    cancellationThread_ = interruptOnCancel(*connection_, load_.progress);
    if (load_.source && load_.source->identity() == MW_TRY(connection_->readIdentity()))
        return makeError(ErrorCode::OutputIsSource,
                         MessageTemplate::tr("The destination is the source database, which is treated as read-only."));
    if (const Dialect& dialect = connection_->dialect();
        load_.source && &load_.source->dialect() == &dialect && dialect.checkIsNotPrimaryOf != nullptr)
        MW_TRY(dialect.checkIsNotPrimaryOf(*connection_, **MW_TRY(load_.source->acquireConnection(load_.progress))));
    for (const LoadedTable& table : load_.tables) {
        DestinationTable target = MW_TRY(makeTarget(table));
        if (findTarget(target.metadata.name) != nullptr)
            return makeError(ErrorCode::OutputConflict, MessageTemplate::tr("Two sources would both be written to %1."),
                             quoteName(target.metadata.name));
        targets_.push_back(std::move(target));
    }
    removeImpossibleForeignKeys();
    matchKeyTypes();
    return prepare();
}

Result<std::unique_ptr<Database::Lease>> DatabaseWriter::acquireSameDialectSource() const {
    if (!load_.source || &load_.source->dialect() != &connection_->dialect())
        return nullptr;
    return load_.source->acquireSnapshotConnection(load_.progress);
}

void DatabaseWriter::disconnect() {
    stopCancellationThread();
    connection_.reset();
}

Status DatabaseWriter::begin(const TableReader& /*source*/, const ColumnChanges& /*changes*/) {
    if (startedTableCount_ > 0)
        MW_TRY(addErrorContext(currentTarget().metadata.name, endTable()));
    ++startedTableCount_;
    return beginTable();
}

Status DatabaseWriter::checkCells(const Batch& batch) const {
    const DestinationTable& into = currentTarget();
    // Files and SQLite enforce no types, and a server would silently round or truncate some values.
    const bool checksEveryCell = !load_.source || !load_.source->dialect().enforcesTypes;
    for (std::size_t written = 0; written < into.batchColumns.size(); ++written) {
        const Column& column = into.metadata.columns[written];
        if (!checksEveryCell && !batch.columns[into.batchColumns[written]].isMasked)
            continue;
        const std::span<const Cell> cells = batch.outputCells(into.batchColumns[written]);
        for (std::size_t row = 0; row < cells.size(); ++row) {
            const Cell& cell = cells[row];
            const ConstraintViolation violation =
                checksEveryCell || cell.isReplaced ? findConstraintViolation(column, cell) : ConstraintViolation::None;
            // The server itself rejects a special value, such as a zero date, that it does not support.
            const bool isLeftToServer = violation == ConstraintViolation::Type && column.type != ColumnType::Text &&
                                        isSpecialValue(cell.text());
            if (violation != ConstraintViolation::None && !isLeftToServer)
                return Failure({cell.isReplaced ? ErrorKind::NeedsDecision : ErrorKind::Failed,
                                {cell.isReplaced ? ErrorCode::ConstraintMasked : ErrorCode::ConstraintKept,
                                 MessageTemplate::tr("In row %1, the column %2 would get %3."), batch.lineNumbers[row],
                                 quoteName(column.name), describeConstraintViolation(violation, column, cell)}});
        }
    }
    return {};
}

Status DatabaseWriter::encode(Batch& batch) const {
    if (connection_->dialect().enforcesTypes)
        MW_TRY(checkCells(batch));
    batch.encoded.clear();
    encodeRows(batch);
    return {};
}

Status DatabaseWriter::commit() {
    if (startedTableCount_ > 0)
        MW_TRY(addErrorContext(currentTarget().metadata.name, endTable()));
    MW_TRY(complete());
    stopCancellationThread();
    if (load_.progress != nullptr && load_.progress->isCancelled())
        return makeCancelledError();
    if (load_.beforeRelease)
        MW_TRY(load_.beforeRelease());
    MW_TRY(publish());
    if (!omittedObjects_.empty())
        notes_.emplace_back(MessageTemplate::tr("Omitted from the copy, because a dependency is missing or the user "
                                                "lacks the privilege to read or create them: %1."),
                            Message::join(omittedObjects_));
    return {};
}

const DestinationTable* DatabaseWriter::findTarget(const std::string& name) const {
    const auto found =
        std::ranges::find(targets_, name, [](const DestinationTable& each) { return each.metadata.name; });
    return found == targets_.end() ? nullptr : &*found;
}

bool DatabaseWriter::copiesDefinitions() const {
    return std::ranges::count(targets_, DestinationTable::Origin::Copied, &DestinationTable::origin) > 0;
}

bool DatabaseWriter::omitsTablesOrColumns() const {
    return std::ranges::any_of(load_.tables,
                               [](const auto& table) { return std::ranges::count(table.changes.dropped, true) > 0; }) ||
           std::ranges::count(targets_, DestinationTable::Origin::Copied, &DestinationTable::origin) <
               std::ranges::count(load_.source->tables(), TableMetadata::Kind::Table, &TableMetadata::kind);
}

std::string DatabaseWriter::makeColumnClauses(const TableMetadata& metadata, const TypeName& getTypeName) const {
    return joinStrings(metadata.columns, [&](const Column& column) {
        return connection_->quote(column.name) + " " + getTypeName(column) + (column.nullable ? "" : " NOT NULL");
    });
}

std::vector<std::string> DatabaseWriter::makeKeyClauses(const TableMetadata& metadata) const {
    std::vector<std::string> clauses;
    if (!metadata.primaryKey.empty())
        clauses.push_back("PRIMARY KEY (" + connection_->quoteAll(metadata.primaryKey) + ")");
    for (const std::vector<std::string>& key : metadata.uniqueKeys)
        clauses.push_back("UNIQUE (" + connection_->quoteAll(key) + ")");
    return clauses;
}

std::string DatabaseWriter::makeForeignKeyClause(const ForeignKey& foreignKey) const {
    return "FOREIGN KEY (" + connection_->quoteAll(foreignKey.columns) + ") REFERENCES " +
           findTarget(foreignKey.parentTable)->metadata.sql + " (" + connection_->quoteAll(foreignKey.parentColumns) +
           ")";
}

std::vector<std::string> DatabaseWriter::makeColumnAlterations(const DestinationTable& copied,
                                                               const std::string& textType) const {
    const std::string alter = "ALTER TABLE " + copied.metadata.sql;
    const LoadedTable& table = *copied.loaded;
    std::vector<std::string> statements;
    for (std::size_t column = table.metadata.columns.size(); column-- > 0;) {
        if (table.changes.dropped[column])
            statements.push_back(alter + " DROP COLUMN " + connection_->quote(table.metadata.columns[column].name) +
                                 std::string(connection_->dialect().dropColumnOptions));
    }
    for (const std::string& name : table.changes.added)
        statements.emplace_back(alter + " ADD COLUMN ").append(connection_->quote(name) + " " + textType);
    return statements;
}

Status DatabaseWriter::checkForeignKeys() {
    std::vector<ForeignKey> foreignKeys;
    for (const DestinationTable& target : targets_) {
        std::ranges::copy_if(
            target.metadata.foreignKeys, std::back_inserter(foreignKeys), [&](const ForeignKey& foreignKey) {
                return target.origin == DestinationTable::Origin::Translated ||
                       (target.origin == DestinationTable::Origin::Copied &&
                        std::ranges::any_of(foreignKey.columns,
                                            [&](const std::string& name) { return target.isMasked(name); }));
            });
    }
    for (const TableMetadata& metadata :
         load_.reloadedDatabase ? load_.reloadedDatabase->tables() : std::span<const TableMetadata>()) {
        std::ranges::copy_if(metadata.foreignKeys, std::back_inserter(foreignKeys), [&](const ForeignKey& foreignKey) {
            return findTarget(foreignKey.table) != nullptr || findTarget(foreignKey.parentTable) != nullptr;
        });
    }
    const auto getTableSql = [&](const std::string& name) {
        return findTarget(name) != nullptr ? findTarget(name)->metadata.sql : load_.reloadedDatabase->find(name)->sql;
    };
    for (const ForeignKey& foreignKey : foreignKeys) {
        const std::uint64_t orphans = MW_TRY(
            countOrphans(*connection_, foreignKey, getTableSql(foreignKey.table), getTableSql(foreignKey.parentTable)));
        if (orphans > 0 && (findTarget(foreignKey.table) == nullptr || findTarget(foreignKey.parentTable) == nullptr) &&
            orphans > MW_TRY(countSourceOrphans(load_, foreignKey)))
            return makeError(
                ErrorCode::DatabaseOrphans,
                MessageTemplate::tr(
                    "After the reload, %1 of %2 would refer to no row of %3. Reload both tables in one job."),
                formatCount(orphans, MessageTemplate::tr("%1 row"), MessageTemplate::tr("%1 rows")),
                quoteName(foreignKey.table), quoteName(foreignKey.parentTable));
        if (orphans > 0 && orphans > MW_TRY(countSourceOrphans(load_, foreignKey)))
            return makeError(
                ErrorCode::DatabaseOrphans,
                MessageTemplate::tr(
                    "In the copy, %1 of %2 would refer through %3 to no row of %4. Keys that differ from their "
                    "parents only in case, accents or trailing spaces must be corrected in the source."),
                formatCount(orphans, MessageTemplate::tr("%1 row"), MessageTemplate::tr("%1 rows")),
                quoteName(foreignKey.table), joinStrings(foreignKey.columns, quoteName),
                quoteName(foreignKey.parentTable));
    }
    return {};
}

Failure makeTriggerError(const std::string& table, const Message& advice) {
    return makeError(
        ErrorCode::DatabaseTriggers,
        MessageTemplate::tr("The table %1 cannot be replaced: its triggers would fire or be lost, and a trigger can "
                            "copy the old rows into another table. %2"),
        quoteName(table), advice);
}

Status DatabaseWriter::checkNoExternalReferences(const std::vector<TableMetadata>& existing) const {
    for (const TableMetadata& metadata : existing) {
        for (const ForeignKey& foreignKey :
             findTarget(metadata.name) == nullptr ? metadata.foreignKeys : std::span<const ForeignKey>()) {
            if (findTarget(foreignKey.parentTable) != nullptr)
                return makeError(ErrorCode::DatabaseReferred,
                                 MessageTemplate::tr("The table %1 cannot be replaced: %2, which is not part of the "
                                                     "job, refers to it. Include both tables in the job."),
                                 quoteName(foreignKey.parentTable), quoteName(foreignKey.table));
        }
    }
    return {};
}

Status DatabaseWriter::checkTablesAreAbsent(const std::vector<TableMetadata>& existing) const {
    for (const TableMetadata& metadata : existing) {
        if (findTarget(metadata.name) != nullptr)
            return makeError(ErrorCode::DatabaseExists,
                             MessageTemplate::tr("The destination already has the table %1."),
                             quoteName(metadata.name));
    }
    return {};
}

} // namespace mw::db
