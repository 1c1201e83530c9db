#pragma once

#include "app/train/training_set.h"

#include <memory>

namespace mw::train {

/// Fits the tagger's network by stochastic gradient descent: Adam for the layers, Adagrad for the features' rows.
class Trainer {
public:
    /// `examples`, `vectors` and `rng` must outlive this object.
    Trainer(const TrainingSet& examples, const WordVectors& vectors, RandomGenerator& rng);

    /// Trains on all examples once, while the learning rate factor decays linearly from `startRate` to `endRate`.
    /// Returns the mean loss per word.
    double runEpoch(float startRate, float endRate);
    [[nodiscard]] std::string packModel() const;

private:
    /// `projection` maps word vectors to embeddings. `packModel` folds it into the model's rows.
    struct DenseParameters {
        tagger::Weights weights;
        std::array<float, WordVectors::inputCount * tagger::embeddingSize> projection;

        std::span<float> values() { return {reinterpret_cast<float*>(this), sizeof(DenseParameters) / sizeof(float)}; }
    };
    /// The activations of one layer, with a row for each token of the batch.
    struct Matrix {
        std::size_t columnCount = 0;
        std::vector<float> values;

        void reset(std::size_t rowCount) { values.assign(rowCount * columnCount, 0); }
        float* operator[](std::size_t row) { return &values[row * columnCount]; }
        std::vector<const float*> rows();
    };

    void embedBatch();
    double forward();
    void accumulateGateGradient(std::size_t token, const tagger::LabelProbabilities& probabilities);
    void backward();
    /// Writes the gradients of `layer` to `weights` and `bias`, and returns the gradients of its `inputs`.
    static Matrix backpropagateLayer(std::span<const float* const> inputs, const Layer& layer, Matrix& outputs,
                                     float* weights, float* bias);
    void updateParameters(float rate);

    const TrainingSet* examples_;
    const WordVectors* vectors_;
    RandomGenerator* rng_;
    std::unique_ptr<DenseParameters> dense_ = std::make_unique<DenseParameters>();
    std::unique_ptr<DenseParameters> gradient_ = std::make_unique<DenseParameters>();
    std::unique_ptr<DenseParameters> mean_ = std::make_unique<DenseParameters>();
    std::unique_ptr<DenseParameters> variance_ = std::make_unique<DenseParameters>();
    std::vector<tagger::Embedding> rows_;
    std::vector<float> rowVariances_;
    int stepCount_ = 0;

    std::vector<const TrainingSet::LabeledToken*> batch_; ///< Null for the gaps between passages.
    std::vector<bool> usesIdentityFeatures_;
    Matrix inputs_{WordVectors::inputCount};
    Matrix embeddings_{tagger::embeddingSize};
    Matrix dropoutMask_{tagger::embeddingSize}; ///< The dropout multipliers.
    Matrix firstOutputs_{tagger::hiddenSize};
    Matrix secondInputs_{3 * tagger::hiddenSize};
    Matrix secondOutputs_{tagger::hiddenSize};
    Matrix outputs_{tagger::embeddingSize}; ///< After `forward`, their gradients; after `backward`, the embeddings'.
};

} // namespace mw::train
