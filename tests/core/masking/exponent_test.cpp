#include "tests/support/fixtures.h"

namespace mw::test {
namespace {

double parseDouble(std::string text) {
    std::ranges::replace(text, ',', '.');
    bool isNumber = false;
    const double number = QByteArray::fromStdString(text).toDouble(&isNumber);
    if (!isNumber)
        failTest("Not a number: " + text);
    return number;
}

} // namespace

class ExponentTest : public QObject {
    Q_OBJECT

private slots:
    static void resultEqualsThatOfThePlainSpelling() {
        const std::vector<std::pair<std::string, std::string>> spellings{
            {"1.25e+06", "1250000"}, {"1.0E-5", "0.00001"},   {"1.23456789E7", "12345678.9"},
            {"1e-7", "0.0000001"},   {"1,25E+06", "1250000"}, {"-4.75e+01", "-47.5"},
            {"0.0e+00", "0"},        {"125e+2", "12500"}};
        for (const char* algorithm : {"CM Numeric", "Noise", "Band"}) {
            for (const auto& [scientific, plain] : spellings)
                QCOMPARE(parseDouble(maskValue(algorithm, scientific)), parseDouble(maskValue(algorithm, plain)));
        }
    }

    static void coordinateEqualsThatOfThePlainSpelling() {
        const auto maskCoordinate = [](const char* text) {
            return parseDouble(maskValue("Lat_Long Coordinates", text));
        };
        QCOMPARE(maskCoordinate("4.07128E1"), maskCoordinate("40.7128"));
        QCOMPARE(maskCoordinate("-1e-7"), maskCoordinate("-0.0000001"));
        QCOMPARE(maskCoordinate("4,07128E+01"), maskCoordinate("40,7128"));
        QVERIFY(matchesRegex(maskValue("Lat_Long Coordinates", "POINT(1.2345678901234567e-05 51.5072)"),
                             R"(POINT\(\d\.\d+e-0[12] 5[12]\.\d{4}\))"));
    }

    static void resultHasTheStyleOfTheInput() {
        QVERIFY(matchesRegex(maskValue("CM Numeric", "1.25e+06"), R"(\d\.\d+e\+06)"));
        QVERIFY(matchesRegex(maskValue("CM Numeric", "1,25E+06"), R"(\d,\d+E\+06)"));
        QVERIFY(matchesRegex(maskValue("CM Numeric", "1.23456789E7"), R"(\d\.\d{8}E7)"));
        MW_COMPARE(maskValue("Band", "3.700000e+01"), "3.000000e+01");
    }

    static void extremeMagnitudeStaysANumber() {
        for (const std::string text : {"1e300", "-2.5E-300", "1.2345678901234567e-30"}) {
            const double noiseRatio = parseDouble(maskValue("Noise", text)) / parseDouble(text);
            QVERIFY(noiseRatio != 1 && noiseRatio >= 0.9 && noiseRatio <= 1.1);
            const double mappingRatio = parseDouble(maskValue("CM Numeric", text)) / parseDouble(text);
            QVERIFY(mappingRatio != 1 && mappingRatio > 0.1 && mappingRatio < 10);
            QVERIFY(parseDouble(maskValue("Band", text)) <= parseDouble(text));
        }
    }

    static void codeKeepsItsReleasedResult() {
        const MaskedValues masked = maskValues("CM Numeric", {"5E10", "12e45", "12E-4"}).value();
        QCOMPARE(masked.counts.nonConforming, std::uint64_t{3});
        MW_COMPARE(joinValues(masked.values), "7A65|11w53|40S-0");
    }
};

MW_TEST(ExponentTest)

} // namespace mw::test

#include "exponent_test.moc"
