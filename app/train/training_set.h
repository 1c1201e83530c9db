#pragma once

#include "app/train/corpus.h"
#include "app/train/word_vectors.h"

namespace mw::train {

/// The training texts, encoded as feature indexes.
class TrainingSet {
public:
    /// All tokens of one spelling.
    struct TokenType {
        std::size_t vectorIndex = 0;                       ///< An index into `WordVectors`.
        std::vector<std::uint32_t> identityFeatureIndexes; ///< Indexes of `features`.
        std::vector<std::uint32_t> otherFeatureIndexes;
    };
    struct LabeledToken {
        std::uint32_t type = 0;
        std::uint8_t layoutIndex = 0;
        LabelSet labels = 0; ///< 0 for a token that is not a word.
    };
    /// A few dozen tokens in their original case, in uppercase and in lowercase; indexed by `LetterCase`.
    using Passage = std::array<std::vector<LabeledToken>, 3>;

    TrainingSet(std::span<const LabeledText> texts, const WordVectors& vectors);

    std::vector<Passage> passages;
    std::vector<TokenType> types;
    std::vector<FeatureKey> features; ///< The features that are frequent enough to train.

private:
    void add(const LabeledText& labeled);
    void selectFrequentFeatures(const WordVectors& vectors);

    std::unordered_map<FeatureKey, std::uint32_t> typeIndexes_;
    std::vector<std::vector<FeatureKey>> typeFeatures_;
    std::unordered_map<FeatureKey, std::size_t> counts_;
};

} // namespace mw::train
