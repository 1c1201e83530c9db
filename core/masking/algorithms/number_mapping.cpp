#include "core/crypto/permutation.h"
#include "core/masking/algorithms/exponent_masking.h"
#include "core/masking/algorithms/frameworks.h"
#include "core/text/parsed_number.h"

namespace mw {
namespace {

/// Returns the inclusive range of magnitudes that have the digit count of `magnitude` and fit the same integer types.
std::pair<Uint128, Uint128> getPermutationRange(Uint128 magnitude, bool isNegative) {
    if (magnitude == 0)
        return {0, 0};
    const auto* const power = std::ranges::upper_bound(powersOfTen, magnitude);
    std::pair range{power[-1], *power - 1};
    for (const int bits : {7, 8, 15, 16, 31, 32, 63, 64}) {
        const Uint128 limit = (Uint128{1} << bits) - (isNegative ? 0 : 1);
        if (isNegative && bits % 2 == 0)
            continue;
        if (limit < magnitude)
            range.first = std::max(range.first, limit + 1);
        else
            range.second = std::min(range.second, limit);
    }
    return range;
}

/// Permutes the integer part and the fraction separately, so that 12 and 12.0 get equal results.
class NumberMapping final : public Algorithm {
public:
    explicit NumberMapping(const BindArguments& arguments) : permutation_(arguments.key.derive(key_label::numbers)) {}

    Status mask(ColumnChunk& chunk) const override {
        maskPlainValues(chunk.values, chunk.arena);
        // A number with too many digits keeps its exponent, and its mantissa is permuted.
        maskExponentValues(
            chunk,
            [](const ExponentNumber& number) { return PlainSpelling::create(number, ParsedNumber::maxDigits, 1); },
            [&](std::span<ChunkValue> values) { maskPlainValues(values, chunk.arena); });
        return {};
    }

    /// Scientific notation does not count, since that would change the results for codes such as 3k12.
    [[nodiscard]] bool isConforming(std::string_view scrambled) const override {
        return ParsedNumber::parse(scrambled, '.').has_value();
    }

private:
    void maskPlainValues(std::span<ChunkValue> values, Arena& arena) const {
        struct Item {
            ChunkValue* value;
            ParsedNumber parsed;
            Uint128 minimum;               ///< The lower bound of the integer part's range.
            std::size_t trailingZeroCount; ///< In the fraction.
        };
        std::vector<Item> items;
        std::vector<Permutation::Number> numbers;
        items.reserve(values.size());
        for (ChunkValue& value : values) {
            const std::optional<ParsedNumber> parsed = ParsedNumber::parse(value.text, '.');
            if (!parsed)
                continue;
            const Uint128 unit = powersOfTen[parsed->decimals];
            const Uint128 whole = unit == 1 ? parsed->scaled : parsed->scaled / unit;
            const auto [minimum, maximum] = getPermutationRange(whole, parsed->isNegative());
            numbers.push_back({whole - minimum, maximum - minimum, parsed->isNegative() ? 1U : 0U});
            const std::size_t trailingZeroCount =
                std::min(parsed->decimals, parsed->digits.size() - 1 - parsed->digits.find_last_not_of('0'));
            items.push_back({&value, *parsed, minimum, trailingZeroCount});
            if (trailingZeroCount < parsed->decimals) {
                // The last digit is 1 to 9, so its radix is 9.
                Uint128 fraction = (parsed->scaled - (whole * unit)) / powersOfTen[trailingZeroCount];
                const auto last = static_cast<unsigned>(popDigit(fraction) - '1');
                numbers.push_back({(9 * fraction) + last,
                                   (9 * powersOfTen[parsed->decimals - trailingZeroCount - 1]) - 1,
                                   2 + static_cast<std::uint32_t>(whole)});
            }
        }
        permutation_.apply(numbers);
        auto next = numbers.begin();
        for (const auto& [value, parsed, minimum, trailingZeroCount] : items) {
            Uint128 scaled = ((next++)->value + minimum) * powersOfTen[parsed.decimals];
            if (trailingZeroCount < parsed.decimals) {
                const Uint128 index = (next++)->value;
                scaled += (index + (index / 9) + 1) * powersOfTen[trailingZeroCount];
            }
            value->setResult(
                asStringView(arena.commitBytes(parsed.write(scaled, arena.reserveBytes(value->text.size() + 64)))));
        }
    }

    Permutation permutation_;
};

} // namespace

Framework createNumberMappingFramework() {
    return {"number mapping",
            MessageTemplate::tr(
                "Another number with the same sign and as many digits, one-to-one, that fits the same integer types."),
            {},
            [](const Parameters&) {
                return AlgorithmTraits{
                    .isOneToOne = true,
                    .columnTypes = {ColumnType::Text, ColumnType::Integer, ColumnType::Decimal, ColumnType::Real},
                    .keepsLayout = true};
            },
            bindAs<NumberMapping>};
}

} // namespace mw
