#include "core/connectors/sql/sqlite/sqlite_writer.h"

#include "core/common/translation.h"
#include "core/connectors/sql/sql_text.h"
#include "core/connectors/sql/sqlite/sqlite_catalog.h"
#include "core/connectors/sql/sqlite/sqlite_rows.h"
#include "core/platform/output_file.h"

#include <filesystem>
#include <format>

namespace mw::db {
namespace {

class SqliteWriter final : public DatabaseWriter {
public:
    ~SqliteWriter() override {
        inserter_.reset();
        disconnect();
    }

    Status write(const Batch& batch) override { return inserter_->insert(batch); }

private:
    struct Definition {
        std::string type;
        std::string name;
        std::string table;
        std::string sql;

        [[nodiscard]] Message label() const { return Message::join({translateKeyword(type), quoteName(name)}, " "); }
    };

    Result<std::unique_ptr<Connection>> connect() override {
        const std::string& path = load().destination.location;
        if (!load().reloadedDatabase) {
            if (isStream(path))
                return makeError(ErrorCode::OutputWrite, MessageTemplate::tr("%1 is not a regular file."), path);
            MW_TRY(OutputFile::checkAvailable(path, {.overwrite = load().overwrite}));
            // SQLite would replay the old file's journal into the new file.
            for (const char* ending : {"-wal", "-journal"}) {
                if (std::error_code error; std::filesystem::file_size(path + ending, error) > 0 && !error)
                    return makeError(
                        ErrorCode::OutputBusy,
                        MessageTemplate::tr("%1 exists, so another program has the destination open, or crashed."),
                        path + ending);
            }
            file_.emplace(MW_TRY(OutputFile::create(path, {.overwrite = load().overwrite})));
        }
        auto opened = MW_TRY(
            SqliteConnection::connect({Engine::Sqlite, file_ ? file_->temporaryPath() : path}, Access::ReadWrite));
        database_ = opened.get();
        return opened;
    }

    static Result<std::vector<Definition>> readSchemaObjects(Connection& connection) {
        const Connection::Rows rows =
            MW_TRY(connection.query("SELECT type, name, tbl_name, sql FROM sqlite_master WHERE sql NOT NULL AND name "
                                    "NOT LIKE 'sqlite!_%' ESCAPE '!' "
                                    "AND tbl_name NOT IN (SELECT name FROM pragma_table_list WHERE type = 'shadow') "
                                    "ORDER BY type = 'trigger', rowid"));
        std::vector<Definition> definitions;
        for (const std::vector<std::string>& row : rows)
            definitions.push_back({row[0], row[1], row[2], row[3]});
        return definitions;
    }

    Status prepare() override {
        constexpr const char* tuning = "PRAGMA foreign_keys = OFF; PRAGMA cache_size = -65536;";
        if (load().reloadedDatabase) {
            MW_TRY(database_->execute(std::string(tuning) + "PRAGMA secure_delete = ON; BEGIN IMMEDIATE"));
            definitions_ = MW_TRY(readSchemaObjects(*database_));
            for (const DestinationTable& each : targets())
                MW_TRY(database_->execute("DELETE FROM " + each.metadata.sql));
            return resetSqliteCounters(*database_, targets());
        }
        if (copiesDefinitions())
            MW_TRY(readDefinitions());
        MW_TRY(database_->execute(std::string(tuning) + "PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; BEGIN"));
        for (const DestinationTable& each : targets())
            MW_TRY(addErrorContext(each.metadata.name, createTable(each)));
        return {};
    }

