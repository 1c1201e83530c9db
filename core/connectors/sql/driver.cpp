#include "core/connectors/sql/driver.h"

#include "core/connectors/sql/mysql/mysql_connection.h"
#include "core/connectors/sql/mysql/mysql_writer.h"
#include "core/connectors/sql/odbc/odbc_connection.h"
#include "core/connectors/sql/odbc/odbc_writer.h"
#include "core/connectors/sql/packed_rows.h"
#include "core/connectors/sql/postgres/copy_text.h"
#include "core/connectors/sql/postgres/postgres_connection.h"
#include "core/connectors/sql/postgres/postgres_writer.h"
#include "core/connectors/sql/sqlite/sqlite_connection.h"
#include "core/connectors/sql/sqlite/sqlite_writer.h"

namespace mw::db {
namespace {

template <class ConnectionType>
Result<std::unique_ptr<Connection>> connectAs(const Address& address, Access access) {
    return MW_TRY(ConnectionType::connect(address, access));
}

} // namespace

const Driver& getDriver(Engine engine) {
    // In the order of `Engine`.
    static constexpr std::array drivers{Driver{connectAs<SqliteConnection>, makeSqliteWriter, decodePackedRows},
                                        Driver{connectAs<PostgresConnection>, makePostgresWriter, decodeCopyText},
                                        Driver{connectAs<MysqlConnection>, makeMysqlWriter, decodePackedRows},
                                        Driver{connectAs<OdbcConnection>, makeOdbcWriter, decodePackedRows, false}};
    return drivers.at(std::to_underlying(engine));
}

} // namespace mw::db
