#include "core/detection/text/model.h"

#include <algorithm>
#include <cmath>
#include <cstring>

namespace mw::tagger {
namespace {

constexpr std::uint32_t exponentMask = 0xF;

std::uint32_t computeTag(FeatureKey key) {
    return (static_cast<std::uint32_t>(key) & ~exponentMask) | (exponentMask + 1);
}

std::size_t computeSlot(FeatureKey key, std::size_t slotCount) {
    return ((key >> 32) * slotCount) >> 32;
}

/// Returns the quantization step of a row that has `exponent`.
float computeScale(std::uint32_t exponent) {
    return static_cast<float>(1U << exponent) / (1 << 16);
}

} // namespace

float Weights::computeGateLogit(const float* window) const {
    // Independent sums let the compiler vectorize the loop.
    std::array<float, 8> sums{gateBias};
    for (std::size_t i = 0; i < gateWeights.size(); i += sums.size()) {
        for (std::size_t lane = 0; lane < sums.size(); ++lane)
            sums[lane] += gateWeights[i + lane] * window[i + lane];
    }
    return ((sums[0] + sums[1]) + (sums[2] + sums[3])) + ((sums[4] + sums[5]) + (sums[6] + sums[7]));
}

LabelProbabilities softmax(const float* outputs) {
    const float maxOutput = *std::max_element(outputs, outputs + LabelCount);
    LabelProbabilities probabilities{};
    float sum = 0;
    for (std::size_t label = 0; label < probabilities.size(); ++label) {
        probabilities[label] = outputs[label] < maxOutput - 12 ? 0 : std::exp(outputs[label] - maxOutput);
        sum += probabilities[label];
    }
    for (float& probability : probabilities)
        probability /= sum;
    return probabilities;
}

std::string Model::pack(const Weights& weights, std::span<const std::pair<FeatureKey, Embedding>> rows) {
    std::vector<std::uint32_t> tags((rows.size() * 9 / 8) + 1);
    std::string bytes(tags.size() * embeddingSize, '\0');
    for (const auto& [key, row] : rows) {
        std::size_t slot = computeSlot(key, tags.size());
        while (tags[slot] != 0)
            slot = (slot + 1) % tags.size();
        const float largest = std::abs(std::ranges::max(row, {}, [](float value) { return std::abs(value); }));
        std::uint32_t exponent = 0;
        while (exponent < exponentMask && largest > 127 * computeScale(exponent))
            ++exponent;
        tags[slot] = computeTag(key) | exponent;
        for (std::size_t i = 0; i < embeddingSize; ++i)
            bytes[(slot * embeddingSize) + i] = static_cast<char>(std::lround(row[i] / computeScale(exponent)));
    }
    const ModelHeader header{.slotCount = static_cast<std::uint32_t>(tags.size())};
    return std::string(reinterpret_cast<const char*>(&header), sizeof header)
        .append(reinterpret_cast<const char*>(&weights), sizeof weights)
        .append(reinterpret_cast<const char*>(tags.data()), tags.size() * sizeof tags[0])
        .append(bytes);
}

Result<Model> Model::load(std::string_view bytes) {
    ModelHeader header{.magic = {}};
    if (bytes.size() >= sizeof header)
        std::memcpy(&header, bytes.data(), sizeof header);
    if (header.magic != ModelHeader::expectedMagic)
        return makeError(ErrorCode::ModelInvalid, MessageTemplate::tr("The tagger model has no valid header."));
    if (header.version != ModelHeader::currentVersion)
        return makeError(ErrorCode::ModelInvalid,
                         MessageTemplate::tr("The tagger model has format version %1; version %2 is required."),
                         std::to_string(header.version), std::to_string(ModelHeader::currentVersion));
    const std::size_t expectedSize =
        sizeof header + sizeof(Weights) + (header.slotCount * (sizeof(std::uint32_t) + embeddingSize));
    if (header.weightsSize != sizeof(Weights) || header.rowSize != embeddingSize || header.slotCount == 0 ||
        bytes.size() != expectedSize)
        return makeError(
            ErrorCode::ModelInvalid,
            MessageTemplate::tr(
                "The sizes in the tagger model's header do not match its %1 bytes or this program's network."),
            formatInteger(bytes.size()));
    return Model(reinterpret_cast<const Weights*>(&bytes[sizeof header]), header.slotCount);
}

Model::Model(const Weights* weights, std::size_t slotCount)
    : weights_(weights),
      tags_(reinterpret_cast<const std::uint32_t*>(weights + 1), slotCount),
      rows_(reinterpret_cast<const std::int8_t*>(tags_.data() + tags_.size())) {}

Embedding Model::sumEmbeddings(std::span<const FeatureKey> keys) const {
    for (const FeatureKey key : keys) {
        const std::size_t slot = computeSlot(key, tags_.size());
        __builtin_prefetch(&tags_[slot]);
        __builtin_prefetch(rows_ + (slot * embeddingSize));
        __builtin_prefetch(rows_ + ((slot + 1) * embeddingSize));
    }
    Embedding sum{};
    for (const FeatureKey key : keys)
        addRow(key, sum);
    return sum;
}

void Model::addRow(FeatureKey key, Embedding& sum) const {
    for (std::size_t slot = computeSlot(key, tags_.size()); tags_[slot] != 0;
         slot = slot + 1 == tags_.size() ? 0 : slot + 1) {
        if ((tags_[slot] & ~exponentMask) == computeTag(key)) {
            const float scale = computeScale(tags_[slot] & exponentMask);
            std::array<std::int8_t, embeddingSize> row; // NOLINT(*-member-init): filled at once
            std::copy_n(rows_ + (slot * embeddingSize), embeddingSize, row.begin());
            for (std::size_t i = 0; i < embeddingSize; ++i)
                sum[i] += scale * static_cast<float>(row[i]);
            return;
        }
    }
}

} // namespace mw::tagger
