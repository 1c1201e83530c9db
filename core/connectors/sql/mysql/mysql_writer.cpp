#include "core/connectors/sql/mysql/mysql_writer.h"

#include "core/common/translation.h"
#include "core/connectors/sql/mysql/mariadb_sequences.h"
#include "core/connectors/sql/mysql/mysql_staging.h"
#include "core/connectors/sql/mysql/mysql_triggers.h"
#include "core/connectors/sql/mysql/mysql_types.h"
#include "core/connectors/sql/sql_text.h"
#include "core/text/ascii.h"

#include <QCryptographicHash>

#include <format>

namespace mw::db {
namespace {

/// The lock of a session that has just been disconnected takes a moment to be released.
Result<bool> lockDatabase(Connection& server, int timeoutSeconds) {
    // A lock's name is limited to 64 characters, and MySQL 9.6 has no md5().
    const QByteArray digest = QCryptographicHash::hash(
        QByteArray::fromStdString(MW_TRY(server.queryValue("SELECT database()"))), QCryptographicHash::Md5);
    return MW_TRY(server.queryValue(std::format("SELECT GET_LOCK('maskwright {}', {})", digest.toHex().toStdString(),
                                                timeoutSeconds))) == "1";
}

bool mentionsDroppedColumn(std::span<const Token> tokens, const LoadedTable& table) {
    return std::ranges::any_of(tokens, [&](const Token& token) {
        const auto column = findColumnIndex(table.metadata.columns, token.unquoted());
        return token.kind == Token::Kind::QuotedName && column && table.changes.dropped[*column];
    });
}

class MysqlWriter final : public DatabaseWriter {
public:
    // NOLINTNEXTLINE(bugprone-exception-escape): the format strings are checked at compile time.
    ~MysqlWriter() override {
        disconnect();
        if (!needsCleanup_)
            return;
        const auto server = MysqlConnection::connect(load().destination, Access::ReadWrite);
        if (!server)
            return;
        static_cast<void>((*server)->execute("KILL " + connectionId_));
        if (lockDatabase(**server, 30).value_or(false) && MysqlStagingArea::dropLeftovers(**server)) {
            for (const std::string& sequence : createdSequences_)
                static_cast<void>((*server)->execute("DROP SEQUENCE " + sequence));
        }
    }

    Status write(const Batch& batch) override {
        return batch.rowCount > 0 ? server_->insert(batch.encoded.view()) : Status();
    }

private:
    Result<std::unique_ptr<Connection>> connect() override {
        auto server = MW_TRY(MysqlConnection::connect(load().destination, Access::ReadWrite));
        server_ = server.get();
        return server;
    }

    Status prepare() override {
        connectionId_ = server_->connectionId();
        if (!MW_TRY(lockDatabase(*server_, 2)))
            return makeError(ErrorCode::OutputBusy, MessageTemplate::tr("Another job is writing %1."),
                             load().destination.location);
        MW_TRY(MysqlStagingArea::dropLeftovers(*server_));
        const std::vector<TableMetadata> existing = MW_TRY(server_->describeTables());
        if (load().reloadedDatabase) {
            MW_TRY(sequences_.readAllValues(*server_));
            triggers_ = MW_TRY(readMysqlTriggers(*server_, targets()));
            // A DELETE would fire the triggers, and would keep the auto-increment counter.
            if (triggers_.empty() && std::ranges::none_of(targets(), &DestinationTable::hasMaskedAutoIncrement) &&
                MW_TRY(areAllTransactional()))
                return emptyTables();
        } else if (!load().overwrite) {
            MW_TRY(checkTablesAreAbsent(existing));
        }
        // Another table's key would follow the old table when that is renamed.
        MW_TRY(checkNoExternalReferences(existing));
        std::set<std::string> replaced;
        for (const TableMetadata& metadata : existing) {
            if (findTarget(metadata.name) != nullptr)
                replaced.insert(metadata.name);
        }
        staging_ = std::make_unique<MysqlStagingArea>(*server_, connectionId_, std::move(replaced));
        MW_TRY(staging_->readNamesInUse());
        needsCleanup_ = true;
        MW_TRY(createStagingTables());
        return server_->execute("START TRANSACTION");
    }

