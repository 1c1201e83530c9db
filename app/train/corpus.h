#pragma once

#include "core/common/result.h"
#include "core/detection/text/model.h"

#include <random>

namespace mw::train {

/// A bit for each `tagger::Label`.
using LabelSet = std::uint8_t;
constexpr LabelSet toLabelSet(tagger::Label label) {
    return static_cast<LabelSet>(1U << label);
}

struct LabeledText {
    struct Span {
        std::size_t begin; ///< In bytes.
        std::size_t end;
        LabelSet labels; ///< Each of these labels is correct.
    };

    std::string text;
    std::vector<Span> spans;
    /// The labels that are correct outside `spans`, including those that the corpus does not annotate.
    LabelSet defaultLabels = toLabelSet(tagger::Outside);
};

/// Reads the "train", "dev" and "all" files for `language` (".en" or ".es") from `directory`, except those whose name
/// contains one of `excludedNames`. Never reads a "test" file.
Result<std::vector<LabeledText>> readCorpora(const std::string& directory, const std::string& language,
                                             const std::vector<std::string>& excludedNames);

/// Generates the same random sequence with every standard library.
class RandomGenerator {
public:
    std::size_t nextIndex(std::size_t count) { return engine_() % count; }
    /// Returns a value in [0, 1).
    float nextFloat() { return static_cast<float>(engine_() >> 40) / (1 << 24); }
    bool nextBool(float probability) { return nextFloat() < probability; }

private:
    std::mt19937_64 engine_{2027}; // NOLINT(cert-msc*,bugprone-random-generator-seed): training is to be repeatable
};

} // namespace mw::train
