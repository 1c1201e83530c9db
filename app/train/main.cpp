// maskwright-train: makes one of the tagger's models. ./do train runs it for both languages.
#include "app/train/text_generator.h"
#include "app/train/trainer.h"
#include "core/io/text_stream.h"
#include "core/platform/output_file.h"
#include "core/text/ascii.h"

#include <CLI/CLI.hpp>

#include <iostream>

namespace mw::train {
namespace {

struct Options {
    std::string language;
    std::string corpora;
    std::string templates;
    std::string vectors;
    std::string output;
    std::vector<std::string> excludedNames;
    int epochs = 12;
};

Status trainModel(const Options& options) {
    constexpr int textsPerTemplate = 20;
    constexpr float augmentationRate = 0.3F;
    const bool isSpanish = options.language == "spanish";
    std::vector<LabeledText> texts =
        MW_TRY(readCorpora(options.corpora, isSpanish ? ".es" : ".en", options.excludedNames));
    const WordVectors vectors = MW_TRY(WordVectors::load(options.vectors, isSpanish ? 130'000 : 220'000));
    const std::string templates = MW_TRY(readTextFile(options.templates, std::size_t{1} << 24));
    std::vector<std::string_view> lines;
    forEachSplit(templates, "\n", [&](std::string_view line) { lines.insert(lines.end(), textsPerTemplate, line); });
    RandomGenerator rng;
    TextGenerator generator(isSpanish ? Language::Spanish : Language::English, vectors, rng);
    for (std::size_t i = 0, count = texts.size(); i < count; ++i) {
        if (!rng.nextBool(augmentationRate))
            continue;
        LabeledText text = MW_TRY(generator.substituteEntities(texts[i]));
        if (text.text != texts[i].text)
            texts.push_back(std::move(text));
    }
    for (const std::string_view line : lines) {
        LabeledText text = MW_TRY(generator.generate(line));
        texts.push_back(std::move(text));
    }

    const TrainingSet examples(texts, vectors);
    std::cerr << examples.passages.size() << " passages, " << examples.features.size() << " features, "
              << vectors.size() << " vectors\n";
    Trainer trainer(examples, vectors, rng);
    for (int epoch = 0; epoch < options.epochs; ++epoch) {
        const auto computeRate = [&](int completedEpochs) {
            return 1 - (static_cast<float>(completedEpochs) / static_cast<float>(options.epochs));
        };
        const double loss = trainer.runEpoch(computeRate(epoch), computeRate(epoch + 1));
        std::cerr << options.language << ", epoch " << epoch + 1 << ": loss " << loss << '\n';
    }
    return saveFile(options.output, trainer.packModel(), {.overwrite = true});
}

} // namespace
} // namespace mw::train

int main(int argc, char** argv) try {
    mw::train::Options options;
    CLI::App app("Train the tagger for one language");
    app.add_option("LANGUAGE", options.language)->required()->check(CLI::IsMember({"english", "spanish"}));
    app.add_option("--corpora", options.corpora, "A directory of CORPUS.LANG.SPLIT.jsonl files, with labels.json")
        ->required();
    app.add_option("--templates", options.templates, "Templates of business text")->required();
    app.add_option("--vectors", options.vectors, "The word vectors' files, without .words and .vectors")->required();
    app.add_option("-o,--output", options.output)->required();
    app.add_option("--leave-out", options.excludedNames,
                   "Skip the corpus files that have this in their names; repeatable");
    app.add_option("--epochs", options.epochs)->check(CLI::PositiveNumber);
    CLI11_PARSE(app, argc, argv);
    const mw::Status status = mw::train::trainModel(options);
    if (!status)
        std::cerr << status.error().render() << '\n';
    return status ? 0 : 1;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
