#pragma once

#include "core/connectors/sql/connection.h"

namespace mw::db {

class DatabaseWriter;

/// The transport to a database: a client library, and the code that reads and writes rows through it.
struct Driver {
    Result<std::unique_ptr<Connection>> (*connect)(const Address& address, Access access) = nullptr;
    std::unique_ptr<DatabaseWriter> (*createWriter)() = nullptr;
    /// Creates the cells of a batch that one of this driver's row streams has filled.
    Status (*decodeCells)(const Schema& schema, Batch& batch) = nullptr;
    /// Whether it reaches a single product, and so can copy that product's definitions and use its LIMIT clause.
    bool isNative = true;
};

const Driver& getDriver(Engine engine);

} // namespace mw::db
