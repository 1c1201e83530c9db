#include "app/train/corpus.h"

#include "core/io/text_stream.h"
#include "core/text/ascii.h"
#include "core/text/json.h"
#include "core/text/unicode.h"

#include <nlohmann/json.hpp>

#include <filesystem>

namespace mw::train {
namespace {

using namespace tagger;

constexpr std::size_t maxCorpusFileSize = std::size_t{1} << 30;

LabelSet parseLabels(const std::string& name) {
    if (name == "PERSON")
        return toLabelSet(Person);
    if (isInWordList(name, "LOCATION STREET_ADDRESS POSTAL_CODE"))
        return toLabelSet(Location);
    if (name == "DATE_TIME")
        return toLabelSet(Date);
    if (name == "NRP")
        return toLabelSet(Group);
    if (name == "ORGANIZATION")
        return toLabelSet(Organization);
    // Events, works, products and nationalities.
    return name == "OTHER" ? toLabelSet(Outside) | toLabelSet(Organization) | toLabelSet(Date) | toLabelSet(Group)
                           : toLabelSet(Outside);
}

LabeledText parseRecord(const Json& record, LabelSet defaultLabels) {
    LabeledText labeled{record["text"], {}, defaultLabels};
    std::vector<std::size_t> offsets;
    for (std::size_t offset = 0; offset < labeled.text.size(); decodeCodePoint(labeled.text, offset))
        offsets.push_back(offset);
    offsets.push_back(labeled.text.size());
    for (const Json& span : record["spans"]) {
        const std::size_t begin = offsets.at(span["start"]);
        const bool isHandle = span["label"] == "OTHER" && isOneOf(charAt(labeled.text, begin - 1), "@#");
        labeled.spans.push_back(
            {begin, offsets.at(span["end"]),
             isHandle ? static_cast<LabelSet>(toLabelSet(LabelCount) - 1) : parseLabels(span["label"])});
    }
    return labeled;
}

} // namespace

Result<std::vector<LabeledText>> readCorpora(const std::string& directory, const std::string& language,
                                             const std::vector<std::string>& excludedNames) {
    const std::string index = MW_TRY(readTextFile(directory + "/labels.json", maxCorpusFileSize));
    const Json annotatedLabels = MW_TRY(parseJson(index));
    std::vector<LabeledText> texts;
    for (const auto& corpus : annotatedLabels.items()) {
        LabelSet defaultLabels = toLabelSet(Outside);
        for (const char* label : {"DATE_TIME", "NRP"})
            defaultLabels |= std::ranges::count(corpus.value(), Json(label)) == 0 ? parseLabels(label) : LabelSet{0};
        for (const char* split : {".train.jsonl", ".dev.jsonl", ".all.jsonl"}) {
            const std::string name = corpus.key() + split;
            const auto isInName = [&](const std::string& part) { return name.contains(part); };
            const std::filesystem::path path = std::filesystem::path(directory) / name;
            if (!corpus.key().ends_with(language) || std::ranges::any_of(excludedNames, isInName) ||
                !std::filesystem::exists(path))
                continue;
            const std::string lines = MW_TRY(readTextFile(path, maxCorpusFileSize));
            forEachSplit(lines, "\n", [&](std::string_view line) {
                texts.push_back(parseRecord(Json::parse(line), defaultLabels));
            });
        }
    }
    return texts;
}

} // namespace mw::train
