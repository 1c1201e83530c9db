#include "core/detection/email.h"

#include "core/text/ascii.h"
#include "core/text/unicode.h"

namespace mw {
namespace {

constexpr std::size_t maxEmailPartLength = 255;

/// Returns the end offset of the domain that starts at `begin`, or `begin` if there is none.
std::size_t findDomainEnd(std::string_view text, std::size_t begin) {
    std::size_t end = begin;
    std::size_t label = begin;
    for (std::size_t offset = begin; offset - begin < maxEmailPartLength;) {
        offset = skipWhile(text.substr(0, begin + maxEmailPartLength - 1), offset, isAlnum);
        std::size_t next = offset;
        const char32_t codePoint = offset < text.size() ? decodeCodePoint(text, next) : 0;
        if (!isLetter(codePoint) && !isDigit(charAt(text, offset)) && codePoint != '-' && codePoint != '_') {
            const std::string_view lastLabel = text.substr(label, skipWhile(text.substr(0, offset), label, [](char c) {
                                                                      return isAlpha(c) || isNonAscii(c);
                                                                  }) - label);
            if (label > begin && lastLabel.size() >= 2)
                end = isInWordList(lastLabel, "png jpg jpeg gif svg webp") ? begin : label + lastLabel.size();
            if (codePoint != '.' || offset == label)
                break;
            label = next;
        }
        offset = next;
    }
    return end;
}

/// Returns the start offset of the local part that ends at `end`.
std::size_t findLocalPartBegin(std::string_view text, std::size_t end) {
    std::size_t begin = end;
    for (std::size_t offset = end; offset > 0 && end - offset < maxEmailPartLength;) {
        do
            --offset;
        while (offset > 0 && (text[offset] & 0xC0) == 0x80);
        std::size_t next = offset;
        if (isAlnum(text[offset]) || text[offset] == '_' ||
            (isNonAscii(text[offset]) && isLetter(decodeCodePoint(text, next))))
            begin = offset;
        else if (!isOneOf(text[offset], ".-+'%"))
            break;
    }
    return begin;
}

} // namespace

std::string_view findEmailAddress(std::string_view text) {
    for (std::size_t offset = 1; offset < text.size(); ++offset) {
        if (text[offset] != '@' && (text[offset] != '%' || !text.substr(offset).starts_with("%40")))
            continue;
        const std::size_t domain = offset + (text[offset] == '@' ? 1 : 3);
        const std::size_t end = findDomainEnd(text, domain);
        const std::size_t begin = end > domain ? findLocalPartBegin(text, offset) : offset;
        if (begin < offset)
            return text.substr(begin, end - begin);
    }
    return {};
}

} // namespace mw
