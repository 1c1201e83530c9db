#pragma once

#include "core/connectors/sql/connection.h"

#include <mutex>

namespace mw::db {

/// A read-only database: its table metadata and a pool of connections. Thread-safe.
class Database {
public:
    enum class ReadMode : std::uint8_t {
        Live,    ///< It holds no transaction between reads, so it can stay open for hours.
        Snapshot ///< Whole tables are read as they were when it was opened.
    };

    /// Exclusive use of one pooled connection, which the destructor returns. It must not outlive its database.
    class Lease {
    public:
        Lease(Database& owner, std::unique_ptr<Connection> connection, bool isSnapshot, const Progress* progress);
        Lease(const Lease&) = delete;
        Lease& operator=(const Lease&) = delete;
        ~Lease();

        Connection& operator*() const { return *connection_; }
        Connection* operator->() const { return connection_.get(); }

    private:
        Database* owner_;
        std::unique_ptr<Connection> connection_;
        bool isSnapshot_;
        std::jthread cancellationThread_;
    };

    static Result<std::shared_ptr<Database>> open(Address address, ReadMode view, const Progress* progress = nullptr);

    [[nodiscard]] const Address& address() const { return address_; }
    [[nodiscard]] const Dialect& dialect() const { return *dialect_; }
    [[nodiscard]] const std::string& product() const { return product_; }
    [[nodiscard]] const std::string& identity() const { return identity_; }
    /// Limitations of how the database is read.
    [[nodiscard]] const std::vector<Message>& notes() const { return notes_; }
    /// The tables and views, sorted by name.
    [[nodiscard]] const std::vector<TableMetadata>& tables() const { return tables_; }
    /// The table called `name`, or else the only one whose normalized name matches; null if there is none.
    [[nodiscard]] const TableMetadata* find(const std::string& name) const;
    Result<TableMetadata> describeQuery(const std::string& query, const Progress* progress = nullptr);

    /// Locks `tables` against changes that the snapshot would not hide. See `Dialect::lockTables`.
    Status lockTables(std::vector<const TableMetadata*> relations, const Progress* progress);

    /// A connection outside the snapshot, for samples and pages. Cancelling `progress` interrupts it.
    Result<std::unique_ptr<Lease>> acquireConnection(const Progress* progress);
    /// The snapshot's connection. While that is in use, or without a snapshot, this acts like `acquireConnection`.
    Result<std::unique_ptr<Lease>> acquireSnapshotConnection(const Progress* progress);

private:
    explicit Database(Address address) : address_(std::move(address)) {}

    Address address_;
    const Dialect* dialect_ = nullptr;
    std::string product_;
    std::string identity_;
    std::vector<Message> notes_;
    std::vector<TableMetadata> tables_;
    std::vector<std::string> names_;

    std::mutex mutex_;
    std::unique_ptr<Connection> snapshot_;
    std::vector<std::unique_ptr<Connection>> idle_;
};

} // namespace mw::db
