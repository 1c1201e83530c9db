#include "core/execution/schema_leak_check.h"

#include "core/text/ascii.h"

namespace mw {

std::vector<db::Token> findDataTokens(std::string_view sql, db::Engine engine) {
    std::vector<db::Token> tokens = db::tokenizeSql(sql, engine);
    // SQLite treats a double-quoted name as a string literal if no column has that name.
    std::erase_if(tokens, [](const db::Token& token) {
        return token.kind == db::Token::Kind::Symbol ||
               (token.kind == db::Token::Kind::Word && !isDigit(token.text[0]));
    });
    return tokens;
}

Status checkDefinitionForLeaks(const Message& objectName, std::string_view sql, db::Engine engine,
                               const AllowList& allowList) {
    Arena arena;
    std::vector<Cell> cells;
    for (const db::Token& token : findDataTokens(sql, engine))
        cells.push_back({arena.copy(token.text).data(), static_cast<std::uint32_t>(token.text.size()), CellKind::Text});
    if (const auto match = LeakScanner({}, allowList).find(cells))
        return makeDecisionError(
            ErrorCode::LeakSchema,
            MessageTemplate::tr("The definition of the %1 contains %2, and would be copied unmasked."), objectName,
            describeIdentifier(match->identifier));
    return {};
}

} // namespace mw
