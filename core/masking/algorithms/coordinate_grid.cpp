#include "core/masking/algorithms/coordinate_algorithm.h"

namespace mw {
namespace {

/// Replaces each angle by a keyed point of its grid cell, and moves all cells by one keyed distance. Any statistic of
/// the results depends only on the cells, and the distance does not average out. Angles are in units of the smallest
/// decimal.
class CoordinateGrid final : public CoordinateAlgorithm {
public:
    explicit CoordinateGrid(const BindArguments& arguments)
        : CoordinateAlgorithm(arguments),
          gridOffset_(scaleHash(key().hash("grid"), cellSize)),
          distance_((cellSize * 8 / 5) + (scaleHash(key().hash("distance"), cellSize) * 12 / 5)) {}

protected:
    [[nodiscard]] Uint128 maskAngle(const ParsedNumber& number) const override {
        // 0 stands for an unknown position, and would reveal `distance_`.
        if (number.scaled == 0)
            return 0;
        const Uint128 unit = powersOfTen[maxDecimals - number.decimals];
        const Uint128 angle = number.scaled * unit;
        const Uint128 cellStart = (angle + gridOffset_) / cellSize * cellSize;
        const Uint128 point =
            cellStart + scaleHash(key().hash({reinterpret_cast<const char*>(&angle), sizeof angle}), cellSize);
        // Moving toward zero crosses no pole or date line. A cell that would cross zero moves away from it.
        const bool isIncrease = cellStart < distance_ + gridOffset_;
        const Uint128 result = ((isIncrease ? point + distance_ : point - distance_) - gridOffset_ + (unit / 2)) / unit;
        if (result != number.scaled)
            return result;
        return isIncrease ? result + 1 : result - 1;
    }

    [[nodiscard]] Uint128 maskMinutes(const ParsedNumber& number, std::uint64_t& hash) const override {
        return powersOfTen[number.decimals] * drawIndex(hash, 60'000'000) / 1'000'000;
    }

private:
    static constexpr Uint128 cellSize = 10'000'000'000'000'000'000U; ///< 0.1 degrees.

    /// Returns a value less than `limit`, which must fit in 64 bits.
    static Uint128 scaleHash(std::uint64_t hash, Uint128 limit) { return (limit * hash) >> 64; }

    Uint128 gridOffset_;
    Uint128 distance_; ///< 0.16 to 0.4 degrees.
};

} // namespace

Framework createCoordinateGridFramework() {
    return {"coordinate grid",
            MessageTemplate::tr("A latitude, a longitude or both, each replaced within its cell of a keyed 0.1-degree "
                                "grid and then moved, so that no average reveals a place."),
            {},
            [](const Parameters&) { return getCoordinateTraits(); },
            bindAs<CoordinateGrid>};
}

} // namespace mw
