#include "core/platform/audit_info.h"

#include "core/platform/process.h"

#include <QDateTime>

namespace mw {

AuditInfo AuditInfo::now() {
    static const std::string account = platform::getUserName();
    return {account, QDateTime::currentDateTimeUtc().toString(Qt::ISODate).toStdString()};
}

} // namespace mw
