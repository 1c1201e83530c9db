#include "core/masking/algorithms/characters.h"
#include "core/text/ascii.h"
#include "core/text/unicode.h"

namespace mw {
namespace {

class Redaction final : public Algorithm {
public:
    explicit Redaction(const BindArguments& arguments)
        : selection_(arguments.parameters), replacement_(arguments.parameters.getText("with")[0]) {}

    Status mask(ColumnChunk& chunk) const override {
        for (ChunkValue& value : chunk.values) {
            const std::span<char> text = chunk.copyText(value);
            const std::span<char> maskable = selection_.getMaskableSpan(text);
            if (maskable.empty() || (selection_.digitsOnly() && !hasOnlyAsciiDigits(value.text)))
                continue;
            if (selection_.digitsOnly())
                MW_TRY(checkNoPersonalLetters(value.text));
            // The replacement is never longer than the character that it replaces, so it is written in place.
            char* out = maskable.data();
            for (std::size_t offset = 0; offset < maskable.size();) {
                const char32_t codePoint =
                    isNonAscii(maskable[offset]) ? decodeCodePoint(asStringView(maskable), offset) : maskable[offset++];
                out = encodeCodePoint(out, selection_.includes(codePoint) ? replacement_ : codePoint);
            }
            out = std::copy(maskable.data() + maskable.size(), text.data() + text.size(), out);
            value.setResult({text.data(), out});
        }
        return {};
    }

private:
    CharacterSelection selection_;
    char replacement_;
};

class RepeatedDigit final : public Algorithm {
public:
    explicit RepeatedDigit(const BindArguments& /*binding*/) {}

    Status mask(ColumnChunk& chunk) const override {
        for (ChunkValue& value : chunk.values) {
            const std::string_view text = value.text;
            const bool hasSeparator = text.size() == 10 && isOneOf(text[5], "- ");
            if ((text.size() != 9 && !hasSeparator) || std::ranges::count_if(text, isDigit) != 9)
                continue;
            const std::span<char> out = chunk.arena.copy(text);
            std::ranges::fill(out.last(4), text[text.size() - 4]);
            value.setResult(asStringView(out));
        }
        return {};
    }
};

} // namespace

Framework createRedactionFramework() {
    return {"redaction",
            MessageTemplate::tr(
                "Replaces each character with a fixed one, except for those kept at the start and the end."),
            {Parameter::createChoice("characters", MessageTemplate::tr("Characters"),
                                     MessageTemplate::tr("Which characters are replaced."),
                                     {"letters and digits", "digits"}),
             createKeepFirstParameter(),
             createKeepLastParameter(),
             {"with", Parameter::Type::Value, MessageTemplate::tr("Replacement character"),
              MessageTemplate::tr("The character that replaces each masked character."), "*"}},
            [](const Parameters& parameters) {
                return AlgorithmTraits{.columnTypes = {ColumnType::Text},
                                       .keepsLayout = true,
                                       .keepsLetters = CharacterSelection(parameters).digitsOnly()};
            },
            bindAs<Redaction>,
            [](const Parameters& parameters) -> Status {
                const std::string& replacement = parameters.getText("with");
                if (replacement.size() != 1 || replacement[0] < ' ' || isOneOf(replacement[0], "=+-@"))
                    return makeError(
                        ErrorCode::AlgorithmParameter,
                        MessageTemplate::tr(
                            "The replacement character must be one ASCII character, and not =, +, - or @."));
                return {};
            }};
}

Framework createRepeatDigitFramework() {
    return {"repeat digit",
            MessageTemplate::tr("The last four digits of a ZIP+4 code all become the first of them."),
            {},
            [](const Parameters&) { return AlgorithmTraits{.columnTypes = {ColumnType::Text}, .keepsLayout = true}; },
            bindAs<RepeatedDigit>};
}

} // namespace mw
