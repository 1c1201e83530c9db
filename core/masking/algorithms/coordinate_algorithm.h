#pragma once

#include "core/masking/algorithms/frameworks.h"
#include "core/text/exponent_number.h"
#include "core/text/parsed_number.h"

namespace mw {

/// Parses a latitude, a longitude or both, and writes them back in the same notation. A subclass masks each number by
/// itself, so the result is the same whether a point is in one column or two.
class CoordinateAlgorithm : public Algorithm {
public:
    static constexpr std::size_t maxDecimals = 20;

    explicit CoordinateAlgorithm(const BindArguments& arguments) : key_(arguments.key.derive(key_label::pick)) {}

    Status mask(ColumnChunk& chunk) const override;

protected:
    [[nodiscard]] const SecretKey& key() const { return key_; }

    /// Returns the masked `ParsedNumber::scaled` of `number`, which is at most 180 degrees.
    [[nodiscard]] virtual Uint128 maskAngle(const ParsedNumber& number) const = 0;
    /// Like `maskAngle`, for minutes or seconds. `hash` is keyed on the whole value.
    [[nodiscard]] virtual Uint128 maskMinutes(const ParsedNumber& number, std::uint64_t& hash) const = 0;

private:
    /// Masks `number` as its plain spelling with `decimalPoint` is masked. Returns null if it is out of range.
    char* writeExponentNumber(const ExponentNumber& number, char decimalPoint, char* out) const;
    /// Returns the end of the output, or null if `value` is not a coordinate or a coordinate pair.
    char* writeCoordinates(const ChunkValue& value, bool readsExponents, char* out) const;

    SecretKey key_;
};

/// Returns the decimal separator of the coordinates in `text`.
[[nodiscard]] char findCoordinateDecimalPoint(std::string_view text);

[[nodiscard]] inline AlgorithmTraits getCoordinateTraits() {
    return {.columnTypes = {ColumnType::Text, ColumnType::Decimal, ColumnType::Real},
            .keepsLayout = true,
            .valueCategory = "LOCATION"};
}

} // namespace mw
