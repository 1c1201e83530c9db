#pragma once

#include "core/common/result.h"
#include "core/detection/text/features.h"

#include <array>
#include <unordered_map>

namespace mw::train {

/// Pretrained word vectors, exported by resources/generators/word_vectors.py and grouped by folded word.
class WordVectors {
public:
    static constexpr std::size_t dimensions = 300;
    /// The vectors of a word's capitalized and lowercase forms, followed by the frequency scores of its forms.
    static constexpr std::size_t inputCount = (2 * dimensions) + 8;

    /// Reads `pathPrefix`.words and `pathPrefix`.vectors. Keeps the `maxWords` most frequent words, and all known given
    /// names and cities.
    static Result<WordVectors> load(const std::string& pathPrefix, std::size_t maxWords);

    [[nodiscard]] std::size_t size() const { return words_.size(); }
    [[nodiscard]] FeatureKey getKey(std::size_t index) const { return words_[index].key; }
    /// Returns the index, which is also the rank, of the word with `key`, or `size()` if it has no vector.
    [[nodiscard]] std::size_t find(FeatureKey key) const;
    void writeInputs(std::size_t index, float* out) const;

private:
    struct Form {
        std::size_t row = 0;
        std::size_t rank = 0; ///< 0 if the word has no such form.
    };
    struct Word {
        FeatureKey key = 0;
        std::array<Form, 3> forms; ///< By `LetterCase`.
    };

    std::vector<float> rows_;
    std::vector<Word> words_;
    std::unordered_map<FeatureKey, std::size_t> indexes_;
};

} // namespace mw::train
