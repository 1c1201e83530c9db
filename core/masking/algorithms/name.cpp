#include "core/masking/algorithms/letter_case.h"
#include "core/masking/algorithms/title.h"
#include "core/text/ascii.h"
#include "core/text/unicode.h"

#include <unordered_map>

namespace mw {
namespace {

/// Whether `text` consists of single cased letters, such as `M`, `M.`, `J.R.` or `J. R.`.
bool areInitials(std::string_view text) {
    bool afterLetter = false;
    for (std::size_t offset = 0; offset < text.size();) {
        const bool first = offset == 0;
        const char32_t codePoint = decodeCodePoint(text, offset);
        const bool letter = isUppercaseLetter(codePoint) || isLowercaseLetter(codePoint);
        if (letter ? afterLetter : first || (codePoint != '.' && codePoint != ' ' && codePoint != '-'))
            return false;
        afterLetter = letter;
    }
    return text.size() <= NameLists::maxLength;
}

/// Whether `name` equals the input `folded` or one of its words.
bool isWordOfInput(std::string_view name, std::string_view folded) {
    for (std::size_t offset = 0; offset + name.size() <= folded.size();
         offset = skipWhile(folded, offset, isAlpha) + 1) {
        if (equalsIgnoringCase(folded.substr(offset, name.size()), name) &&
            !isAlpha(charAt(folded, offset + name.size())))
            return true;
    }
    return false;
}

/// The folded form of each Spanish name, and the sex of each given name.
struct SpanishIndex {
    std::unordered_map<std::string_view, std::string> folded;
    std::unordered_map<std::string_view, Sex> sexes;

    explicit SpanishIndex(const NameLists& lists) {
        for (const WordTable* list : {&lists.spanishFemale, &lists.spanishMale, &lists.spanishSurnames}) {
            for (std::uint32_t i = 0; i < list->size(); ++i) {
                const std::string& name = folded.try_emplace((*list)[i], fold((*list)[i])).first->second;
                if (list != &lists.spanishSurnames)
                    sexes.emplace(name, list == &lists.spanishFemale ? Sex::Female : Sex::Male);
            }
        }
    }
};

class NamePick final : public Algorithm {
public:
    explicit NamePick(const BindArguments& arguments)
        : key_(arguments.key.derive(key_label::pick)),
          context_(arguments.context),
          isGiven_(arguments.parameters.getText("part") == "given"),
          idColumn_(arguments.parameters.getText("keyedOn") == "customer" ? context_.idColumn : std::nullopt) {
        if (arguments.parameters.getText("language") == "spanish")
            spanish_.emplace(nameLists_);
    }

    Status mask(ColumnChunk& chunk) const override {
        std::string storage;
        for (ChunkValue& value : chunk.values) {
            const std::string_view text = value.text;
            // Fast path: nearly every name starts with an upper-case and a lower-case letter.
            const bool isCapitalized = text.size() > 1 && isUpper(text[0]) && isLower(text[1]);
            if (!isCapitalized && !hasLetter(text))
                continue;
            const std::string_view folded = fold(text, storage);
            if (!isCapitalized && areInitials(text))
                value.setResult(maskInitials(text, folded, chunk.arena));
            else
                value.setResult(applyLetterCase(maskName(value, folded, chunk),
                                                isCapitalized ? LetterCase::Mixed : detectLetterCase(text),
                                                chunk.arena));
        }
        return {};
    }

private:
    [[nodiscard]] const WordTable& selectGivenNameList(std::string_view folded, Sex requested) const {
        const Sex sex = requested != Sex::Unknown ? requested : nameLists_.inferSex(folded);
        if (!spanish_) {
            // A unisex name cannot contradict a title.
            if (sex == Sex::Unknown || sex == Sex::Other)
                return nameLists_.unisex;
            return sex == Sex::Female ? nameLists_.female : nameLists_.male;
        }
        const std::string_view first = folded.substr(0, folded.find(' '));
        const auto known = requested == Sex::Unknown ? spanish_->sexes.find(first) : spanish_->sexes.end();
        const Sex resolvedSex = known != spanish_->sexes.end() ? known->second : sex;
        return resolvedSex == Sex::Female || (resolvedSex == Sex::Unknown && first.ends_with('a'))
                   ? nameLists_.spanishFemale
                   : nameLists_.spanishMale;
    }

