#pragma once

#include "core/connectors/sql/address.h"
#include "core/table/schema.h"

#include <span>

namespace mw::db {

/// A lexical token of SQL. White space produces none.
struct Token {
    enum class Kind : std::uint8_t { Word, QuotedName, String, Comment, Symbol };

    Kind kind;
    std::string_view text;

    [[nodiscard]] bool is(std::string_view wordOrSymbol) const;
    /// A name or a string without its quotes.
    [[nodiscard]] std::string unquoted() const;
};

std::vector<Token> tokenizeSql(std::string_view sql, Engine engine);

/// The index of the parenthesis that closes the one at `open`, or else of the last token.
std::size_t findClosingParenthesis(std::span<const Token> tokens, std::size_t open);
/// The SQL text from the first of `tokens` to the last.
std::string_view getTokenText(std::span<const Token> tokens);
/// The names of those `columns` that `sql` mentions.
std::vector<std::string> findMentionedColumns(std::string_view sql, Engine engine, const Schema& columns);

/// `text` enclosed in `mark`, with each `mark` inside it doubled.
std::string quoteWith(std::string_view text, char mark);

template <class Items, class Spell>
std::string joinStrings(const Items& items, Spell toText, std::string_view separator = ", ") {
    std::string all;
    bool isFirst = true;
    for (const auto& item : items)
        (all += std::exchange(isFirst, false) ? "" : separator) += toText(item);
    return all;
}

} // namespace mw::db
