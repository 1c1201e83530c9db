#include "core/crypto/permutation.h"
#include "core/common/assertion.h"

#include <bit>

namespace mw {
namespace {

constexpr Uint128 smallRangeLimit = 1'000'000;
constexpr std::uint32_t minBits = 4;
constexpr std::uint32_t maxBits = 128;
constexpr std::uint32_t maxDigits = 38;

constexpr std::uint32_t getBitWidth(Uint128 value) {
    const auto high = static_cast<std::uint64_t>(value >> 64);
    return static_cast<std::uint32_t>(high != 0 ? 64 + std::bit_width(high)
                                                : std::bit_width(static_cast<std::uint64_t>(value)));
}

/// For each bit width, the number 10^n - 1 of that width, if there is one, and n.
constexpr auto nines = [] {
    std::array<std::pair<Uint128, std::uint32_t>, maxBits + 1> table{};
    Uint128 power = 100;
    for (std::uint32_t digits = 2; digits <= maxDigits; ++digits, power *= 10)
        table.at(getBitWidth(power - 1)) = {power - 1, digits};
    return table;
}();

Ff1::NumeralString toNumeralString(const Permutation::Number& number, const Ff1::Context& context) {
    const std::uint64_t maxValue = context.maxValue[1];
    const auto left = static_cast<std::uint64_t>(context.isBinary ? number.value >> std::bit_width(maxValue)
                                                                  : number.value / (maxValue + 1));
    const auto right = static_cast<std::uint64_t>(number.value) - (left * (maxValue + 1));
    // The tweak includes the size of a small range, so that ranges of equal bit width get independent permutations.
    const std::uint64_t range =
        number.maxValue < smallRangeLimit - 1 ? static_cast<std::uint64_t>(number.maxValue) << 36 : 0;
    return {{left, right}, number.tweak ^ range, &context};
}

} // namespace

const Ff1::Context& Permutation::getContext(Uint128 maxValue) const {
    const std::uint32_t bits = std::max(getBitWidth(maxValue), minBits);
    const auto& [allNines, digits] = nines[bits];
    return contexts_[maxValue == allNines ? maxBits - minBits + digits - 1 : bits - minBits];
}

void Permutation::cycleWalk(std::vector<Number*> numbers, bool forward) const {
    std::vector<Ff1::NumeralString> texts;
    texts.reserve(numbers.size());
    for (const Number* number : numbers)
        texts.push_back(toNumeralString(*number, getContext(number->maxValue)));
    while (!texts.empty()) {
        if (forward)
            cipher_.encrypt(texts);
        else
            cipher_.decrypt(texts);
        std::size_t outOfRangeCount = 0;
        for (std::size_t i = 0; i < texts.size(); ++i) {
            const Ff1::NumeralString text = texts[i];
            Number* const number = numbers[i];
            number->value = (Uint128{text.halves[0]} * text.context->maxValue[1]) + text.halves[0] + text.halves[1];
            texts[outOfRangeCount] = text;
            numbers[outOfRangeCount] = number;
            outOfRangeCount += number->value > number->maxValue ? 1 : 0;
        }
        texts.resize(outOfRangeCount);
    }
}

void Permutation::apply(std::span<Number> numbers) const {
    if (numbers.empty())
        return;
    MW_ASSERT(std::ranges::all_of(numbers, [](const Number& number) { return number.value <= number.maxValue; }));
    std::call_once(contextsOnce_, [this] {
        std::vector<Ff1::Domain> domains;
        for (std::uint32_t bits = minBits; bits <= maxBits; ++bits)
            domains.push_back({2, bits});
        for (std::uint32_t digits = 2; digits <= maxDigits; ++digits)
            domains.push_back({10, digits});
        contexts_ = cipher_.createContexts(domains, std::array<unsigned char, Ff1::tweakBytes>{});
    });

    std::vector<Number*> all;
    std::vector<Number*> small;
    all.reserve(numbers.size());
    for (Number& number : numbers) {
        if (number.maxValue == 0)
            continue;
        all.push_back(&number);
        if (number.maxValue < smallRangeLimit - 1)
            small.push_back(&number);
    }
    cycleWalk(std::move(all), true);
    for (Number* number : small)
        number->value = number->value == number->maxValue ? 0 : number->value + 1;
    cycleWalk(std::move(small), false);
}

} // namespace mw
