#pragma once

#include "core/connectors/sql/connection.h"

#include <map>

namespace mw::db {

/// The names that a destination has for ODBC's SQL types.
class OdbcTypes {
public:
    /// `typeInfo` is the result of SQLGetTypeInfo.
    explicit OdbcTypes(const Connection::Rows& typeInfo);

    /// The nearest type for `column`. What no type is sure to hold exactly is stored as text.
    [[nodiscard]] std::string getTypeName(const Column& column, bool isInKey) const;
    /// Overrides the driver's name for the SQL type `code`.
    void setName(int code, std::string name) { names_[code] = std::move(name); }

private:
    [[nodiscard]] std::string findFirst(std::initializer_list<int> codes) const;

    std::map<int, std::string> names_;
};

} // namespace mw::db
