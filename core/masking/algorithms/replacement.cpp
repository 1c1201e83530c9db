#include "core/masking/algorithms/frameworks.h"
#include "core/text/unicode.h"

#include <sodium.h>

// The frameworks that replace a value without parsing it.
namespace mw {
namespace {

class NullReplacement final : public Algorithm {
public:
    explicit NullReplacement(const BindArguments& /*binding*/) {}

    Status mask(ColumnChunk& chunk) const override {
        for (ChunkValue& value : chunk.values)
            value.outcome = MaskOutcome::Null;
        return {};
    }
};

class Constant final : public Algorithm {
public:
    explicit Constant(const BindArguments& arguments) : text_(arguments.parameters.getText("value")) {}

    Status mask(ColumnChunk& chunk) const override {
        const std::string_view text = asStringView(chunk.arena.copy(text_));
        for (ChunkValue& value : chunk.values)
            value.setResult(text);
        return {};
    }

private:
    std::string text_;
};

class KeyedHash final : public Algorithm {
public:
    explicit KeyedHash(const BindArguments& arguments)
        : key_(arguments.key.derive(key_label::hash)), length_(arguments.parameters.getCount("length")) {}

    Status mask(ColumnChunk& chunk) const override {
        for (ChunkValue& value : chunk.values) {
            const auto hash = key_.hash128(value.text);
            constexpr std::size_t bufferSize = (2 * sizeof hash) + 1;
            const char* hex = sodium_bin2hex(chunk.arena.reserveBytes(bufferSize), bufferSize,
                                             reinterpret_cast<const unsigned char*>(hash.data()), sizeof hash);
            value.setResult(asStringView(chunk.arena.commitBytes(hex + length_)));
        }
        return {};
    }

private:
    SecretKey key_;
    std::size_t length_;
};

} // namespace

Framework createNullFramework() {
    return {"null",
            MessageTemplate::tr("Null in place of every value."),
            {},
            [](const Parameters&) { return AlgorithmTraits{.isDistinguishableFromInput = true, .outputsNull = true}; },
            bindAs<NullReplacement>};
}

Framework createDropColumnFramework() {
    return {"drop column",
            MessageTemplate::tr("The column is omitted from the output."),
            {},
            [](const Parameters&) { return AlgorithmTraits{.outputsNull = true, .dropsColumn = true}; },
            bindAs<NullReplacement>};
}

Framework createConstantFramework() {
    return {"constant",
            MessageTemplate::tr("One fixed text in place of every value."),
            {{"value", Parameter::Type::Value, MessageTemplate::tr("Value"),
              MessageTemplate::tr("What every value becomes.")}},
            [](const Parameters& parameters) {
                return AlgorithmTraits{.maxOutputLength = countCodePoints(parameters.getText("value"))};
            },
            bindAs<Constant>};
}

Framework createHashFramework() {
    return {
        "hash",
        MessageTemplate::tr("A keyed hash in hex digits. It cannot be computed without the key."),
        {Parameter::createCount("length", MessageTemplate::tr("Length"),
                                MessageTemplate::tr("From 24 digits on, distinct values stay distinct."), 32, 4, 32)},
        [](const Parameters& parameters) {
            return AlgorithmTraits{.isOneToOne = parameters.getCount("length") >= 24,
                                   .isDistinguishableFromInput = parameters.getCount("length") >= 24,
                                   .maxOutputLength = parameters.getCount("length"),
                                   .columnTypes = {ColumnType::Text}};
        },
        bindAs<KeyedHash>};
}

} // namespace mw
