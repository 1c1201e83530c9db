#pragma once

#include "core/common/result.h"

#include <memory>

namespace mw::db {

struct OdbcDiagnostic {
    std::string state;
    int nativeError = 0;
    std::string text; ///< It may quote a row.

    /// Includes `text` only if its state, or its number's presence in `valueFreeErrors`, shows that it quotes no row.
    [[nodiscard]] Failure toFailure(std::string_view valueFreeErrors) const;
};

/// Owns one of ODBC's handles: an environment, a connection or a statement.
class OdbcHandle {
public:
    /// `parent` is null for an environment, and otherwise must outlive the handle.
    static Result<OdbcHandle> allocate(short type, const OdbcHandle* parent);

    [[nodiscard]] void* get() const { return handle_.get(); }
    /// Converts `code`, the return value of the last call on this handle, to a status.
    [[nodiscard]] Status check(short code) const;
    [[nodiscard]] OdbcDiagnostic readDiagnostic() const;
    /// See `OdbcAdapter::valueFreeErrors`. The handles that are made under this one inherit `numbers`.
    void setValueFreeErrors(std::string_view numbers) { valueFreeErrors_ = numbers; }

private:
    struct Free {
        short type;
        void operator()(void* handle) const;
    };

    std::unique_ptr<void, Free> handle_{nullptr, {}};
    std::string_view valueFreeErrors_;
};

/// UTF-16 text for ODBC's wide functions. The narrow functions depend on the locale.
class WideText {
public:
    WideText(std::string_view text);
    [[nodiscard]] unsigned short* data() { return units_.data(); }

private:
    std::vector<unsigned short> units_;
};

std::string toUtf8String(const void* units, std::size_t bytes);

} // namespace mw::db