    Status readDefinitions() {
        const auto source = MW_TRY(load().source->acquireSnapshotConnection(load().progress));
        for (const std::string setting : {"encoding", "page_size", "auto_vacuum", "user_version", "application_id"})
            MW_TRY(database_->execute("PRAGMA " + setting + " = " +
                                      quoteWith(MW_TRY((*source)->queryValue("PRAGMA " + setting)), '\'')));
        definitions_ = MW_TRY(readSchemaObjects(**source));
        counters_ = (*source)->query("SELECT name, seq + 0 FROM sqlite_sequence").value_or(Connection::Rows());
        std::erase_if(definitions_, [&](const Definition& definition) {
            const TableMetadata* owner = load().source->find(definition.table);
            return owner != nullptr &&
                   (findTarget(owner->name) == nullptr) == (owner->kind == TableMetadata::Kind::Table);
        });
        for (Definition& definition : definitions_)
            MW_TRY(load().maskDefinition(definition.label(), definition.sql));
        return {};
    }

    Status createTable(const DestinationTable& table) {
        if (table.origin == DestinationTable::Origin::Copied) {
            const auto own = std::ranges::find_if(definitions_, [&](const Definition& definition) {
                return definition.type == "table" && definition.name == table.metadata.name;
            });
            MW_TRY(database_->execute(own->sql));
            definitions_.erase(own);
            for (const std::string& change : makeColumnAlterations(table, "TEXT"))
                MW_TRY(database_->execute(change));
            return {};
        }
        // A view's or a query's values stay as they are stored only where no type converts them.
        const auto getTypeName = [&](const Column& column) {
            if (table.isFromOtherEngine)
                return getSqliteType(column) + (column.ignoresCase ? " COLLATE NOCASE" : "");
            return column.declaredType.empty() ? std::string() : quoteWith(column.declaredType, '"');
        };
        std::string sql = "CREATE TABLE " + table.metadata.sql + " (" + makeColumnClauses(table.metadata, getTypeName);
        for (const std::string& clause : makeKeyClauses(table.metadata))
            sql += ", " + clause;
        for (const ForeignKey& foreignKey : table.metadata.foreignKeys)
            sql += ", " + makeForeignKeyClause(foreignKey);
        return database_->execute(sql + ")");
    }

    Status beginTable() override {
        inserter_.reset();
        inserter_ = MW_TRY(SqliteInserter::create(*database_, currentTarget()));
        return {};
    }

    void encodeRows(Batch& batch) const override { encodeSqliteRows(currentTarget(), batch); }

    /// Makes an index, a view or a trigger, and builds a full-text index from the rows as they now are.
    Status finishDefinition(const Definition& definition) {
        if (!load().reloadedDatabase)
            MW_TRY(database_->execute(definition.sql));
        if (classifySqliteTable(definition.sql) == SqliteTableKind::Contentless)
            recordOmission({MessageTemplate::tr("the words of the contentless index %1"), quoteName(definition.name)});
        MW_TRY(rebuildFullTextIndex(*database_, definition.name, definition.sql));
        // SQLite resolves a view's names only when the view is used.
        if (definition.type == "view" && !load().reloadedDatabase && omitsTablesOrColumns())
            views_.push_back(&definition);
        return {};
    }

    Status complete() override {
        inserter_.reset();
        if (!database_->substitutedCollations().empty())
            addNote({MessageTemplate::tr(
                         "Only the application defines the collations %1. If a key uses one, run REINDEX in the "
                         "application before it reads the copy."),
                     joinStrings(database_->substitutedCollations(), quoteName)});
        for (const Definition& definition : definitions_) {
            // An index in a substitute's order would give the application wrong results.
            const bool isIndex = definition.type == "index" && !load().reloadedDatabase;
            database_->substituteCollations(!isIndex);
            const Status done = addErrorContext(definition.label().render(), finishDefinition(definition));
            database_->substituteCollations(true);
            if (done || load().reloadedDatabase || (!isIndex && !omitsTablesOrColumns()) ||
                !done.error().render().contains("no such")) {
                MW_TRY(done);
                continue;
            }
            recordOmission(definition.label());
            if (definition.type == "table")
                MW_TRY(database_->execute("DROP TABLE IF EXISTS " + database_->quote(definition.name)));
        }
        for (const Definition* view : views_) {
            if (!database_->prepare("SELECT * FROM " + database_->quote(view->name))) {
                recordOmission(view->label());
                MW_TRY(database_->execute("DROP VIEW " + database_->quote(view->name)));
            }
        }
        for (const std::vector<std::string>& counter : counters_) {
            if (const DestinationTable* table = findTarget(counter[0]);
                table != nullptr && !table->hasMaskedAutoIncrement())
                MW_TRY(database_->execute("UPDATE sqlite_sequence SET seq = max(seq, " + counter[1] +
                                          ") WHERE name = " + quoteWith(counter[0], '\'')));
        }
        if (load().reloadedDatabase)
            MW_TRY(deleteSqliteSamples(*database_));
        return checkForeignKeys();
    }

