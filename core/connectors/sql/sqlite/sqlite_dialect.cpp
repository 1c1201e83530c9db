#include "core/connectors/sql/dialect.h"

namespace mw::db {

const Dialect& getSqliteDialect() {
    static constexpr Dialect dialect{.enforcesTypes = false,
                                     .canAddForeignKeys = false,
                                     .rowIdColumn = "_rowid_",
                                     .definitionsQuery = "SELECT sql FROM sqlite_schema WHERE sql IS NOT NULL"};
    return dialect;
}

} // namespace mw::db
