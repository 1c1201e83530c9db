#include "core/connectors/sql/postgres/postgres_writer.h"

#include "core/common/translation.h"
#include "core/connectors/sql/postgres/copy_text.h"
#include "core/connectors/sql/postgres/postgres_connection.h"
#include "core/connectors/sql/postgres/postgres_dump.h"
#include "core/connectors/sql/postgres/postgres_sequences.h"
#include "core/connectors/sql/postgres/postgres_tables.h"
#include "core/connectors/sql/sql_text.h"
#include "core/text/ascii.h"
#include "core/text/unicode.h"

namespace mw::db {
namespace {

Message makeEntryLabel(const PostgresDump::Entry& entry) {
    return Message::join({translateKeyword(foldCase(entry.type)), quoteName(entry.name)}, " ");
}

class PostgresWriter final : public DatabaseWriter {
public:
    Status write(const Batch& batch) override { return server_->putCopyData(batch.encoded.view()); }

private:
    Result<std::unique_ptr<Connection>> connect() override {
        auto server = MW_TRY(PostgresConnection::connect(load().destination, Access::ReadWrite));
        server_ = server.get();
        return server;
    }

    Status prepare() override {
        if (MW_TRY(server_->queryValue("SELECT pg_try_advisory_xact_lock(hashtext('maskwright'))")) != "t")
            return makeError(ErrorCode::OutputBusy, MessageTemplate::tr("Another job is writing %1."),
                             load().destination.location);
        if (load().reloadedDatabase) {
            afterRows_ = MW_TRY(emptyPostgresTables(*server_, targets()));
            return {};
        }
        if (!load().overwrite)
            MW_TRY(checkTablesAreAbsent(MW_TRY(server_->describeTables())));
        const std::string defaultSchema =
            server_->quote(MW_TRY(server_->queryValue("SELECT coalesce(current_schema(), 'public')")));
        if (copiesDefinitions())
            MW_TRY(copyDefinitions());
        return createTranslatedTables(defaultSchema);
    }

    Status createTranslatedTables(const std::string& defaultSchema) {
        std::vector<TableMetadata*> created;
        for (DestinationTable& each : targets()) {
            if (each.origin != DestinationTable::Origin::Translated)
                continue;
            created.push_back(&each.metadata);
            if (each.metadata.schemaName.empty())
                each.metadata.sql = defaultSchema + "." + each.metadata.sql;
            else
                MW_TRY(createPostgresSchema(*server_, each.metadata.schemaName));
        }
        if (load().overwrite && !created.empty())
            MW_TRY(server_->execute("DROP TABLE IF EXISTS " + joinStrings(created, std::mem_fn(&TableMetadata::sql))));
        std::vector<std::string> foreignKeyStatements;
        for (const TableMetadata* metadata : created) {
            MW_TRY(server_->execute("CREATE TABLE " + metadata->sql + " (" +
                                    makeColumnClauses(*metadata, getPostgresType) + ")"));
            for (const std::string& clause : makeKeyClauses(*metadata))
                afterRows_.push_back("ALTER TABLE " + metadata->sql + " ADD " + clause);
            for (const ForeignKey& foreignKey : metadata->foreignKeys)
                foreignKeyStatements.push_back("ALTER TABLE " + metadata->sql + " ADD " +
                                               makeForeignKeyClause(foreignKey));
        }
        afterRows_.insert(afterRows_.end(), foreignKeyStatements.begin(), foreignKeyStatements.end());
        return {};
    }

    /// Whether the statement ran. A failure with one of the `toleratedStates` states leaves the transaction as it was.
    Result<bool> tryExecute(const std::string& sql, std::string_view toleratedStates) {
        const Status ran = server_->execute("SAVEPOINT attempt; " + sql + "\n; RELEASE attempt");
        if (ran || !isInWordList(server_->lastState(), toleratedStates))
            return ran ? Result<bool>(true) : Failure(ran.error());
        MW_TRY(server_->execute("ROLLBACK TO attempt; RELEASE attempt"));
        return false;
    }