    Status publish() override {
        MW_TRY(database_->execute("COMMIT"));
        disconnect();
        return file_ ? file_->commit() : Status();
    }

    std::optional<OutputFile> file_;
    SqliteConnection* database_ = nullptr;
    std::unique_ptr<SqliteInserter> inserter_;
    std::vector<Definition> definitions_; ///< Those that have not been created yet.
    std::vector<const Definition*> views_;
    Connection::Rows counters_;
};

} // namespace

std::string getSqliteType(const Column& column) {
    constexpr std::uint32_t exactDigits = 15;
    switch (column.type) {
    case ColumnType::Integer:
        // Under INTEGER, a number past 64 bits would become a real.
        return column.isUnsigned && column.bitWidth == 64 && !column.isAutoIncrement ? "" : "INTEGER";
    case ColumnType::Decimal:
        return column.precision == 0 || column.precision > exactDigits
                   ? "TEXT"
                   : "NUMERIC(" + std::to_string(column.precision) + "," + std::to_string(column.scale) + ")";
    case ColumnType::Real:
        return "REAL";
    case ColumnType::Boolean:
        return "BOOLEAN";
    case ColumnType::Date:
        return "DATE";
    case ColumnType::Timestamp:
        return "TIMESTAMP";
    case ColumnType::Binary:
        return "BLOB";
    default:
        return column.maxLength > 0 ? "VARCHAR(" + std::to_string(column.maxLength) + ")" : "TEXT";
    }
}

Status rebuildFullTextIndex(Connection& database, const std::string& name, const std::string& definition) {
    const std::string table = database.quote(name);
    const SqliteTableKind kind = classifySqliteTable(definition);
    if (kind == SqliteTableKind::Contentless) {
        MW_TRY(database.execute("DROP TABLE " + table));
        return database.execute(definition);
    }
    if (kind != SqliteTableKind::FullTextIndex && kind != SqliteTableKind::FullText)
        return {};
    return database.execute(std::format("INSERT INTO {0} ({0}) VALUES ('{1}')", table,
                                        kind == SqliteTableKind::FullText ? "optimize" : "rebuild"));
}

Status deleteSqliteSamples(Connection& database) {
    const bool exists = !MW_TRY(database.queryValue("SELECT 1 FROM sqlite_master WHERE name = 'sqlite_stat4'")).empty();
    return exists ? database.execute("DELETE FROM sqlite_stat4") : Status();
}

Status resetSqliteCounters(Connection& database, std::span<const DestinationTable> targets) {
    if (MW_TRY(database.queryValue("SELECT 1 FROM sqlite_master WHERE name = 'sqlite_sequence'")).empty())
        return {};
    for (const DestinationTable& target : targets) {
        if (target.hasMaskedAutoIncrement())
            MW_TRY(
                database.execute("DELETE FROM sqlite_sequence WHERE name = " + quoteWith(target.metadata.name, '\'')));
    }
    return {};
}

std::unique_ptr<DatabaseWriter> makeSqliteWriter() {
    return std::make_unique<SqliteWriter>();
}

} // namespace mw::db
