#pragma once

#include "core/connectors/sql/address.h"

namespace mw::db {

constexpr std::string_view mysqlParameterNames = "socket defaults-file ssl-mode ssl-ca ssl-cert ssl-key ssl-passphrase";

/// Whether `name` is a URL parameter or an ODBC keyword that is documented for `engine`.
bool isKnownParameter(Engine engine, std::string_view name);

/// Whether `name` denotes a password, a key or a token.
bool isSecretParameter(std::string_view name);

/// Whether the parameter is known not to be a secret, so that it may be displayed and stored. An unknown parameter is
/// public only if `value` is a Boolean or a short integer.
bool isPublicParameter(Engine engine, std::string_view name, std::string_view value);

} // namespace mw::db