    Status createStagingTables() {
        if (copiesDefinitions())
            MW_TRY(readSourceObjects());
        for (DestinationTable& each : targets())
            each.metadata.sql = MysqlStagingArea::getTableSql(&each - targets().data());
        for (const DestinationTable& each : targets())
            MW_TRY(addErrorContext(each.metadata.name, each.origin == DestinationTable::Origin::Translated
                                                           ? createTranslated(each)
                                                           : createLike(each)));
        return load().reloadedDatabase ? createTriggers(true) : Status();
    }

    Result<bool> areAllTransactional() {
        const Connection::Rows others = MW_TRY(server_->query(
            "SELECT CAST(table_name AS CHAR) FROM information_schema.tables WHERE table_schema = database() AND "
            "(engine <> 'InnoDB' OR table_type <> 'BASE TABLE')"));
        return std::ranges::none_of(others, [&](const auto& row) { return findTarget(row[0]) != nullptr; });
    }

    Status emptyTables() {
        MW_TRY(server_->execute("START TRANSACTION"));
        for (const DestinationTable& each : targets())
            MW_TRY(server_->execute("DELETE FROM " + each.metadata.sql));
        return {};
    }

    Status readSourceObjects() {
        const auto source = MW_TRY(load().source->acquireSnapshotConnection(load().progress));
        for (Message& kind : MW_TRY(listHiddenObjectKinds(**source, targets())))
            recordOmission(std::move(kind));
        for (MysqlObject& object : MW_TRY(MysqlObject::readAll(**source))) {
            const bool isTrigger = object.type == "TRIGGER";
            if (isTrigger ? findTarget(object.table) == nullptr
                          : object.type == "VIEW" && findTarget(object.name) != nullptr)
                continue;
            if (object.sql.empty() || object.readsOtherDatabase) {
                recordOmission(object.label());
                continue;
            }
            MW_TRY(load().maskDefinition(object.label(), object.sql));
            if (object.type != "SEQUENCE") {
                (isTrigger ? triggers_ : otherObjects_).push_back(std::move(object));
                continue;
            }
            // The tables' defaults need it now.
            const std::string name = server_->quote(object.name);
            if (server_->execute(object.sql))
                createdSequences_.push_back(name);
            MW_TRY(sequences_.readValue(**source, name));
        }
        return {};
    }

    Status createTranslated(const DestinationTable& table) {
        const TableMetadata& metadata = table.metadata;
        std::vector<MysqlClause> clauses{
            {makeColumnClauses(metadata, [&](const Column& column) { return getMysqlType(column, metadata); })}};
        for (const std::string& clause : makeKeyClauses(metadata))
            clauses.push_back({clause});
        for (const ForeignKey& foreignKey : metadata.foreignKeys)
            staging_->deferForeignKey(table, {}, makeForeignKeyClause(foreignKey));
        // Under a collation that ignores case or trailing spaces, values that differed in the source could be equal.
        return staging_->createTable(table, clauses,
                                     "ENGINE = InnoDB DEFAULT CHARSET = utf8mb4 COLLATE = " +
                                         staging_->collations().mapName("utf8mb4_nopad_bin"));
    }

    Result<MysqlTable> readDefinition(const DestinationTable& table) {
        MysqlTable definition =
            MW_TRY(load().reloadedDatabase
                       ? MysqlTable::read(*server_, table.metadata.name)
                       : MysqlTable::read(**MW_TRY(load().source->acquireSnapshotConnection(load().progress)),
                                          table.metadata.name));
        if (table.hasMaskedAutoIncrement())
            definition.removeCounter();
        if (load().reloadedDatabase)
            return definition;
        const Message label = Message::join({translateKeyword("table"), quoteName(table.metadata.name)}, " ");
        for (MysqlClause& clause : definition.clauses)
            MW_TRY(load().maskDefinition(label, clause.sql));
        MW_TRY(load().maskDefinition(label, definition.options));
        return definition;
    }

