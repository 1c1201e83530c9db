#include "app/train/trainer.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace mw::train {
namespace {

using namespace tagger;

constexpr std::size_t batchTokens = 600;
constexpr float layerLearningRate = 0.003F;
constexpr float embeddingLearningRate = 0.02F;
constexpr float weightDecay = 0.05F;
// Dropout rates, which make the network generalize to unknown words.
constexpr float identityDropout = 0.5F;
constexpr float vectorDropout = 0.06F;
constexpr float embeddingDropout = 0.2F;

void addTo(float* sum, const float* addend, std::size_t count) {
    std::transform(sum, sum + count, addend, sum, std::plus());
}

void applyReluGradient(std::vector<float>& gradients, const std::vector<float>& results) {
    std::ranges::transform(gradients, results, gradients.begin(),
                           [](float gradient, float result) { return result > 0 ? gradient : 0; });
}

} // namespace

std::vector<const float*> Trainer::Matrix::rows() {
    std::vector<const float*> all;
    for (std::size_t row = 0; row < values.size() / columnCount; ++row)
        all.push_back((*this)[row]);
    return all;
}

Trainer::Trainer(const TrainingSet& examples, const WordVectors& vectors, RandomGenerator& rng)
    : examples_(&examples),
      vectors_(&vectors),
      rng_(&rng),
      rows_(examples.features.size()),
      rowVariances_(rows_.size(), 0.1F) {
    const auto randomize = [&](std::span<float> values, std::size_t inputs) {
        for (float& value : values)
            value = ((2 * rng.nextFloat()) - 1) * std::sqrt(3 / static_cast<float>(inputs));
    };
    randomize(dense_->weights.firstWeights, 5 * embeddingSize);
    randomize(dense_->weights.secondWeights, 3 * hiddenSize);
    randomize(dense_->weights.lastWeights, hiddenSize);
    randomize(dense_->projection, WordVectors::inputCount);
}

void Trainer::embedBatch() {
    for (Matrix* matrix : {&inputs_, &embeddings_, &dropoutMask_})
        matrix->reset(batch_.size());
    usesIdentityFeatures_.assign(batch_.size(), false);
    for (std::size_t i = 0; i < batch_.size(); ++i) {
        const std::size_t vectorIndex =
            batch_[i] != nullptr ? examples_->types[batch_[i]->type].vectorIndex : vectors_->size();
        const bool isUnknown = rng_->nextBool(vectorDropout);
        if (vectorIndex < vectors_->size() && !isUnknown)
            vectors_->writeInputs(vectorIndex, inputs_[i]);
        usesIdentityFeatures_[i] =
            batch_[i] != nullptr && (vectorIndex == vectors_->size() ? batch_[i]->labels == 0 || !isUnknown
                                                                     : !isUnknown && !rng_->nextBool(identityDropout));
    }
    applyLayer(inputs_.rows(), {dense_->projection.data(), WordVectors::inputCount, embeddingSize}, embeddings_[0]);
    for (std::size_t i = 0; i < batch_.size(); ++i) {
        if (batch_[i] == nullptr)
            continue;
        const TrainingSet::TokenType& type = examples_->types[batch_[i]->type];
        addTo(embeddings_[i], dense_->weights.layoutEmbeddings.at(batch_[i]->layoutIndex).data(), embeddingSize);
        for (const std::span<const std::uint32_t> features :
             {std::span(type.otherFeatureIndexes),
              std::span(type.identityFeatureIndexes)
                  .first(usesIdentityFeatures_[i] ? type.identityFeatureIndexes.size() : 0)}) {
            for (const std::uint32_t feature : features)
                addTo(embeddings_[i], rows_[feature].data(), embeddingSize);
        }
        for (std::size_t k = 0; k < embeddingSize; ++k) {
            dropoutMask_[i][k] = rng_->nextBool(embeddingDropout) ? 0 : 1 / (1 - embeddingDropout);
            embeddings_[i][k] *= dropoutMask_[i][k];
        }
    }
}

