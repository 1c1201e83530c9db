#pragma once

#include "app/train/corpus.h"
#include "app/train/word_vectors.h"
#include "core/detection/category.h"
#include "core/text/word_table.h"

#include <map>

namespace mw::train {

/// Generates labeled text from templates such as `[Dear|Hi] {given},\n…`, with names and places from the lexicons.
class TextGenerator {
public:
    TextGenerator(Language language, const WordVectors& vectors, RandomGenerator& rng);

    /// Fails if `pattern` has an unknown slot.
    Result<LabeledText> generate(std::string_view pattern);
    /// Returns `original` with its people and cities replaced by random ones.
    Result<LabeledText> substituteEntities(const LabeledText& original);

private:
    void addList(const char* slot, const WordTable& list, std::size_t maxRank);
    Status expandPattern(std::string_view pattern, LabeledText& out);
    Status fillSlot(std::string_view name, LabeledText& out);

    Language language_;
    const WordVectors* vectors_;
    RandomGenerator* rng_;
    std::map<std::string, std::vector<std::string>, std::less<>> lists_; ///< Most frequent first.
};

} // namespace mw::train