    Status createObject(const PostgresDump::Entry& entry) {
        const Message what = makeEntryLabel(entry);
        // These objects would let the copy read the original rows, or would contain a password.
        if (entry.type.starts_with("FOREIGN ") || entry.type == "SERVER" || entry.type == "USER MAPPING") {
            recordOmission(what);
            hasOmissions_ = true;
            return {};
        }
        constexpr std::string_view duplicates = "42P06 42710 42723 ";
        std::string toleratedStates(
            isInWordList(entry.type, "SCHEMA TYPE DOMAIN FUNCTION PROCEDURE AGGREGATE COLLATION") ? duplicates : "");
        if (entry.type != "TABLE" && hasOmissions_)
            toleratedStates += "42P01 42703 42704 42883 42830 ";
        // These may need a role or a right that the destination's user lacks, and no row depends on them.
        if (isInWordList(entry.type, "COMMENT POLICY") || entry.type == "EVENT TRIGGER")
            toleratedStates += "42501 42704 ";
        // The server may lack an extension, or reserve it for superusers. A table that needs it fails later.
        if (entry.type == "EXTENSION")
            toleratedStates += "42501 0A000 58P01 ";
        Result<bool> isDefined = addErrorContext(what.render(), tryExecute(entry.sql, toleratedStates));
        if (!isDefined && !missingExtensions_.empty())
            isDefined.error().details.emplace_back(
                MessageTemplate::tr(
                    "These extensions are not installed on the server, or only a superuser may create them: %1."),
                Message::join(missingExtensions_));
        if (!MW_TRY(isDefined) && !isInWordList(server_->lastState(), duplicates)) {
            if (entry.type == "EXTENSION")
                missingExtensions_.emplace_back(quoteName(entry.name));
            hasOmissions_ |= entry.type != "COMMENT";
            if (entry.type != "COMMENT")
                recordOmission(what);
        }
        return {};
    }

    Status copyDefinitions() {
        std::vector<std::string> excludedTables;
        for (const TableMetadata& metadata : load().source->tables()) {
            const DestinationTable* copiedTable = findTarget(metadata.name);
            if ((copiedTable == nullptr) == (metadata.kind == TableMetadata::Kind::Table)) {
                excludedTables.push_back(metadata.sql);
                excludedTables.insert(excludedTables.end(), metadata.partitions.begin(), metadata.partitions.end());
            }
        }
        dump_ = MW_TRY(PostgresDump::create(*load().source, excludedTables, load().progress));
        hasOmissions_ = omitsTablesOrColumns();
        for (auto* entries : {&dump_.beforeRows, &dump_.afterRows}) {
            for (PostgresDump::Entry& entry : *entries) {
                if (entry.type != "USER MAPPING")
                    MW_TRY(load().maskDefinition(makeEntryLabel(entry), entry.sql));
            }
        }
        // A newer pg_dump sets parameters that an older server does not know.
        for (const std::string& setting : dump_.settings)
            MW_TRY(tryExecute(setting, "42704"));
        // A type or a schema that something else still uses may stay. A table may not.
        for (const std::string& drop : load().overwrite ? dump_.drops : std::span<const std::string>())
            MW_TRY(tryExecute(drop, drop.starts_with("DROP TABLE") ? "" : "2BP01 42P16 42501 42P01 42809"));
        for (const PostgresDump::Entry& entry : dump_.beforeRows)
            MW_TRY(createObject(entry));
        for (const DestinationTable& each : targets()) {
            for (const std::string& change : makeColumnAlterations(each, "text"))
                MW_TRY(each.origin == DestinationTable::Origin::Copied ? server_->execute(change) : Status());
        }
        return {};
    }

    Status beginTable() override {
        const TableMetadata& metadata = currentTarget().metadata;
        return server_->execute("COPY " + metadata.sql + " (" + server_->quoteAll(currentTarget().columnNames()) +
                                ") FROM STDIN");
    }

    void encodeRows(Batch& batch) const override {
        std::vector<std::pair<const Cell*, bool>> columns;
        for (std::size_t written = 0; written < currentTarget().batchColumns.size(); ++written)
            columns.emplace_back(batch.outputCells(currentTarget().batchColumns[written]).data(),
                                 currentTarget().metadata.columns[written].type == ColumnType::Binary);
        for (std::size_t row = 0; row < batch.rowCount; ++row) {
            for (const auto& column : columns)
                appendCopyCell(batch.encoded, column.first[row], column.second,
                               &column == &columns.back() ? '\n' : '\t');
        }
    }

    Status endTable() override { return server_->endCopy(); }

    Status complete() override {
        for (const PostgresDump::Entry& entry : dump_.afterRows)
            MW_TRY(createObject(entry));
        for (const std::string& statement : afterRows_)
            MW_TRY(server_->execute(statement));
        MW_TRY(refreshPostgresViews(*server_, targets()));
        return restartSequences();
    }

    Status restartSequences() {
        const auto lease =
            copiesDefinitions() || load().reloadedDatabase ? MW_TRY(acquireSameDialectSource()) : nullptr;
        for (Message& note : MW_TRY(setPostgresSequences(*server_, targets(), lease ? &**lease : nullptr)))
            addNote(std::move(note));
        return {};
    }

    Status publish() override { return server_->execute("COMMIT"); }

    PostgresConnection* server_ = nullptr;
    PostgresDump dump_;
    bool hasOmissions_ = false;
    std::vector<Message> missingExtensions_;
    std::vector<std::string> afterRows_;
};

} // namespace

std::unique_ptr<DatabaseWriter> makePostgresWriter() {
    return std::make_unique<PostgresWriter>();
}

} // namespace mw::db
