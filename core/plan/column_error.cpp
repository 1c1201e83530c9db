#include "core/plan/column_error.h"

namespace mw {

Failure makeColumnError(ErrorKind kind, const std::string& column, const std::string& algorithm,
                        const Message& reason) {
    return Failure({kind,
                    {reason.code(), MessageTemplate::tr("The column %1 cannot be masked with %2. %3"),
                     quoteName(column), algorithm, reason}});
}

} // namespace mw