// Row i of each layer corresponds to row i + 2 of the previous one, so the last layer's row i is token i + 4 of the
// batch.
double Trainer::forward() {
    const Weights& weights = dense_->weights;
    const std::size_t count = batch_.size() - (2 * contextRadius);
    firstOutputs_.reset(count + contextRadius);
    applyLayer(std::span<const float* const>(embeddings_.rows()).first(count + contextRadius), weights.firstLayer(),
               firstOutputs_[0]);
    for (Matrix* matrix : {&secondInputs_, &secondOutputs_, &outputs_})
        matrix->reset(count);
    for (std::size_t i = 0; i < count; ++i) {
        for (std::size_t part = 0; part < 3; ++part)
            std::copy_n(firstOutputs_[i + (2 * part)], hiddenSize, secondInputs_[i] + (part * hiddenSize));
    }
    applyLayer(secondInputs_.rows(), weights.secondLayer(), secondOutputs_[0]);
    applyLayer(secondOutputs_.rows(), weights.lastLayer(), outputs_[0]);

    double loss = 0;
    for (std::size_t i = 0; i < count; ++i) {
        const LabelProbabilities probabilities = softmax(outputs_[i]);
        std::fill_n(outputs_[i], embeddingSize, 0);
        const LabelSet labels = batch_[i + contextRadius] != nullptr ? batch_[i + contextRadius]->labels : 0;
        if (labels == 0)
            continue;
        LabelProbabilities correctProbabilities{};
        for (std::size_t label = 0; label < probabilities.size(); ++label)
            correctProbabilities.at(label) = (labels >> label & 1) != 0 ? probabilities.at(label) + 1e-9F : 0;
        const float sum = std::accumulate(correctProbabilities.begin(), correctProbabilities.end(), 0.0F);
        for (std::size_t label = 0; label < probabilities.size(); ++label)
            outputs_[i][label] = probabilities.at(label) - (correctProbabilities.at(label) / sum);
        loss -= std::log(sum);
        accumulateGateGradient(i + contextRadius, probabilities);
    }
    return loss;
}

/// Trains the gate to predict the output of the layers.
void Trainer::accumulateGateGradient(std::size_t token, const LabelProbabilities& probabilities) {
    const float target =
        *std::max_element(probabilities.begin() + Person, probabilities.begin() + Organization) > 0.1F ? 1 : 0;
    const float error = (1 / (1 + std::exp(-dense_->weights.computeGateLogit(embeddings_[token - 1])))) - target;
    for (std::size_t k = 0; k < 3 * embeddingSize; ++k)
        gradient_->weights.gateWeights.at(k) += error * embeddings_[token - 1][k];
    gradient_->weights.gateBias += error;
}

Trainer::Matrix Trainer::backpropagateLayer(std::span<const float* const> inputs, const Layer& layer, Matrix& outputs,
                                            float* weights, float* bias) {
    Matrix transposedInputs{inputs.size()};
    transposedInputs.reset(layer.inputCount);
    for (std::size_t first = 0; first < inputs.size(); first += 16) {
        for (std::size_t k = 0; k < layer.inputCount; ++k) {
            for (std::size_t row = first; row < std::min(first + 16, inputs.size()); ++row)
                transposedInputs[k][row] = inputs[row][k];
        }
    }
    applyLayer(transposedInputs.rows(), {outputs[0], inputs.size(), layer.outputCount}, weights);
    Matrix result{layer.inputCount};
    if (bias == nullptr)
        return result;
    for (std::size_t row = 0; row < inputs.size(); ++row)
        addTo(bias, outputs[row], layer.outputCount);
    std::vector<float> transposedWeights(layer.inputCount * layer.outputCount);
    for (std::size_t i = 0; i < transposedWeights.size(); ++i)
        transposedWeights[((i % layer.outputCount) * layer.inputCount) + (i / layer.outputCount)] = layer.weights[i];
    result.reset(inputs.size());
    applyLayer(outputs.rows(), {transposedWeights.data(), layer.outputCount, layer.inputCount}, result[0]);
    return result;
}

void Trainer::backward() {
    const Weights& weights = dense_->weights;
    Weights& gradient = gradient_->weights;
    const std::size_t count = batch_.size() - (2 * contextRadius);
    Matrix secondGradients = backpropagateLayer(secondOutputs_.rows(), weights.lastLayer(), outputs_,
                                                gradient.lastWeights.data(), gradient.lastBias.data());
    applyReluGradient(secondGradients.values, secondOutputs_.values);
    Matrix secondInputGradients = backpropagateLayer(secondInputs_.rows(), weights.secondLayer(), secondGradients,
                                                     gradient.secondWeights.data(), gradient.secondBias.data());
    Matrix firstGradients{hiddenSize};
    firstGradients.reset(count + contextRadius);
    for (std::size_t i = 0; i < count; ++i) {
        for (std::size_t part = 0; part < 3; ++part)
            addTo(firstGradients[i + (2 * part)], secondInputGradients[i] + (part * hiddenSize), hiddenSize);
    }
    applyReluGradient(firstGradients.values, firstOutputs_.values);
    Matrix windows = backpropagateLayer(std::span<const float* const>(embeddings_.rows()).first(count + contextRadius),
                                        weights.firstLayer(), firstGradients, gradient.firstWeights.data(),
                                        gradient.firstBias.data());
    outputs_.reset(batch_.size());
    for (std::size_t i = 0; i < count + contextRadius; ++i)
        addTo(outputs_[i], windows[i], 5 * embeddingSize);
    std::ranges::transform(outputs_.values, dropoutMask_.values, outputs_.values.begin(), std::multiplies());
    backpropagateLayer(inputs_.rows(), {nullptr, WordVectors::inputCount, embeddingSize}, outputs_,
                       gradient_->projection.data(), nullptr);
}

