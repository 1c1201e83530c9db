#include "core/common/resource.h"
#include "core/masking/algorithms/frameworks.h"
#include "core/masking/algorithms/letter_case.h"
#include "core/text/word_table.h"

#include <charconv>

namespace mw {
namespace {

constexpr std::string_view builtInLists =
    "countries female-names male-names spanish-cities spanish-female-names spanish-male-names "
    "spanish-surnames surnames us-cities us-state-codes us-states";

/// A placeholder for a word of a built-in list, one of `choices`, or a number. Literal text is a single choice.
struct TemplateSlot {
    std::optional<WordTable> list;
    std::vector<std::string> choices;
    std::uint32_t firstNumber = 0;
    std::uint32_t count = 0;
    std::size_t width = 0;     ///< A number is zero-padded to this many digits.
    std::size_t maxLength = 0; ///< In bytes.
};

using Template = std::vector<TemplateSlot>;

TemplateSlot createChoiceSlot(std::vector<std::string> choices) {
    const std::size_t maxLength = std::ranges::max(choices, {}, &std::string::size).size();
    const auto count = static_cast<std::uint32_t>(choices.size());
    return {.choices = std::move(choices), .count = count, .maxLength = maxLength};
}

Result<TemplateSlot> parseSlot(std::string_view inner) {
    std::vector<std::string> choices;
    if (inner == "A") {
        for (char c = 'A'; c <= 'Z'; ++c)
            choices.emplace_back(1, c);
    } else if (inner.contains('|')) {
        forEachSplit(inner, "|", [&](std::string_view choice) { choices.emplace_back(choice); });
    }
    if (!choices.empty() && std::ranges::none_of(choices, isFormula))
        return createChoiceSlot(std::move(choices));
    if (isInWordList(inner, builtInLists) && !inner.contains(' ')) {
        const WordTable list(getResource("lists/" + std::string(inner)));
        TemplateSlot slot{.list = list, .count = list.size()};
        for (std::uint32_t i = 0; i < list.size(); ++i)
            slot.maxLength = std::max(slot.maxLength, list[i].size());
        return slot;
    }
    const std::string_view minimum = inner.substr(0, skipWhile(inner, 0, isDigit));
    const std::string_view maximum = inner.substr(std::min(minimum.size() + 1, inner.size()));
    if (minimum.empty() || charAt(inner, minimum.size()) != '-' || maximum.size() > 9 ||
        minimum.size() > maximum.size() || !std::ranges::all_of(maximum, isDigit) ||
        parseUnsigned(minimum) > parseUnsigned(maximum))
        return makeError(
            ErrorCode::AlgorithmParameter,
            MessageTemplate::tr(
                "{%1} is not a range such as {1-99}, a choice such as {Red|Blue}, {A}, or one of these lists: %2."),
            inner, builtInLists);
    return TemplateSlot{.firstNumber = static_cast<std::uint32_t>(parseUnsigned(minimum)),
                        .count = static_cast<std::uint32_t>(parseUnsigned(maximum) - parseUnsigned(minimum) + 1),
                        .width = minimum.size(),
                        .maxLength = maximum.size()};
}

Result<std::vector<Template>> parseTemplates(const Parameters& parameters) {
    std::vector<Template> templates;
    for (std::string_view text : parameters.getList("templates")) {
        Template& slots = templates.emplace_back();
        while (!text.empty()) {
            const std::size_t end = text.find(text[0] == '{' ? '}' : '{');
            if (text[0] != '{') {
                slots.push_back(createChoiceSlot({std::string(text.substr(0, end))}));
            } else if (end == std::string_view::npos) {
                return makeError(ErrorCode::AlgorithmParameter, MessageTemplate::tr("A { is never closed."));
            } else {
                TemplateSlot slot = MW_TRY(parseSlot(text.substr(1, end - 1)));
                slots.push_back(std::move(slot));
            }
            text.remove_prefix(std::min(end, text.size()) + (text[0] == '{' ? 1 : 0));
        }
    }
    return templates;
}

std::size_t computeMaxTemplateLength(const std::vector<Template>& templates) {
    std::size_t maxLength = 0;
    for (const Template& slots : templates) {
        std::size_t size = 0;
        for (const TemplateSlot& slot : slots)
            size += slot.maxLength;
        maxLength = std::max(maxLength, size);
    }
    return maxLength;
}

class Composition final : public Algorithm {
public:
    explicit Composition(const BindArguments& arguments)
        : key_(arguments.key.derive(key_label::pick)),
          templates_(parseTemplates(arguments.parameters).value()),
          maxLength_(computeMaxTemplateLength(templates_)) {
        double combinationCount = 0;
        for (const Template& slots : templates_) {
            double product = 1;
            for (const TemplateSlot& slot : slots)
                product *= slot.count;
            combinationCount += product;
        }
        // With few combinations, excluding the input would reveal it.
        avoidsInput_ = combinationCount >= 100;
    }

