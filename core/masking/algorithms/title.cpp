#include "core/masking/algorithms/title.h"
#include "core/masking/algorithms/letter_case.h"

namespace mw {
namespace {

struct TitleFamily {
    std::string_view spellings; ///< Folded and space-separated.
    std::string_view female;
    std::string_view male;
};

/// An empty `female` marks titles that do not indicate sex.
constexpr std::array<TitleFamily, 5> titleFamilies{{{"mr mrs ms miss mx sir dame", "Ms", "Mr"},
                                                    {"sr sra srta", "Sra", "Sr"},
                                                    {"d dna don dona", "Doña", "Don"},
                                                    {"dr dra", "Dr", "Dr"},
                                                    {"prof rev lic ing", "", ""}}};

/// Returns null if `text` is not a title.
const TitleFamily* findTitleFamily(std::string_view text) {
    const std::string word = fold(text.substr(0, text.size() - (text.ends_with('.') ? 1 : 0)));
    const auto* family = std::ranges::find_if(
        titleFamilies, [&](const TitleFamily& element) { return isInWordList(word, element.spellings); });
    return family == titleFamilies.end() || word.contains(' ') ? nullptr : family;
}

class Title final : public Algorithm {
public:
    explicit Title(const BindArguments& arguments) : context_(arguments.context) {}

    Status mask(ColumnChunk& chunk) const override {
        for (ChunkValue& value : chunk.values) {
            const bool hasDot = value.text.ends_with('.');
            const TitleFamily* family = findTitleFamily(value.text);
            if (family == nullptr)
                continue;
            const Sex sex = getMaskedSex(value, chunk, context_);
            if (sex == Sex::Unknown || family->female.empty()) {
                value.setResult(value.text, MaskOutcome::Kept);
                continue;
            }
            std::string title(sex == Sex::Female ? family->female : family->male);
            if (sex == Sex::Other && family == titleFamilies.begin())
                title = "Mx";
            title += hasDot && !title.starts_with("Do") ? "." : "";
            value.setResult(applyLetterCase(
                asStringView(chunk.arena.copy(title)),
                countCodePoints(value.text) > (hasDot ? 2 : 1) ? detectLetterCase(value.text) : LetterCase::Mixed,
                chunk.arena));
        }
        return {};
    }

private:
    ColumnContext context_;
};

} // namespace

bool isTitle(std::string_view text) {
    return findTitleFamily(text) != nullptr;
}

Sex getMaskedSex(const ChunkValue& value, const ColumnChunk& chunk, const ColumnContext& context) {
    std::string storage;
    const std::string_view code = fold(chunk.getOutputText(context.sexColumn, value).substr(0, 15), storage);
    if (code.empty())
        return Sex::Unknown;
    if (code == "m")
        return context.isCodeMFemale ? Sex::Female : Sex::Male;
    if (isInWordList(code, "f w 2 female woman mujer femenino"))
        return Sex::Female;
    return isInWordList(code, "h v 1 male man hombre varon masculino") ? Sex::Male : Sex::Other;
}

Framework createTitleFramework() {
    return {"title",
            MessageTemplate::tr("A title such as Mr or Ms that agrees with the row's masked sex."),
            {},
            [](const Parameters&) {
                return AlgorithmTraits{.maxOutputLength = 5,
                                       .columnTypes = {ColumnType::Text},
                                       .valueCategory = "TITLE",
                                       .readsSex = true,
                                       .requiresSex = true};
            },
            [](const BindArguments& arguments) -> Result<std::unique_ptr<Algorithm>> {
                if (!arguments.context.sexColumn)
                    return makeDecisionError(
                        ErrorCode::MaskNoSex,
                        MessageTemplate::tr("The algorithm requires a gender column, and none is specified."));
                return bindAs<Title>(arguments);
            }};
}

} // namespace mw
