#include "core/connectors/sql/sql_text.h"

#include "core/text/ascii.h"

namespace mw::db {
namespace {

bool isWordByte(char c) {
    return isAlnum(c) || isNonAscii(c) || c == '_';
}

std::size_t findQuotedEnd(std::string_view sql, std::size_t offset, bool hasEscapes) {
    const char mark = sql[offset] == '[' ? ']' : sql[offset];
    for (++offset; offset < sql.size(); ++offset) {
        if ((hasEscapes && sql[offset] == '\\') ||
            (sql[offset] == mark && mark != ']' && charAt(sql, offset + 1) == mark))
            ++offset;
        else if (sql[offset] == mark)
            return offset + 1;
    }
    return sql.size();
}

std::size_t skipPast(std::string_view sql, std::size_t from, std::string_view ending) {
    const std::size_t found = sql.find(ending, from);
    return found == std::string_view::npos ? sql.size() : found + ending.size();
}

std::pair<Token::Kind, std::size_t> readToken(std::string_view sql, std::size_t offset, Engine engine) {
    using enum Token::Kind;
    const std::string_view rest = sql.substr(offset);
    const char first = rest[0];
    const bool isMysql = engine == Engine::Mysql;
    const bool hasBracketQuotes = engine == Engine::Sqlite || engine == Engine::Odbc;
    if (rest.starts_with("--") || (isMysql && first == '#'))
        return {Comment, std::min(sql.find('\n', offset), sql.size())};
    if (rest.starts_with("/*"))
        return {Comment, skipPast(sql, offset + 2, "*/")};
    if (first == '\'' || (isMysql && first == '"')) {
        const bool hasPrefix = toLower(charAt(sql, offset - 1)) == 'e' && !isWordByte(charAt(sql, offset - 2));
        return {String, findQuotedEnd(sql, offset, isMysql || (engine == Engine::Postgres && hasPrefix))};
    }
    if (first == '"' || (engine != Engine::Postgres && first == '`') || (hasBracketQuotes && first == '['))
        return {QuotedName, findQuotedEnd(sql, offset, false)};
    if (const std::size_t tag = skipWhile(rest, 1, isWordByte);
        engine == Engine::Postgres && first == '$' && charAt(rest, tag) == '$')
        return {String, skipPast(sql, offset + tag + 1, rest.substr(0, tag + 1))};
    if (isWordByte(first))
        return {Word, skipWhile(sql, offset, [](char c) { return isWordByte(c) || c == '$'; })};
    return {Symbol, offset + 1};
}

} // namespace

bool Token::is(std::string_view wordOrSymbol) const {
    return equalsIgnoringCase(text, wordOrSymbol);
}

std::string Token::unquoted() const {
    if (kind != Kind::QuotedName && kind != Kind::String)
        return std::string(text);
    std::string inner;
    for (std::size_t offset = 1; offset + 1 < text.size(); offset += text[offset] == text.back() ? 2 : 1)
        inner += text[offset];
    return inner;
}

std::vector<Token> tokenizeSql(std::string_view sql, Engine engine) {
    std::vector<Token> tokens;
    for (std::size_t offset = 0; (offset = sql.find_first_not_of(" \t\r\n", offset)) != std::string_view::npos;) {
        const auto [kind, end] = readToken(sql, offset, engine);
        tokens.push_back({kind, sql.substr(offset, end - offset)});
        offset = end;
    }
    return tokens;
}

std::size_t findClosingParenthesis(std::span<const Token> tokens, std::size_t open) {
    int depth = 0;
    for (; open + 1 < tokens.size(); ++open) {
        depth += static_cast<int>(tokens[open].is("(")) - static_cast<int>(tokens[open].is(")"));
        if (depth == 0)
            break;
    }
    return open;
}

std::string_view getTokenText(std::span<const Token> tokens) {
    return tokens.empty() ? "" : std::string_view(tokens.front().text.begin(), tokens.back().text.end());
}

std::vector<std::string> findMentionedColumns(std::string_view sql, Engine engine, const Schema& columns) {
    const std::vector<Token> tokens = tokenizeSql(sql, engine);
    std::vector<std::string> names;
    for (const Column& column : columns) {
        if (std::ranges::any_of(tokens, [&](const Token& token) {
                return token.kind != Token::Kind::String && equalsIgnoringCase(token.unquoted(), column.name);
            }))
            names.push_back(column.name);
    }
    return names;
}

std::string quoteWith(std::string_view text, char mark) {
    std::string all(1, mark);
    for (const char c : text)
        all.append(c == mark ? 2 : 1, c);
    return all + mark;
}

} // namespace mw::db
