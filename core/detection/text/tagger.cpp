#include "core/detection/text/tagger.h"

#include "core/common/resource.h"

#include <algorithm>
#include <memory>
#include <optional>
#include <stdexcept>

namespace mw::tagger {
namespace {

/// The layers are skipped below this logit, a probability of about 1/90.
constexpr float minGateLogit = -4.5F;
constexpr std::size_t chunkTokenCount = 256;
constexpr std::size_t embeddingCacheSize = std::size_t{1} << 16;

/// One thread's state for one language.
class InferenceState {
public:
    explicit InferenceState(const Model& model) : model_(model) {
        if (!embeddingCache_)
            throw std::bad_alloc();
    }

    void tagTokens(std::string_view text, std::span<const Token> tokens, std::span<Prediction> predictions) {
        for (std::size_t first = 0; first < tokens.size(); first += chunkTokenCount) {
            const std::size_t count = std::min(chunkTokenCount, tokens.size() - first);
            // Memory latency dominates, so prefetch every token's cache entry first.
            for (std::size_t i = 0; i < count + (2 * contextRadius); ++i) {
                // Before the first token, the index wraps around.
                const std::size_t index = first + i - contextRadius;
                identities_[i] = index < tokens.size() ? computeIdentityKey(tokens[index].slice(text)) : 0;
                const CacheEntry& entry = embeddingCache_.get()[identities_[i] % embeddingCacheSize];
                __builtin_prefetch(&entry.identity);
                __builtin_prefetch(&entry.embedding[embeddingSize / 2]);
                __builtin_prefetch(&entry.embedding.back());
            }
            for (std::size_t i = 0; i < count + (2 * contextRadius); ++i) {
                const std::size_t index = first + i - contextRadius;
                embeddings_[i] = index < tokens.size() ? embedToken(text, tokens[index], identities_[i]) : Embedding();
            }
            classifyChunk(tokens.subspan(first, count), predictions.subspan(first, count));
        }
    }

private:
    struct CacheEntry {
        FeatureKey identity;
        Embedding embedding;
    };

    Embedding embedToken(std::string_view text, const Token& token, FeatureKey identity) {
        CacheEntry& entry = embeddingCache_.get()[identity % embeddingCacheSize];
        if (entry.identity != identity) {
            extractTokenFeatures(token.slice(text), keys_);
            entry = {identity, model_.sumEmbeddings(keys_)};
        }
        Embedding sum = model_.weights().layoutEmbeddings[getLayoutIndex(token)];
        for (std::size_t i = 0; i < embeddingSize; ++i)
            sum[i] += entry.embedding[i];
        return sum;
    }

    void classifyChunk(std::span<const Token> tokens, std::span<Prediction> predictions) {
        constexpr std::size_t noRow = ~std::size_t{0};
        const Weights& weights = model_.weights();
        const float* const embeddingData = embeddings_[0].data();
        // The row of the first layer's output for each position, starting two positions before the first token.
        std::fill_n(rowIndexes_.begin(), tokens.size() + contextRadius, noRow);
        candidates_.clear();
        rows_.clear();
        for (std::size_t i = 0; i < tokens.size(); ++i) {
            if (!tokens[i].isWord ||
                weights.computeGateLogit(embeddingData + ((i + contextRadius - 1) * embeddingSize)) < minGateLogit)
                continue;
            candidates_.push_back(i);
            for (const std::size_t position : {i, i + 2, i + 4}) {
                if (rowIndexes_[position] == noRow) {
                    rowIndexes_[position] = rows_.size();
                    rows_.push_back(embeddingData + (position * embeddingSize));
                }
            }
        }
        applyLayer(rows_, weights.firstLayer(), hiddenOutputs_[0].data());

        rows_.clear();
        for (const std::size_t i : candidates_) {
            auto& layerInput = secondLayerInputs_[rows_.size()];
            layerInput = {hiddenOutputs_[rowIndexes_[i]], hiddenOutputs_[rowIndexes_[i + 2]],
                          hiddenOutputs_[rowIndexes_[i + 4]]};
            rows_.push_back(layerInput[0].data());
        }
        applyLayer(rows_, weights.secondLayer(), hiddenOutputs_[0].data());
        for (std::size_t i = 0; i < rows_.size(); ++i)
            rows_[i] = hiddenOutputs_[i].data();
        applyLayer(rows_, weights.lastLayer(), embeddings_[0].data());
        for (std::size_t i = 0; i < candidates_.size(); ++i) {
            const LabelProbabilities probabilities = softmax(embeddings_[i].data());
            const auto* const best =
                std::max_element(probabilities.begin() + Person, probabilities.begin() + Organization);
            predictions[candidates_[i]] = {static_cast<Label>(best - probabilities.begin()),
                                           1 - probabilities[Outside] - probabilities[Organization]};
        }
    }

    using HiddenVector = std::array<float, hiddenSize>;

    Model model_;
    /// A direct-mapped cache. `calloc` commits pages lazily, and a short job touches few.
    std::unique_ptr<CacheEntry, decltype(&std::free)> embeddingCache_{
        static_cast<CacheEntry*>(std::calloc(embeddingCacheSize, sizeof(CacheEntry))), std::free};
    std::vector<FeatureKey> keys_;
    std::vector<FeatureKey> identities_ = std::vector<FeatureKey>(chunkTokenCount + (2 * contextRadius));
    std::vector<Embedding> embeddings_ = std::vector<Embedding>(chunkTokenCount + (2 * contextRadius));
    std::vector<std::size_t> rowIndexes_ = std::vector<std::size_t>(chunkTokenCount + contextRadius);
    std::vector<HiddenVector> hiddenOutputs_ = std::vector<HiddenVector>(chunkTokenCount + contextRadius);
    std::vector<std::array<HiddenVector, 3>> secondLayerInputs_ =
        std::vector<std::array<HiddenVector, 3>>(chunkTokenCount);
    std::vector<std::size_t> candidates_;
    std::vector<const float*> rows_;
};

/// An invalid embedded model is a build defect, so this throws instead of returning an error.
Model loadEmbeddedModel(Language language) {
    const Result<Model> model =
        Model::load(getResource(language == Language::Spanish ? "models/spanish.tagger" : "models/english.tagger"));
    if (!model)
        throw std::runtime_error(model.error().render());
    return *model;
}

} // namespace

void tagTokens(std::string_view text, std::span<const Token> tokens, Language language,
               std::vector<Prediction>& predictions) {
    thread_local std::array<std::optional<InferenceState>, 2> states;
    std::optional<InferenceState>& state = states.at(static_cast<std::size_t>(language));
    if (!state)
        state.emplace(loadEmbeddedModel(language));
    predictions.assign(tokens.size(), {});
    state->tagTokens(text, tokens, predictions);
}

} // namespace mw::tagger
