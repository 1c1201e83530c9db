#include "tests/support/fixtures.h"

#include <format>

namespace mw::test {
namespace {

Strings makePositions(double home, double deviation, std::uint64_t seed) {
    auto rng = makeSeededRng(seed);
    std::normal_distribution noise(home, deviation);
    Strings positions;
    for (int i = 0; i < 500; ++i)
        positions.push_back(std::format("{:.6f}", noise(rng)));
    return positions;
}

} // namespace

class CoordinatesTest : public QObject {
    Q_OBJECT

private slots:
    static void averageDoesNotFindHome() {
        for (unsigned char variant = 0; variant < 40; ++variant) {
            const double home = -170.3 + (8.37 * variant);
            const MaskedValues masked =
                maskValues("mw:Coordinates", makePositions(home, 0.002, variant), {}, makeTestKey(variant)).value();
            std::vector<double> offsets;
            for (const std::string& text : masked.values)
                offsets.push_back(std::stod(text) - home);
            const double mean = std::ranges::fold_left(offsets, 0.0, std::plus()) / 500;
            QVERIFY(std::abs(mean) > 0.09 && std::abs(mean) < 0.5);
            QVERIFY(std::abs(std::midpoint(std::ranges::min(offsets), std::ranges::max(offsets))) > 0.09);
        }
    }

    static void pairEqualsSeparateColumns() {
        MW_COMPARE(maskValue("mw:Coordinates", "48.137154, -11.576124"),
                   maskValue("mw:Coordinates", "48.137154") + ", " + maskValue("mw:Coordinates", "-11.576124"));
    }

    static void resultIsValidAndDifferent() {
        for (const char* angle : {"90.000", "180", "-179.99", "0.0001", "1", "12.5"}) {
            const double result = std::abs(std::stod(maskValue("mw:Coordinates", angle)));
            const double original = std::abs(std::stod(angle));
            QVERIFY2(std::abs(result - original) > 0.05 && result <= std::max(original, 1.0), angle);
        }
        MW_COMPARE(maskValue("mw:Coordinates", "0.0, 0.0"), "0.0, 0.0");
    }

    static void releasedAlgorithmRejectsOnePlace() {
        MW_COMPARE(getResultCode(maskValues("Lat_Long Coordinates", makePositions(48.1, 0.002, 1))),
                   "mask.clustered-positions");
        MW_VERIFY_SUCCESS(maskValues("Lat_Long Coordinates", makePositions(48.1, 0.03, 1)));
    }
};

MW_TEST(CoordinatesTest)

} // namespace mw::test

#include "coordinates_test.moc"
