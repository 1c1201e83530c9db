#include "app/train/training_set.h"

#include "core/detection/lexicon.h"
#include "core/text/unicode.h"

namespace mw::train {
namespace {

LabelSet findTokenLabels(const LabeledText& labeled, const Token& token) {
    for (const LabeledText::Span& span : labeled.spans) {
        if (span.begin < token.end && token.begin < span.end)
            return span.labels;
    }
    // A corpus without group annotations has no negative examples, so allow that label only for words in the lexicon.
    const std::string word = fold(token.slice(labeled.text));
    const WordTable& groups = Lexicon::get().groups;
    const bool mayBeGroup = groups.find(word) != 0 || groups.find(word.substr(0, word.size() - 1)) != 0 ||
                            groups.find(word.substr(0, word.size() - 2)) != 0;
    return mayBeGroup ? labeled.defaultLabels : labeled.defaultLabels & ~toLabelSet(tagger::Group);
}

} // namespace

TrainingSet::TrainingSet(std::span<const LabeledText> texts, const WordVectors& vectors) {
    for (const LabeledText& labeled : texts)
        add(labeled);
    selectFrequentFeatures(vectors);
}

void TrainingSet::add(const LabeledText& labeled) {
    constexpr std::size_t targetPassageLength = 80;
    std::vector<Token> original;
    tokenize(labeled.text, original);
    std::vector<LabelSet> labels;
    for (const Token& token : original)
        labels.push_back(token.isWord ? findTokenLabels(labeled, token) : 0);

    Passage allTokens;
    std::vector<Token> tokens;
    for (const LetterCase letterCase : {LetterCase::Mixed, LetterCase::Upper, LetterCase::Lower}) {
        std::string text = convertLetterCase(labeled.text, letterCase);
        if (tokenize(text, tokens); tokens.size() != original.size()) {
            text = labeled.text;
            tokens = original;
        }
        for (std::size_t i = 0; i < tokens.size(); ++i) {
            const auto [entry, isNew] =
                typeIndexes_.try_emplace(computeIdentityKey(tokens[i].slice(text)), typeFeatures_.size());
            if (isNew)
                extractTokenFeatures(tokens[i].slice(text), typeFeatures_.emplace_back());
            for (const FeatureKey key : typeFeatures_[entry->second])
                counts_[key] += letterCase == LetterCase::Mixed ? 10 : 1;
            allTokens.at(static_cast<std::size_t>(letterCase))
                .push_back({entry->second, static_cast<std::uint8_t>(getLayoutIndex(tokens[i])), labels[i]});
        }
    }
    for (std::size_t first = 0, end = 0; first < original.size(); first = end) {
        end = std::min(first + targetPassageLength, original.size());
        while (end < original.size() && end < first + (2 * targetPassageLength) && original[end - 1].isWord)
            ++end;
        Passage& passage = passages.emplace_back();
        for (std::size_t form = 0; form < allTokens.size(); ++form)
            passage.at(form).assign(&allTokens.at(form)[first], allTokens.at(form).data() + end);
    }
}

void TrainingSet::selectFrequentFeatures(const WordVectors& vectors) {
    constexpr std::size_t minWeightedCount = 150;
    std::unordered_map<FeatureKey, std::uint32_t> indexes;
    for (const std::vector<FeatureKey>& keys : typeFeatures_) {
        TokenType& type = types.emplace_back(TokenType{vectors.find(keys[0])});
        for (std::size_t i = 1; i < keys.size(); ++i) {
            if (counts_[keys[i]] < minWeightedCount)
                continue;
            const auto [entry, isNew] = indexes.try_emplace(keys[i], features.size());
            if (isNew)
                features.push_back(keys[i]);
            (i <= identityFeatureCount ? type.identityFeatureIndexes : type.otherFeatureIndexes)
                .push_back(entry->second);
        }
    }
}

} // namespace mw::train
