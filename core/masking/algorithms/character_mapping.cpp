#include "core/masking/algorithms/characters.h"
#include "core/masking/algorithms/uuid_mapping.h"
#include "core/masking/scrambler.h"

namespace mw {
namespace {

class DigitMapping final : public Algorithm {
public:
    explicit DigitMapping(const BindArguments& arguments)
        : selection_(arguments.parameters),
          digitScrambler_(arguments.key.derive(key_label::characters)),
          uuidPermutation_(arguments.key.derive(key_label::uuid)) {}

    Status mask(ColumnChunk& chunk) const override {
        std::vector<std::span<char>> numbers;
        UuidMapping uuids(UuidMapping::Bits::All);
        for (ChunkValue& value : chunk.values) {
            const std::span<char> out = chunk.copyText(value);
            if (uuids.addIfUuid(out)) {
                value.setResult(asStringView(out));
                continue;
            }
            if (!hasOnlyAsciiDigits(value.text) || selection_.getMaskableSpan(out).empty())
                continue;
            uuids.addEmbeddedUuids(out);
            MW_TRY(checkNoPersonalLetters(asStringView(out)));
            numbers.push_back(selection_.getMaskableSpan(out));
            value.setResult(asStringView(out));
        }
        digitScrambler_.scramble(numbers, Scrambler::CharacterSet::AsciiDigits);
        uuids.apply(uuidPermutation_);
        return {};
    }

private:
    CharacterSelection selection_;
    Scrambler digitScrambler_;
    Permutation uuidPermutation_;
};

class CharacterMapping final : public Algorithm {
public:
    explicit CharacterMapping(const BindArguments& arguments)
        : selection_(arguments.parameters),
          scrambler_(arguments.key.derive(key_label::characters)),
          characterSet_(arguments.parameters.getText("characters") == "hexadecimal"
                            ? Scrambler::CharacterSet::PreserveHex
                            : Scrambler::CharacterSet::LettersAndDigits) {}

    Status mask(ColumnChunk& chunk) const override {
        std::vector<std::span<char>> texts;
        texts.reserve(chunk.values.size());
        for (ChunkValue& value : chunk.values) {
            const std::span<char> out = chunk.copyText(value);
            if (texts.emplace_back(selection_.getMaskableSpan(out)).empty())
                continue;
            // Scrambled non-Latin text is masked but not realistic, so it is reported as non-conforming.
            value.setResult(asStringView(out),
                            hasNonLatinScript(value.text) ? MaskOutcome::PartlyConforming : MaskOutcome::Masked);
        }
        scrambler_.scramble(texts, characterSet_);
        return {};
    }

private:
    CharacterSelection selection_;
    Scrambler scrambler_;
    Scrambler::CharacterSet characterSet_;
};

} // namespace

Framework createCharacterMappingFramework() {
    return {"character mapping",
            MessageTemplate::tr("Replaces each character with another of the same class, one-to-one."),
            {Parameter::createChoice(
                 "characters", MessageTemplate::tr("Characters"),
                 MessageTemplate::tr("The characters to mask. Hexadecimal masks all letters and digits, "
                                     "and maps A to F to the same range."),
                 {"letters and digits", "digits", "hexadecimal"}),
             createKeepFirstParameter(), createKeepLastParameter()},
            [](const Parameters& parameters) {
                return AlgorithmTraits{.isOneToOne = true,
                                       .columnTypes = {ColumnType::Text},
                                       .keepsLayout = true,
                                       .keepsLetters = CharacterSelection(parameters).digitsOnly()};
            },
            [](const BindArguments& arguments) {
                return CharacterSelection(arguments.parameters).digitsOnly() ? bindAs<DigitMapping>(arguments)
                                                                             : bindAs<CharacterMapping>(arguments);
            }};
}

} // namespace mw
