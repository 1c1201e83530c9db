#include "core/detection/text/tokens.h"

#include "core/text/ascii.h"
#include "core/text/unicode.h"

#include <span>
#include <utility>

namespace mw {
namespace {

/// Returns the length of the HTML entity for a letter, such as `&eacute;`, at `offset`, or 0.
std::size_t getLetterEntityLength(std::string_view text, std::size_t offset) {
    const std::size_t end = skipWhile(text.substr(0, offset + 8), offset + 1, isAlpha);
    const bool isLetter =
        end > offset + 2 && charAt(text, end) == ';' &&
        isInWordList(text.substr(offset + 2, end - offset - 2), "acute grave tilde uml circ cedil ring slash");
    return isLetter ? end + 1 - offset : 0;
}

std::size_t findWordEnd(std::string_view text, std::size_t offset) {
    while ((offset = skipWhile(text, offset, isAlnum)) < text.size()) {
        std::size_t next = offset + (text[offset] == '&' ? getLetterEntityLength(text, offset) : 0);
        if (isNonAscii(text[offset])) {
            const char32_t codePoint = decodeCodePoint(text, next);
            const bool isAccent = codePoint >= 0x300 && codePoint <= 0x36F;
            next = isAccent || isLetter(codePoint) || isNumeral(codePoint) ? next : offset;
        }
        if (next == offset)
            break;
        offset = next;
    }
    return offset;
}

struct Gap {
    std::size_t size = 0;
    bool breaksLine = false;
    bool isMarkup = true;
};

Gap parseGap(std::string_view text, std::size_t offset) {
    const std::string_view rest = text.substr(offset);
    if (rest[0] == '\\' && isOneOf(charAt(rest, 1), "nrt") && !isLower(charAt(rest, 2)))
        return {2, rest[1] == 'n'};
    if (rest.starts_with("&nbsp;"))
        return {6};
    if (rest[0] == '<') {
        const std::size_t begin = charAt(rest, 1) == '/' ? 2 : 1;
        const std::size_t end = skipWhile(rest.substr(0, 12), begin, [](char c) { return isLower(c) || isDigit(c); });
        const std::size_t close = skipWhile(rest.substr(0, end + 2), end, [](char c) { return c == ' ' || c == '/'; });
        const std::string_view name = rest.substr(begin, end - begin);
        const bool isInline = isInWordList(name, "b i u a em strong span font code");
        if (charAt(rest, close) == '>' &&
            (isInline || isInWordList(name, "br p div li ul ol tr td th table h1 h2 h3 body html")))
            return {close + 1, !isInline};
    }
    if (!isNonAscii(rest[0]))
        return {rest[0] <= ' ' ? 1U : 0U, rest[0] == '\n', false};
    std::size_t size = 0;
    decodeCodePoint(rest, size);
    return {trimSpaces(rest.substr(0, size)).empty() ? size : 0, false, false};
}

void setCasing(std::string_view text, std::span<Token> line) {
    std::size_t uppercaseCount = 0;
    std::size_t lowercaseCount = 0;
    for (const Token& token : line) {
        uppercaseCount += isUpper(text[token.begin]) ? 1 : 0;
        lowercaseCount += isLower(text[token.end - 1]) ? 1 : 0;
    }
    for (Token& token : line) {
        if (uppercaseCount == 0)
            token.casing = Token::Casing::Lower;
        else if (lowercaseCount == 0)
            token.casing = Token::Casing::Upper;
    }
}

} // namespace

void tokenize(std::string_view text, std::vector<Token>& tokens) {
    tokens.clear();
    std::size_t lineStart = 0;
    Token next;
    const auto add = [&](std::size_t begin, std::size_t end, bool isWord) {
        tokens.push_back({static_cast<std::uint32_t>(begin), static_cast<std::uint32_t>(end), isWord, next.followsSpace,
                          next.followsBreak});
        next = {};
    };
    for (std::size_t offset = 0; offset < text.size();) {
        if (text[offset] == ' ') {
            next.followsSpace = true;
            ++offset;
        } else if (const std::size_t end = findWordEnd(text, offset); end > offset) {
            add(std::exchange(offset, end), end, true);
        } else if (const Gap gap = parseGap(text, offset); gap.size > 0) {
            if (gap.breaksLine && tokens.size() > lineStart) {
                setCasing(text, std::span(tokens).subspan(lineStart));
                // Every type of line break becomes an empty token.
                add(offset, offset, false);
                lineStart = tokens.size();
            }
            next.followsSpace = true;
            next.followsBreak |= gap.breaksLine || gap.isMarkup || text[offset] == '\t';
            offset += gap.size;
        } else {
            const std::size_t begin = offset;
            decodeCodePoint(text, offset);
            add(begin, offset, false);
        }
    }
    setCasing(text, std::span(tokens).subspan(lineStart));
}

} // namespace mw