void Trainer::updateParameters(float rate) {
    for (std::size_t i = 0; i < batch_.size(); ++i) {
        if (batch_[i] == nullptr)
            continue;
        const float* gradient = outputs_[i];
        const float square = std::inner_product(gradient, gradient + embeddingSize, gradient, 0.0F) / embeddingSize;
        const TrainingSet::TokenType& type = examples_->types[batch_[i]->type];
        addTo(gradient_->weights.layoutEmbeddings.at(batch_[i]->layoutIndex).data(), gradient, embeddingSize);
        for (const std::span<const std::uint32_t> features :
             {std::span(type.otherFeatureIndexes),
              std::span(type.identityFeatureIndexes)
                  .first(usesIdentityFeatures_[i] ? type.identityFeatureIndexes.size() : 0)}) {
            for (const std::uint32_t feature : features) {
                const float step = rate * embeddingLearningRate / std::sqrt(rowVariances_[feature] += square);
                std::ranges::transform(rows_[feature], std::span(gradient, embeddingSize), rows_[feature].begin(),
                                       [&](float value, float derivative) { return value - (step * derivative); });
            }
        }
    }
    const float warmupFactor = std::min(1.0F, static_cast<float>(++stepCount_) / 300);
    const auto values = dense_->values();
    const auto gradients = gradient_->values();
    const auto means = mean_->values();
    const auto variances = variance_->values();
    for (std::size_t i = 0; i < values.size(); ++i) {
        means[i] += 0.1F * (gradients[i] - means[i]);
        variances[i] += 0.005F * ((gradients[i] * gradients[i]) - variances[i]);
        values[i] -= rate * warmupFactor * layerLearningRate *
                     ((means[i] / (std::sqrt(variances[i]) + 1e-4F)) + (weightDecay * values[i]));
        // Avoid denormal numbers, which are slow.
        means[i] = std::abs(means[i]) < 1e-12F ? 0 : means[i];
        variances[i] = std::max(variances[i], 1e-16F);
        gradients[i] = 0;
    }
}

double Trainer::runEpoch(float startRate, float endRate) {
    std::vector<const TrainingSet::Passage*> order;
    for (const TrainingSet::Passage& passage : examples_->passages) {
        order.push_back(&passage);
        std::swap(order.back(), order[rng_->nextIndex(order.size())]);
    }
    double loss = 0;
    std::size_t wordCount = 0;
    for (std::size_t next = 0; next < order.size();) {
        batch_.assign(contextRadius, nullptr);
        while (next < order.size() && batch_.size() < batchTokens) {
            // One passage in six is lowercase, and one in eighteen is uppercase.
            const std::size_t caseDraw = rng_->nextIndex(18);
            for (const TrainingSet::LabeledToken& item :
                 order[next++]->at(caseDraw > 3 ? 0 : 1 + std::min<std::size_t>(caseDraw, 1))) {
                batch_.push_back(&item);
                wordCount += item.labels != 0 ? 1 : 0;
            }
            batch_.insert(batch_.end(), contextRadius, nullptr);
        }
        embedBatch();
        loss += forward();
        backward();
        updateParameters(std::lerp(startRate, endRate, static_cast<float>(next) / static_cast<float>(order.size())));
    }
    return loss / static_cast<double>(wordCount);
}

std::string Trainer::packModel() const {
    std::vector<std::pair<FeatureKey, Embedding>> rows;
    for (std::size_t i = 0; i < rows_.size(); ++i)
        rows.emplace_back(examples_->features[i], rows_[i]);
    std::array<float, WordVectors::inputCount> inputs{};
    for (std::size_t i = 0; i < vectors_->size(); ++i) {
        vectors_->writeInputs(i, inputs.data());
        applyLayer(std::array<const float*, 1>{inputs.data()},
                   {dense_->projection.data(), WordVectors::inputCount, embeddingSize},
                   rows.emplace_back(vectors_->getKey(i), Embedding()).second.data());
    }
    return Model::pack(dense_->weights, rows);
}

} // namespace mw::train