    [[nodiscard]] std::string_view pickName(const WordTable& names, std::string_view hashInput,
                                            std::string_view folded) const {
        std::uint64_t hash = key_.hash(hashInput);
        std::uint32_t index = drawIndex(hash, names.size());
        // The input is truncated, because a long value could contain every name and make this loop infinite.
        while (isWordOfInput(spanish_ && !isAscii(names[index]) ? spanish_->folded.at(names[index]) : names[index],
                             folded.substr(0, 200)))
            index = (index + 1) % names.size();
        return names[index];
    }

    [[nodiscard]] std::string_view maskName(const ChunkValue& value, std::string_view folded,
                                            ColumnChunk& chunk) const {
        const std::string_view id = idColumn_ ? chunk.getPersonId(idColumn_, value) : "";
        const std::string_view hashInput = id.empty() ? folded : id;
        if (isGiven_)
            return pickName(
                selectGivenNameList(folded, context_.sexColumn ? getMaskedSex(value, chunk, context_) : Sex::Unknown),
                hashInput, folded);
        if (!spanish_)
            return pickName(nameLists_.surnames, hashInput, folded);
        // Each of two Spanish surnames gets the same result as it does alone.
        const std::size_t space = folded.find(' ');
        if (!id.empty() || space <= 3 || space == std::string_view::npos ||
            folded.find(' ', space + 1) != std::string_view::npos)
            return pickName(nameLists_.spanishSurnames, hashInput, folded);
        const std::string_view first = folded.substr(0, space);
        const std::string_view second = folded.substr(space + 1);
        char* out = std::ranges::copy(pickName(nameLists_.spanishSurnames, first, first),
                                      chunk.arena.reserveBytes(4 * NameLists::maxLength))
                        .out;
        *out++ = ' ';
        return asStringView(
            chunk.arena.commitBytes(std::ranges::copy(pickName(nameLists_.spanishSurnames, second, second), out).out));
    }

    [[nodiscard]] std::string_view maskInitials(std::string_view text, std::string_view folded, Arena& arena) const {
        std::string letters(folded);
        std::erase_if(letters, [](char c) { return isOneOf(c, ". -"); });
        std::uint64_t hash = key_.hash(letters);
        char* out = arena.reserveBytes(text.size());
        std::size_t count = 0;
        for (std::size_t offset = 0; offset < text.size();) {
            const char32_t codePoint = decodeCodePoint(text, offset);
            if (!isLetter(codePoint)) {
                *out++ = static_cast<char>(codePoint);
                continue;
            }
            const char originalLetter = charAt(letters, count++);
            const std::uint32_t index =
                ((isLower(originalLetter) ? originalLetter - 'a' : 0) + 1 + drawIndex(hash, 25)) % 26;
            *out++ = static_cast<char>((isUppercaseLetter(codePoint) ? 'A' : 'a') + index);
        }
        return asStringView(arena.commitBytes(out));
    }

    SecretKey key_;
    ColumnContext context_;
    bool isGiven_;
    ColumnContext::OptionalColumn idColumn_;
    NameLists nameLists_;
    std::optional<SpanishIndex> spanish_;
};

AlgorithmTraits getNameTraits(const Parameters& parameters) {
    const bool isGiven = parameters.getText("part") == "given";
    const bool mayBeTwo = !isGiven && parameters.getText("language") == "spanish";
    return {.maxOutputLength = mayBeTwo ? 19 : NameLists::maxLength,
            .columnTypes = {ColumnType::Text},
            .outputNamePart = isGiven ? NamePart::Given : NamePart::Surname,
            .valueCategory = "PERSON",
            .readsId = parameters.getText("keyedOn") == "customer",
            .readsSex = isGiven};
}

} // namespace

Framework createNameFramework() {
    return {
        "name",
        MessageTemplate::tr("A keyed pick from a list of real names, never the input. It follows the input's case."),
        {Parameter::createChoice("part", MessageTemplate::tr("Part"), MessageTemplate::tr("Which names to pick from."),
                                 {"given", "surname"}),
         Parameter::createChoice("language", MessageTemplate::tr("Language"),
                                 MessageTemplate::tr("The language of the replacement names."), {"english", "spanish"}),
         Parameter::createChoice(
             "keyedOn", MessageTemplate::tr("Keyed on"),
             MessageTemplate::tr("Whether one name, or one customer's ID, always gives the same result."),
             {"value", "customer"})},
        getNameTraits,
        [](const BindArguments& arguments) {
            return getNameTraits(arguments.parameters).readsId && !arguments.context.idColumn
                       ? makeMissingIdColumnError()
                       : bindAs<NamePick>(arguments);
        }};
}

} // namespace mw
