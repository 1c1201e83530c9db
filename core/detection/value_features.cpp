#include "core/detection/value_features.h"

#include "core/text/ascii.h"
#include "core/text/dates/date_parser.h"
#include "core/text/normalized_text.h"
#include "core/text/unicode.h"

namespace mw {

ValueFeatures::ValueFeatures(std::string_view value, Language dataLanguage) : text(value), language(dataLanguage) {
    // Strip the quoting that stops spreadsheets from parsing a code as a number: '00417 and ="00417".
    if (text.size() > 3 && text.starts_with("=\"") && text.ends_with('"'))
        text = text.substr(2, text.size() - 3);
    else if (text.starts_with('\'') && (isDigit(charAt(text, 1)) || charAt(text, 1) == '+'))
        text.remove_prefix(1);
    std::size_t size = std::min(text.size(), maxLength);
    while ((charAt(text, size) & 0xC0) == 0x80)
        --size;
    text = text.substr(0, size);
    if (const std::optional<NormalizedText> normalized = NormalizedText::create(text);
        normalized && !trimSpaces(normalized->text()).empty())
        text = trimSpaces(*(normalizedText_ = std::make_shared<const std::string>(normalized->text())));
    folded = fold(text);
    std::string_view plain = folded;
    if (plain.size() > 4 && plain.ends_with(".0") && skipWhile(plain, 0, isDigit) == plain.size() - 2)
        plain.remove_suffix(2);
    layout = plain;
    for (char& c : layout) {
        digitCount += isDigit(c) ? 1 : 0;
        letterCount += isAlpha(c) || isNonAscii(c) ? 1 : 0;
        if (isAlnum(c)) {
            compact += toUpper(c);
            c = isDigit(c) ? '9' : 'A';
        }
    }
    // A run of digits can parse as a compact date by chance, so it counts only if its field order is unambiguous.
    if (digitCount >= 3 && digitCount <= 30 && text.size() <= 48) {
        const auto date = parseLeadingDate(text, DateOrder::Unknown);
        isDate_ = date && date->end == text.size() && (digitCount < text.size() || !date->dependsOnOrder) &&
                  (date->year.size() == 4 || charAt(text, date->month.end) != ' ' || letterCount > 0);
    }
}

std::vector<std::string_view> ValueFeatures::splitWords() const {
    std::vector<std::string_view> found;
    const auto inWord = [](char c) { return isAlnum(c) || isNonAscii(c) || c == '\''; };
    for (std::size_t offset = 0; offset < folded.size(); ++offset) {
        const std::size_t end = skipWhile(folded, offset, inWord);
        if (end > offset)
            found.push_back(std::string_view(folded).substr(offset, end - offset));
        offset = end;
    }
    return found;
}

bool ValueFeatures::hasOnly(std::string_view punctuation) const {
    return std::ranges::all_of(layout, [&](char c) { return isAlnum(c) || isNonAscii(c) || isOneOf(c, punctuation); });
}

bool ValueFeatures::isDigitCode(std::size_t minDigits, std::size_t maxDigits) const {
    if (letterCount > 0 || digitCount < minDigits || digitCount > maxDigits || layout.front() != '9' ||
        !hasOnly(" -./"))
        return false;
    return digitCount == layout.size() || (!isDate() && !isNumber());
}

bool ValueFeatures::isNumber() const {
    const std::string_view number = std::string_view(layout).substr(isOneOf(charAt(layout, 0), "+-") ? 1 : 0);
    return digitCount > 0 && letterCount == 0 && number.size() <= digitCount + 1 &&
           number.find_first_not_of("9.,") == std::string_view::npos;
}

bool ValueFeatures::isBoolean() const {
    return folded.size() <= 9 && isInWordList(folded, "0 1 y n t f yes no si s true false verdadero falso on off");
}

bool ValueFeatures::isUuid() const {
    return compact.size() == 32 && std::ranges::all_of(compact, isHex) && letterCount > 0;
}

} // namespace mw
