#pragma once

#include "core/connectors/sql/sql_text.h"
#include "core/detection/leak_scanner.h"

namespace mw {

/// Returns the literals, comments and quoted names of `sql`: the tokens that can contain data.
std::vector<db::Token> findDataTokens(std::string_view sql, db::Engine engine);

/// Fails if a string literal or a comment in `sql` contains an identifier that `LeakScanner` detects. `objectName`
/// names the database object in the error.
Status checkDefinitionForLeaks(const Message& objectName, std::string_view sql, db::Engine engine,
                               const AllowList& allowList);

} // namespace mw
