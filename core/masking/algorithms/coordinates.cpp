#include "core/masking/algorithms/coordinate_algorithm.h"
#include "core/text/ascii.h"

namespace mw {
namespace {

/// Returns the first decimal angle of each of `values`, in millionths of a degree, distinct and sorted.
std::vector<std::int64_t> collectMicrodegrees(std::span<const ChunkValue> values) {
    std::vector<std::int64_t> angles;
    for (const ChunkValue& value : values) {
        const std::string_view text = value.text;
        const std::size_t begin = skipWhile(text, 0, std::not_fn(isDigit));
        const std::size_t point = skipWhile(text, begin, isDigit);
        if (point == begin || point - begin > 3 || charAt(text, point) != findCoordinateDecimalPoint(text))
            continue;
        const std::size_t decimals = std::min(skipWhile(text, point + 1, isDigit) - point - 1, 6UZ);
        angles.push_back(
            static_cast<std::int64_t>((parseUnsigned(text.substr(begin, point - begin)) * 1'000'000) +
                                      (parseUnsigned(text.substr(point + 1, decimals)) * powersOfTen[6 - decimals])));
    }
    std::ranges::sort(angles);
    angles.erase(std::ranges::unique(angles).begin(), angles.end());
    return angles;
}

/// Whether 30 of `angles` are within 0.01 degrees, and are most of those within 0.05 degrees around them.
bool hasPositionCluster(std::span<const std::int64_t> angles) {
    constexpr std::size_t minCount = 30;
    constexpr std::int64_t clusterWidth = 10'000;
    constexpr std::int64_t margin = 50'000;
    for (std::size_t first = 0; first + minCount <= angles.size(); ++first) {
        if (angles[first + minCount - 1] - angles[first] > clusterWidth)
            continue;
        const auto countBetween = [&](std::int64_t low, std::int64_t high) {
            return std::ranges::upper_bound(angles, high) - std::ranges::lower_bound(angles, low);
        };
        const std::int64_t end = angles[first] + clusterWidth;
        if (10 * countBetween(angles[first], end) >= 7 * countBetween(angles[first] - margin, end + margin))
            return true;
    }
    return false;
}

/// Shifts each number by a distance keyed on that number. The distances average to zero, so many positions of one
/// place would reveal it, and are rejected.
class Coordinates final : public CoordinateAlgorithm {
public:
    using CoordinateAlgorithm::CoordinateAlgorithm;

    Status mask(ColumnChunk& chunk) const override {
        if (hasPositionCluster(collectMicrodegrees(chunk.values)))
            return makeDecisionError(
                ErrorCode::MaskClusteredPositions,
                MessageTemplate::tr("The column has many positions of one place, which the average "
                                    "of their masked values would reveal. Use mw:Coordinates."));
        return CoordinateAlgorithm::mask(chunk);
    }

protected:
    [[nodiscard]] Uint128 maskMinutes(const ParsedNumber& number, std::uint64_t& hash) const override {
        const Uint128 unit = powersOfTen[number.decimals];
        return (number.scaled + 1 + (unit * drawIndex(hash, 59'000'000) / 1'000'000)) % (60 * unit);
    }

    /// Shifts `number` by 0.05 to 0.5 degrees, without crossing the equator, a pole or the date line.
    [[nodiscard]] Uint128 maskAngle(const ParsedNumber& number) const override {
        const Uint128 degree = powersOfTen[number.decimals];
        std::uint64_t hash = key().hash(
            number.decimals == 0 ? number.digits : number.digits.substr(0, number.digits.find_last_not_of('0') + 1));
        const bool prefersIncrease = drawIndex(hash, 2) == 0;
        const Uint128 step = std::max<Uint128>((degree / 20) + (((degree * 9 / 20) * (hash >> 12)) >> 52), 1);
        const Uint128 limit = (number.scaled <= 90 * degree ? 90 : 180) * degree;
        const bool isIncrease = number.scaled <= step || (prefersIncrease && number.scaled + step <= limit);
        return isIncrease ? number.scaled + step : number.scaled - step;
    }
};

} // namespace

Framework createCoordinatesFramework() {
    return {"coordinates",
            MessageTemplate::tr("A latitude, a longitude or both, each moved by a keyed 0.05 to 0.5 degrees."),
            {},
            [](const Parameters&) { return getCoordinateTraits(); },
            bindAs<Coordinates>};
}

} // namespace mw
