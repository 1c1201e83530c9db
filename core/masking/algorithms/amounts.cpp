#include "core/masking/algorithms/exponent_masking.h"
#include "core/masking/algorithms/frameworks.h"
#include "core/text/parsed_number.h"

#include <cmath>

namespace mw {
namespace {

/// Changes the magnitude of each number, and preserves its sign and format.
class AmountAlgorithm : public Algorithm {
public:
    explicit AmountAlgorithm(const BindArguments& arguments)
        : decimalPoint_(arguments.context.language == Language::Spanish ? ',' : '.') {}

    Status mask(ColumnChunk& chunk) const final {
        maskPlainValues(chunk.values, decimalPoint_, chunk.arena);
        maskExponentValues(
            chunk, [this](const ExponentNumber& number) { return getSpelling(number); },
            [&](std::span<ChunkValue> values) { maskPlainValues(values, '.', chunk.arena); });
        return {};
    }

protected:
    /// A longer number is treated as a code, and would overflow.
    static constexpr int maxDigits = 24;

    [[nodiscard]] virtual PlainSpelling getSpelling(const ExponentNumber& number) const {
        return PlainSpelling::create(number, maxDigits, maxDigits);
    }

private:
    void maskPlainValues(std::span<ChunkValue> values, char decimalPoint, Arena& arena) const {
        for (ChunkValue& value : values) {
            const auto number = ParsedNumber::parse(value.text, decimalPoint);
            if (number && number->wholeDigits + number->decimals <= maxDigits)
                value.setResult(asStringView(arena.commitBytes(
                    number->write(computeMaskedMagnitude(*number), arena.reserveBytes(value.text.size() + 64)))));
        }
    }

    [[nodiscard]] virtual Uint128 computeMaskedMagnitude(const ParsedNumber& number) const = 0;

    char decimalPoint_;
};

class Band final : public AmountAlgorithm {
public:
    explicit Band(const BindArguments& arguments)
        : AmountAlgorithm(arguments),
          millionths_(static_cast<std::uint64_t>(std::llround(arguments.parameters.getNumber("width") * 1e6))) {}

private:
    [[nodiscard]] PlainSpelling getSpelling(const ExponentNumber& number) const override {
        // A band is at least 1e-6 wide, so all smaller magnitudes of one sign are in the same band.
        if (number.countPlainDigits() > maxDigits && number.exponent() < -6)
            return {number.isNegative() ? "-0.0000001" : "0.0000001"};
        // Scaling up would narrow the band. With too many digits, the number is non-conforming, as its plain form is.
        return number.exponent() < maxDigits ? PlainSpelling{number.formatPlain()}
                                             : AmountAlgorithm::getSpelling(number);
    }

    [[nodiscard]] Uint128 computeMaskedMagnitude(const ParsedNumber& number) const override {
        const std::size_t decimals = std::max<std::size_t>(number.decimals, 6);
        const Uint128 scaleFactor = powersOfTen[decimals - number.decimals];
        const Uint128 width = millionths_ * powersOfTen[decimals - 6];
        return ((number.scaled * scaleFactor) + (number.isNegative() ? width - 1 : 0)) / width * width / scaleFactor;
    }

    std::uint64_t millionths_;
};

class Noise final : public AmountAlgorithm {
public:
    explicit Noise(const BindArguments& arguments)
        : AmountAlgorithm(arguments),
          key_(arguments.key.derive(key_label::pick)),
          millionths_(static_cast<std::uint32_t>(std::lround(arguments.parameters.getNumber("percent") * 1e4))) {}

private:
    /// The change is at least a tenth of the maximum percentage, and at least one unit in the last digit.
    [[nodiscard]] Uint128 computeMaskedMagnitude(const ParsedNumber& number) const override {
        std::array<Uint128, 2> plain{number.scaled, number.decimals};
        for (Uint128 truncated = plain[0]; plain[1] > 0 && popDigit(truncated) == '0'; --plain[1])
            plain[0] = truncated;
        std::uint64_t hash = key_.hash({reinterpret_cast<const char*>(plain.data()), sizeof plain});
        const bool isIncrease = drawIndex(hash, 2) == 0;
        const std::uint32_t fractionMillionths = millionths_ - drawIndex(hash, millionths_ - (millionths_ / 10));
        const Uint128 step =
            std::max<Uint128>(((number.scaled * fractionMillionths) + 500'000) / 1'000'000, number.scaled == 0 ? 0 : 1);
        return isIncrease || step >= number.scaled ? number.scaled + step : number.scaled - step;
    }

    SecretKey key_;
    std::uint32_t millionths_;
};

AlgorithmTraits getAmountTraits(const Parameters& /*parameters*/) {
    return {.columnTypes = {ColumnType::Text, ColumnType::Integer, ColumnType::Decimal, ColumnType::Real},
            .keepsLayout = true};
}

} // namespace

Framework createBandFramework() {
    return {"band",
            MessageTemplate::tr("The number at the bottom of the value's band: 37 becomes 30."),
            {{"width",
              Parameter::Type::Number,
              MessageTemplate::tr("Width"),
              MessageTemplate::tr("How wide each band is."),
              10.0,
              {},
              0.000001,
              1e12}},
            getAmountTraits,
            bindAs<Band>};
}

Framework createNoiseFramework() {
    return {"noise",
            MessageTemplate::tr("The number, moved up or down by a keyed percentage. Zero stays zero."),
            {{"percent",
              Parameter::Type::Number,
              MessageTemplate::tr("Percent"),
              MessageTemplate::tr("The maximum change, in percent. The minimum is a tenth of it."),
              10.0,
              {},
              0.01,
              100}},
            getAmountTraits,
            bindAs<Noise>};
}

} // namespace mw
