#include "core/connectors/sql/odbc/odbc_handle.h"

#include "core/connectors/sql/connection.h"
#include "core/text/ascii.h"

#include <QString>
#include <sqlext.h>

namespace mw::db {

void OdbcHandle::Free::operator()(void* handle) const {
    if (type == SQL_HANDLE_DBC) {
        SQLEndTran(type, handle, SQL_ROLLBACK);
        SQLDisconnect(handle);
    }
    SQLFreeHandle(type, handle);
}

Result<OdbcHandle> OdbcHandle::allocate(short type, const OdbcHandle* parent) {
    SQLHANDLE handle = nullptr;
    if (!SQL_SUCCEEDED(SQLAllocHandle(type, parent != nullptr ? parent->get() : nullptr, &handle)))
        return makeConnectionLostError();
    OdbcHandle created;
    created.handle_ = {handle, Free{type}};
    created.valueFreeErrors_ = parent != nullptr ? parent->valueFreeErrors_ : "";
    return created;
}

OdbcDiagnostic OdbcHandle::readDiagnostic() const {
    std::array<SQLCHAR, 6> state{};
    std::array<SQLCHAR, 1024> text{};
    SQLINTEGER native = 0;
    SQLSMALLINT size = 0;
    SQLGetDiagRec(handle_.get_deleter().type, get(), 1, state.data(), &native, text.data(), text.size(), &size);
    return {reinterpret_cast<const char*>(state.data()), native,
            QString::fromUtf8(reinterpret_cast<const char*>(text.data())).toStdString()};
}

Status OdbcHandle::check(short code) const {
    if (SQL_SUCCEEDED(code) || code == SQL_NO_DATA)
        return {};
    return readDiagnostic().toFailure(valueFreeErrors_);
}

Failure OdbcDiagnostic::toFailure(std::string_view valueFreeErrors) const {
    const std::string group = state.substr(0, 2);
    if (group == "08" || state.starts_with("57P"))
        return makeConnectionLostError();
    // Some engines report a rejected row under 42000 or HY000, and quote it.
    if ((isInWordList(group, "25 28 2B 3D 3F 40 42 53 IM") && state != "42000") ||
        isInWordList(std::to_string(nativeError), valueFreeErrors))
        return makeError(ErrorCode::DatabaseFailed, MessageTemplate::tr("The ODBC driver says: %1 (state %2)."),
                         text.substr(0, text.find('\n')), state);
    if (group == "23")
        return makeError(ErrorCode::DatabaseRefused,
                         MessageTemplate::tr("The database says that a row breaks a constraint (state %1)."), state);
    if (group == "22")
        return makeError(ErrorCode::DatabaseRefused,
                         MessageTemplate::tr("The database says that a value does not fit its column (state %1)."),
                         state);
    return makeError(ErrorCode::DatabaseFailed,
                     MessageTemplate::tr("The database refused a statement (state %1, error %2)."), state, nativeError);
}

WideText::WideText(std::string_view text) {
    const QString wide = QString::fromUtf8(text);
    units_.assign(wide.utf16(), wide.utf16() + wide.size() + 1);
}

std::string toUtf8String(const void* units, std::size_t bytes) {
    return QStringView(static_cast<const char16_t*>(units), static_cast<qsizetype>(bytes / 2)).toUtf8().toStdString();
}

} // namespace mw::db
