#include "core/connectors/sql/dialect.h"

namespace mw::db {

Failure makePrimaryError() {
    return makeError(ErrorCode::OutputIsSource,
                     MessageTemplate::tr("The source is a replica of the destination, so writing would overwrite the "
                                         "primary database, which is treated as read-only."));
}

} // namespace mw::db
