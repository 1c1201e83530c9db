#include "app/train/word_vectors.h"

#include "core/detection/lexicon.h"
#include "core/io/text_stream.h"
#include "core/text/ascii.h"
#include "core/text/unicode.h"

#include <cmath>
#include <filesystem>
#include <fstream>
#include <numeric>

namespace mw::train {

Result<WordVectors> WordVectors::load(const std::string& pathPrefix, std::size_t maxWords) {
    const std::string lines = MW_TRY(readTextFile(pathPrefix + ".words", std::size_t{1} << 30));
    WordVectors vectors;
    std::ifstream file(pathPrefix + ".vectors", std::ios::binary | std::ios::ate);
    vectors.rows_.resize(file ? static_cast<std::size_t>(file.tellg()) / sizeof(float) : 0);
    if (!file.seekg(0).read(reinterpret_cast<char*>(vectors.rows_.data()), std::ssize(vectors.rows_) * 4))
        return makeError(ErrorCode::InputRead, MessageTemplate::tr("%1 cannot be read."), pathPrefix + ".vectors");
    for (float* row = vectors.rows_.data(); row < vectors.rows_.data() + vectors.rows_.size(); row += dimensions) {
        const float length = std::sqrt(std::inner_product(row, row + dimensions, row, 1e-9F));
        std::transform(row, row + dimensions, row, [&](float value) { return 3 * value / length; });
    }

    const Lexicon& lexicon = Lexicon::get();
    std::size_t rank = 0;
    forEachSplit(lines, "\n", [&](std::string_view line) {
        const std::string_view word = line.substr(0, line.find('\t'));
        const std::string folded = fold(word);
        const FeatureKey key = computeVectorKey(folded);
        ++rank;
        if (!vectors.indexes_.contains(key)) {
            if (vectors.size() >= maxWords && lexicon.givenNames.find(folded) == 0 && lexicon.cities.find(folded) == 0)
                return;
            vectors.indexes_[key] = vectors.size();
            vectors.words_.push_back({key});
        }
        Form& form = vectors.words_[vectors.indexes_[key]].forms.at(static_cast<std::size_t>(detectLetterCase(word)));
        if (form.rank == 0)
            form = {parseUnsigned(line.substr(word.size() + 1)), rank};
    });
    return vectors;
}

std::size_t WordVectors::find(FeatureKey key) const {
    const auto found = indexes_.find(key);
    return found == indexes_.end() ? size() : found->second;
}

void WordVectors::writeInputs(std::size_t index, float* out) const {
    const auto& [mixed, upper, lower] = words_[index].forms;
    std::fill_n(out, inputCount, 0);
    for (const Form& form : {mixed.rank != 0 ? mixed : upper, lower}) {
        if (form.rank != 0)
            std::copy_n(&rows_[form.row * dimensions], dimensions, out);
        out += dimensions;
    }
    const auto computeFrequencyScore = [](const Form& form) {
        return form.rank == 0 ? 0 : (14.5F - std::log(static_cast<float>(form.rank))) / 4;
    };
    for (const Form& form : {mixed, upper, lower}) {
        *out++ = form.rank != 0 ? 0.5F : 0;
        *out++ = computeFrequencyScore(form);
    }
    *out = std::clamp(3 * (computeFrequencyScore(mixed) - computeFrequencyScore(lower)), -1.5F, 1.5F);
}

} // namespace mw::train
