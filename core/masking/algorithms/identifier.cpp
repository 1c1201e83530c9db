#include "core/masking/algorithms/identifier.h"

#include "core/text/ascii.h"
#include "core/text/normalized_text.h"

namespace mw {
namespace {

constexpr std::size_t maxIdentifierLength = 64;

/// Writes the upper-cased letters and digits of `text` at `begin`, without a spreadsheet's trailing `.0`, and returns
/// the end. Returns `begin` if any of them is not ASCII.
char* extractCode(std::string_view text, char* const begin) {
    if (text.size() > maxIdentifierLength)
        return begin;
    if (text.ends_with(".0") && skipWhile(text, 0, isDigit) == text.size() - 2)
        text.remove_suffix(2);
    char* out = begin;
    for (std::size_t offset = 0, size = 1; offset < text.size(); offset += size) {
        const char c = text[offset];
        size = isNonAscii(c) ? getTypographicSeparatorSize(text, offset) : 1;
        if (size == 0)
            return begin;
        *out = toUpper(c);
        out += isAlnum(c) ? 1 : 0;
    }
    return out;
}

void insertCode(std::span<const char> code, std::span<char> text) {
    auto next = code.begin();
    for (char& c : text) {
        if (isAlnum(c) && next != code.end())
            c = isLower(c) ? toLower(*next++) : *next++;
    }
}

void setCheckField(std::span<char> code, const check::CheckField& field, int value) {
    code[field.offset + field.size - 1] = field.alphabet[field.size == 2 ? value % 10 : value];
    if (field.size == 2)
        code[field.offset] = field.alphabet[value / 10];
}

} // namespace

struct IdentifierMapping::ParsedIdentifier {
    const IdentifierFormat* format = nullptr;
    std::optional<check::CheckField> field; ///< The check field, if there is one and it is masked.
    int equivalenceClass = 0;               ///< Masking preserves this and `format`.
};

IdentifierMapping::ParsedIdentifier IdentifierMapping::parseIdentifier(std::string_view code) const {
    for (const IdentifierFormat& format : formats_) {
        ParsedIdentifier parsed{&format, format.rule != nullptr ? format.rule->computeField(code) : std::nullopt};
        if (code.size() < format.keepFirst + format.keepLast + 3 ||
            (format.matches != nullptr && !format.matches(code)) ||
            (format.rule != nullptr && (!parsed.field || parsed.field->readValue(code) < 0)))
            continue;
        // A numeric column would drop a new leading zero.
        const bool isValid = parsed.field && parsed.field->passes(code);
        parsed.equivalenceClass =
            (isValid ? 1 : 0) + (code[0] == '0' ? 2 : 0) + (format.classify != nullptr ? 4 * format.classify(code) : 0);
        if (parsed.field && parsed.field->offset >= code.size() - format.keepLast)
            parsed.field.reset();
        return parsed;
    }
    return {};
}

Status IdentifierMapping::mask(ColumnChunk& chunk) const {
    struct Item {
        std::span<char> out;
        std::span<char> code;
        ParsedIdentifier parsed;
        int checkOffset = 0; ///< The check value minus the correct one. Preserving it keeps the mapping one-to-one.
    };
    std::vector<Item> items;
    std::vector<std::span<char>> payloads;
    items.reserve(chunk.values.size());
    for (ChunkValue& value : chunk.values) {
        const std::span<char> code =
            chunk.arena.commitBytes(extractCode(value.text, chunk.arena.reserveBytes(maxIdentifierLength)));
        const ParsedIdentifier parsed = parseIdentifier(asStringView(code));
        if (parsed.format == nullptr)
            continue;
        Item& item = items.emplace_back(Item{chunk.copyText(value), code, parsed});
        value.setResult(asStringView(item.out));
        if (const auto& field = parsed.field) {
            item.checkOffset =
                field->readValue(asStringView(code)) + field->valueCount() - std::max(field->expected, 0);
            std::ranges::fill(code.subspan(field->offset, field->size), '-');
        }
        payloads.push_back(code.first(code.size() - parsed.format->keepLast).subspan(parsed.format->keepFirst));
    }
    scrambler_.cycleWalk(payloads, Scrambler::CharacterSet::LettersAndDigits, [&](std::size_t i) {
        const Item& item = items[i];
        const auto& field = item.parsed.field;
        if (field) {
            setCheckField(item.code, *field, 0);
            const int expected =
                item.parsed.format->rule->computeField(asStringView(item.code)).value_or(*field).expected;
            setCheckField(item.code, *field, (std::max(expected, 0) + item.checkOffset) % field->valueCount());
        }
        const ParsedIdentifier current = parseIdentifier(asStringView(item.code));
        const bool isDone =
            current.format == item.parsed.format && current.equivalenceClass == item.parsed.equivalenceClass;
        if (isDone)
            insertCode(item.code, item.out);
        else if (field)
            std::ranges::fill(item.code.subspan(field->offset, field->size), '-');
        return isDone;
    });
    return {};
}

bool IdentifierMapping::isConforming(std::string_view scrambled) const {
    std::array<char, maxIdentifierLength + 1> code{};
    return parseIdentifier({code.data(), extractCode(scrambled, code.data())}).format != nullptr;
}

} // namespace mw