    /// Returns false if the foreign key `sql` needs a table or a column that the copy lacks.
    bool deferForeignKey(const DestinationTable& table, const std::string& sql) {
        const std::vector<Token> tokens = tokenizeSql(sql, Engine::Mysql);
        const auto name = std::ranges::find(tokens, "REFERENCES", &Token::text) + 1;
        const DestinationTable* parent = name[1].is("(") ? findTarget(name->unquoted()) : nullptr;
        if (!load().reloadedDatabase &&
            (parent == nullptr || mentionsDroppedColumn({tokens.begin() + 2, name}, *table.loaded)))
            return false;
        std::string stagedSql = sql;
        if (parent != nullptr)
            stagedSql.replace(name->text.data() - sql.data(), name->text.size(), parent->metadata.sql);
        staging_->deferForeignKey(table, sql, stagedSql);
        return true;
    }

    /// The server's own error for an unknown type does not name the column.
    [[nodiscard]] Status checkTypesAreSupported(const DestinationTable& table) const {
        if (load().reloadedDatabase || server_->supportsVectorType())
            return {};
        for (const Column& column : table.loaded->metadata.columns) {
            if (column.declaredType.starts_with("vector"))
                return makeError(ErrorCode::DatabaseFailed,
                                 MessageTemplate::tr("The column %1 has the type %2, which %3 does not support."),
                                 quoteName(column.name), column.declaredType, server_->product());
        }
        return {};
    }

    Status createLike(const DestinationTable& table) {
        MW_TRY(checkTypesAreSupported(table));
        const MysqlTable definition = MW_TRY(readDefinition(table));
        std::vector<MysqlClause> clauses;
        for (const MysqlClause& clause : definition.clauses) {
            const std::vector<Token> tokens = tokenizeSql(clause.sql, Engine::Mysql);
            const bool isOmitted = clause.isForeignKey
                                       ? !deferForeignKey(table, clause.sql)
                                       : tokens[0].is("CONSTRAINT") && !load().reloadedDatabase &&
                                             mentionsDroppedColumn(std::span(tokens).subspan(2), *table.loaded);
            if (isOmitted)
                recordOmission(Message::join({translateKeyword("constraint"), quoteName(tokens[1].unquoted())}, " "));
            else if (!clause.isForeignKey)
                clauses.push_back(clause);
            if (const auto use = std::ranges::find(tokens, "nextval", &Token::text); tokens.end() - use > 2)
                sequences_.addColumn(std::string(use[2].text), table, tokens[0].unquoted());
        }
        MW_TRY(staging_->createTable(table, clauses, definition.options));
        for (const std::string& change :
             load().reloadedDatabase ? std::vector<std::string>() : makeColumnAlterations(table, "longtext"))
            MW_TRY(server_->execute(change));
        return {};
    }

    Status beginTable() override {
        insertion_ = "INSERT INTO " + currentTarget().metadata.sql + " (" +
                     server_->quoteAll(currentTarget().columnNames()) + ") VALUES ";
        return {};
    }

    void encodeRows(Batch& batch) const override {
        const DestinationTable& into = currentTarget();
        batch.encoded.append(insertion_);
        for (std::size_t row = 0; row < batch.rowCount; ++row) {
            batch.encoded.append(row == 0 ? "(" : ",(");
            for (std::size_t written = 0; written < into.batchColumns.size(); ++written) {
                appendMysqlLiteral(batch.encoded, into.metadata.columns[written],
                                   batch.outputCells(into.batchColumns[written])[row]);
                batch.encoded.append(written + 1 == into.batchColumns.size() ? ")" : ",");
            }
        }
    }

