#include "core/connectors/sql/database.h"

#include "core/connectors/sql/sql_text.h"

#include <functional>

namespace mw::db {

Database::Lease::Lease(Database& owner, std::unique_ptr<Connection> connection, bool isSnapshot,
                       const Progress* progress)
    : owner_(&owner),
      connection_(std::move(connection)),
      isSnapshot_(isSnapshot),
      cancellationThread_(interruptOnCancel(*connection_, progress)) {}

Database::Lease::~Lease() {
    cancellationThread_ = {};
    // Until an interrupted connection is closed, the server may go on waiting to send, with its locks held.
    if (!isSnapshot_ && !connection_->isAlive())
        return;
    if (!isSnapshot_)
        connection_->rollBack();
    const std::scoped_lock lock(owner_->mutex_);
    // A snapshot's connection goes back even if it is broken, so that later reads fail and never see newer rows.
    if (isSnapshot_)
        owner_->snapshot_ = std::move(connection_);
    else
        owner_->idle_.push_back(std::move(connection_));
}

Result<std::shared_ptr<Database>> Database::open(Address address, ReadMode view, const Progress* progress) {
    std::shared_ptr<Database> database(new Database(std::move(address)));
    std::unique_ptr<Connection> connection = MW_TRY(Connection::open(database->address_, Access::ReadOnly));
    {
        const std::jthread watch = interruptOnCancel(*connection, progress);
        database->dialect_ = &connection->dialect();
        database->product_ = connection->product();
        database->identity_ = MW_TRY(connection->readIdentity());
        if (view == ReadMode::Snapshot && !MW_TRY(connection->beginSnapshot()))
            database->notes_.emplace_back(
                MessageTemplate::tr(
                    "%1 offers no snapshot that leaves writers unblocked, so each table is read as it is when "
                    "the job reaches it."),
                database->product_);
        database->tables_ = MW_TRY(connection->describeTables());
    }
    std::ranges::sort(database->tables_, {}, &TableMetadata::name);
    for (TableMetadata& metadata : database->tables_) {
        metadata.markUniqueColumns();
        database->names_.push_back(metadata.name);
    }
    const Lease returned(*database, std::move(connection), view == ReadMode::Snapshot, nullptr);
    return database;
}

const TableMetadata* Database::find(const std::string& name) const {
    if (const auto index = findNameIndex(names_, name))
        return &tables_[*index];
    const TableMetadata* found = nullptr;
    for (const TableMetadata& metadata : tables_) {
        if (name == metadata.schemaName + "." + metadata.unqualifiedName)
            return &metadata;
        if (normalizeName(name) == normalizeName(metadata.unqualifiedName) &&
            std::exchange(found, &metadata) != nullptr)
            return nullptr;
    }
    return found;
}

Result<TableMetadata> Database::describeQuery(const std::string& query, const Progress* progress) {
    std::vector<Token> tokens = tokenizeSql(query, address_.engine);
    while (!tokens.empty() && (tokens.back().is(";") || tokens.back().kind == Token::Kind::Comment))
        tokens.pop_back();
    if (tokens.empty() || std::ranges::any_of(tokens, [](const Token& token) { return token.is(";"); }))
        return makeNotAQueryError();
    TableMetadata metadata{.name = "query", .kind = TableMetadata::Kind::Query, .unqualifiedName = "query"};
    metadata.sql = getTokenText(tokens);
    const auto connection = MW_TRY(acquireConnection(progress));
    metadata.columns = MW_TRY((*connection)->describeQuery(metadata.sql));
    if (metadata.columns.empty())
        return makeNotAQueryError();
    return metadata;
}

Status Database::lockTables(std::vector<const TableMetadata*> relations, const Progress* progress) {
    std::erase_if(relations,
                  [](const TableMetadata* metadata) { return metadata->kind != TableMetadata::Kind::Table; });
    if (dialect_->lockTables == nullptr || relations.empty())
        return {};
    const auto lease = MW_TRY(acquireSnapshotConnection(progress));
    return dialect_->lockTables(**lease, relations);
}

Result<std::unique_ptr<Database::Lease>> Database::acquireConnection(const Progress* progress) {
    for (;;) {
        std::unique_lock lock(mutex_);
        if (idle_.empty())
            break;
        std::unique_ptr<Connection> connection = std::move(idle_.back());
        idle_.pop_back();
        lock.unlock();
        if (connection->isAlive())
            return std::make_unique<Lease>(*this, std::move(connection), false, progress);
    }
    std::unique_ptr<Connection> connection = MW_TRY(Connection::open(address_, Access::ReadOnly));
    return std::make_unique<Lease>(*this, std::move(connection), false, progress);
}

Result<std::unique_ptr<Database::Lease>> Database::acquireSnapshotConnection(const Progress* progress) {
    if (const std::scoped_lock lock(mutex_); snapshot_)
        return std::make_unique<Lease>(*this, std::move(snapshot_), true, progress);
    return acquireConnection(progress);
}

} // namespace mw::db
