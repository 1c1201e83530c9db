#pragma once

#include "core/common/result.h"
#include "core/detection/text/features.h"
#include "core/detection/text/matrix.h"

#include <array>
#include <string>

// The tagger's convolutional network. A token's embedding is the sum of its features' rows. The first layer reads five
// consecutive embeddings. The second reads the first layer's outputs at offsets -2, 0 and +2, which gives four tokens
// of context on each side.
namespace mw::tagger {

enum Label : std::uint8_t { Outside, Person, Location, Date, Group, Organization, LabelCount };

constexpr std::size_t embeddingSize = 32;
constexpr std::size_t hiddenSize = 64;
constexpr std::size_t contextRadius = 4;

using Embedding = std::array<float, embeddingSize>;
using LabelProbabilities = std::array<float, LabelCount>;

struct Weights {
    std::array<Embedding, tokenLayoutCount> layoutEmbeddings;
    std::array<float, 5 * embeddingSize * hiddenSize> firstWeights;
    std::array<float, hiddenSize> firstBias;
    std::array<float, 3 * hiddenSize * hiddenSize> secondWeights;
    std::array<float, hiddenSize> secondBias;
    std::array<float, hiddenSize * embeddingSize> lastWeights; ///< Only the first `LabelCount` outputs are used.
    std::array<float, embeddingSize> lastBias;
    /// A linear classifier over three embeddings that predicts whether the layers would find anything. Most tokens skip
    /// the layers.
    std::array<float, 3 * embeddingSize> gateWeights;
    float gateBias;

    [[nodiscard]] Layer firstLayer() const {
        return {firstWeights.data(), 5 * embeddingSize, hiddenSize, firstBias.data(), true};
    }
    [[nodiscard]] Layer secondLayer() const {
        return {secondWeights.data(), 3 * hiddenSize, hiddenSize, secondBias.data(), true};
    }
    [[nodiscard]] Layer lastLayer() const { return {lastWeights.data(), hiddenSize, embeddingSize, lastBias.data()}; }
    /// Returns log-odds. `window` points to three embeddings, starting with that of the previous token.
    [[nodiscard]] float computeGateLogit(const float* window) const;
};

/// Converts the last layer's `outputs` to a probability for each label.
LabelProbabilities softmax(const float* outputs);

/// The start of a .tagger file. It is followed by `Weights`, `slotCount` 32-bit tags and `slotCount` rows of `rowSize`
/// bytes. All numbers are little-endian.
struct ModelHeader {
    static constexpr std::array<char, 8> expectedMagic{'M', 'W', 'T', 'A', 'G', 'G', 'E', 'R'};
    /// Increment it when the file layout, the network or the features change.
    static constexpr std::uint32_t currentVersion = 1;

    std::array<char, 8> magic = expectedMagic;
    std::uint32_t version = currentVersion;
    std::uint32_t weightsSize = sizeof(Weights);
    std::uint32_t rowSize = embeddingSize;
    std::uint32_t slotCount = 0;
    std::array<char, 40> padding{};
};
static_assert(sizeof(ModelHeader) == 64, "The weights must start on a cache line");

/// A trained model: a view of the bytes of a .tagger file. Immutable and thread-safe.
class Model {
public:
    /// Returns the bytes of a .tagger file, with `rows` quantized to eight bits.
    static std::string pack(const Weights& weights, std::span<const std::pair<FeatureKey, Embedding>> rows);

    /// Fails with `ErrorCode::ModelInvalid` if the magic number, the format version or a size is wrong. `bytes` must
    /// be aligned for `Weights` and outlive the model.
    static Result<Model> load(std::string_view bytes);

    [[nodiscard]] const Weights& weights() const { return *weights_; }
    /// Returns the sum of the rows for `keys`. Keys that the model lacks are ignored.
    [[nodiscard]] Embedding sumEmbeddings(std::span<const FeatureKey> keys) const;

private:
    Model(const Weights* weights, std::size_t slotCount);

    void addRow(FeatureKey key, Embedding& sum) const;

    const Weights* weights_;
    std::span<const std::uint32_t> tags_; ///< Open addressing: 28 bits of each key, then the exponent of its row.
    const std::int8_t* rows_;
};

} // namespace mw::tagger