    /// A trigger that the destination has must survive. Any other is omitted if this user may not create it.
    Status createTriggers(bool isTrial) {
        for (const MysqlObject& trigger : triggers_) {
            const Status created = staging_->createTrigger(trigger, *findTarget(trigger.table),
                                                           load().reloadedDatabase != nullptr, isTrial);
            if (created || created.error().code() == ErrorCode::DatabaseLost)
                MW_TRY(created);
            else if (load().reloadedDatabase || staging_->isNameInUse(trigger.name))
                return makeTriggerError(trigger.table, created.error().message);
            else
                recordOmission(trigger.label());
        }
        return {};
    }

    Status complete() override {
        MW_TRY(checkForeignKeys());
        const auto source = MW_TRY(acquireSameDialectSource());
        sequenceStatements_ = MW_TRY(sequences_.makeStatements(*server_, source ? &**source : nullptr, targets()));
        if (!staging_)
            return {};
        MW_TRY(staging_->addForeignKeys());
        return createTriggers(false);
    }

    /// A view may read one that comes later, so those that fail are tried again for as long as others succeed.
    Status createOtherObjects() {
        std::vector<Message> events;
        for (std::size_t before = SIZE_MAX; otherObjects_.size() < before;) {
            before = otherObjects_.size();
            for (const MysqlObject& object : std::exchange(otherObjects_, {})) {
                const Status created = staging_->createObject(object, load().overwrite);
                if (!created && created.error().code() == ErrorCode::DatabaseLost)
                    return created;
                if (!created)
                    otherObjects_.push_back(object);
                else if (object.type == "EVENT")
                    events.emplace_back(quoteName(object.name));
            }
        }
        for (const MysqlObject& object : otherObjects_)
            recordOmission(object.label());
        if (!events.empty())
            addNote({MessageTemplate::tr("These events are copied, but disabled: %1."), Message::join(events)});
        return {};
    }

    Status setSequences() {
        for (const std::string& statement : sequenceStatements_)
            MW_TRY(server_->execute(statement));
        return {};
    }

    Status finishAfterSwap() {
        MW_TRY(MysqlStagingArea::dropLeftovers(*server_));
        needsCleanup_ = false;
        MW_TRY(setSequences());
        MW_TRY(createOtherObjects());
        return staging_->restoreNames();
    }

    Status publish() override {
        MW_TRY(server_->execute("COMMIT"));
        if (!staging_)
            return setSequences();
        MW_TRY(staging_->swapTables(targets()));
        createdSequences_.clear();
        Status finished = finishAfterSwap();
        if (!finished)
            finished.error().details.emplace_back(MessageTemplate::tr(
                "The masked tables are in place with their constraints and triggers, but some of those may "
                "have temporary names, and views, routines and sequences may be out of date."));
        if (const std::vector<Message>& replacements = staging_->collations().replacements(); !replacements.empty())
            addNote({MessageTemplate::tr("The destination lacks these collations, so they are replaced: %1."),
                     Message::join(replacements)});
        if (!staging_->tablesWithAddedKey().empty())
            addNote({MessageTemplate::tr(
                         "The destination requires a primary key, so these tables have the invisible column "
                         "maskwright_row_id: %1."),
                     Message::join(staging_->tablesWithAddedKey())});
        return finished;
    }

    MysqlConnection* server_ = nullptr;
    std::string connectionId_;
    std::unique_ptr<MysqlStagingArea> staging_; ///< Null if the tables are reloaded in place.
    bool needsCleanup_ = false;
    std::vector<MysqlObject> triggers_;
    std::vector<MysqlObject> otherObjects_;
    MariaDbSequences sequences_;
    std::vector<std::string> createdSequences_;
    std::vector<std::string> sequenceStatements_;
    std::string insertion_;
};

} // namespace

std::unique_ptr<DatabaseWriter> makeMysqlWriter() {
    return std::make_unique<MysqlWriter>();
}

} // namespace mw::db
