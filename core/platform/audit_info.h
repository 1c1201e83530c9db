#pragma once

#include <string>

namespace mw {

/// The user and the time of an action.
struct AuditInfo {
    std::string userName;  ///< The login name.
    std::string timestamp; ///< ISO 8601 in UTC, such as 2027-01-31T09:30:00Z.

    static AuditInfo now();
};

} // namespace mw