    Status mask(ColumnChunk& chunk) const override {
        std::string storage;
        for (ChunkValue& value : chunk.values) {
            const std::string_view folded = fold(value.text, storage);
            std::uint64_t state = key_.hash(folded);
            char* const begin = chunk.arena.reserveBytes(maxLength_);
            std::string_view text(begin, writeValue(state, begin));
            for (int attempt = 0; avoidsInput_ && attempt < 8 &&
                                  (equalsIgnoringCase(text, folded) || equalsIgnoringCase(text, value.text));
                 ++attempt)
                text = {begin, writeValue(state, begin)};
            chunk.arena.commitBytes(begin + text.size());
            const bool isUpperCaseInput =
                std::ranges::none_of(value.text, isLower) && std::ranges::count_if(value.text, isUpper) > 3;
            value.setResult(
                applyLetterCase(text, isUpperCaseInput ? LetterCase::Upper : LetterCase::Mixed, chunk.arena));
        }
        return {};
    }

private:
    static std::uint32_t drawNextIndex(std::uint64_t& state, std::size_t count) {
        std::uint64_t bits = mixBits(state += 0x9E3779B97F4A7C15);
        return drawIndex(bits, static_cast<std::uint32_t>(count));
    }

    char* writeValue(std::uint64_t& state, char* out) const {
        for (const TemplateSlot& slot : templates_[drawNextIndex(state, templates_.size())]) {
            const std::uint32_t index = slot.count > 1 ? drawNextIndex(state, slot.count) : 0;
            if (slot.list || !slot.choices.empty()) {
                out = std::ranges::copy(slot.list ? (*slot.list)[index] : slot.choices[index], out).out;
                continue;
            }
            std::array<char, 10> digits{};
            const std::string_view number(digits.data(),
                                          std::to_chars(digits.begin(), digits.end(), slot.firstNumber + index).ptr);
            out =
                std::ranges::copy(number, std::fill_n(out, slot.width - std::min(slot.width, number.size()), '0')).out;
        }
        return out;
    }

    SecretKey key_;
    std::vector<Template> templates_;
    std::size_t maxLength_;
    bool avoidsInput_ = false;
};

} // namespace

Framework createCompositionFramework() {
    return {"composition",
            MessageTemplate::tr("A keyed value generated from a template, such as a number and a street. Upper-case "
                                "input produces upper-case output."),
            {{"templates", Parameter::Type::Values, MessageTemplate::tr("Templates"),
              MessageTemplate::tr(
                  "Text with slots: {1-99} for a number, {A} for a letter, {Red|Blue} for a choice, or a list such as "
                  "{surnames} or {us-cities}.")}},
            [](const Parameters& parameters) {
                return AlgorithmTraits{.maxOutputLength = computeMaxTemplateLength(parseTemplates(parameters).value()),
                                       .columnTypes = {ColumnType::Text}};
            },
            bindAs<Composition>,
            [](const Parameters& parameters) -> Status {
                MW_TRY(parseTemplates(parameters));
                return {};
            }};
}

} // namespace mw
