#include "core/analysis/risk.h"
#include "tests/support/fixtures.h"
#include "tests/support/runner.h"

#include <format>

namespace mw::test {
namespace {

RiskResult measureTestRisk(const std::string& rows, const std::string& zip, const std::string& born,
                           const MaskingScope& scope = {}) {
    const TemporaryDirectory directory;
    const auto decide = [](const std::string& name) {
        return name.empty() ? Decision{Decision::Action::Keep} : Decision::createMask(name);
    };
    const PreviewContext masking{{{"id"}, {"zip"}, {"born"}},
                                 {{decide(""), decide(zip), decide(born)}, "id"},
                                 std::make_shared<MaskerCache>(AlgorithmCatalog(), makeTestKey()),
                                 scope};
    Progress progress;
    return measureRisk({"in", directory.write("in.csv", rows)}, {}, masking, {1, 2}, progress).value();
}

std::string formatRiskFigures(const GroupSizes& sizes) {
    return std::format("k={} unique={} groups={} of {}", sizes.minGroupSize, sizes.uniqueRowCount(), sizes.groupCount,
                       sizes.rowCount);
}

} // namespace

class RiskTest : public QObject {
    Q_OBJECT

private slots:

    static void onlyGeneralizationMergesGroups() {
        const std::string rows =
            "id,zip,born\n1,77002,1984-03-12\n2, 77002 ,1984-03-12\n3,77003,1984-05-01\n4,77009,1984-11-30\n";
        const RiskResult same = measureTestRisk(rows, "dlpx-core:CM Digits", "");
        MW_COMPARE(formatRiskFigures(same.before), "k=1 unique=2 groups=3 of 4");
        MW_COMPARE(formatRiskFigures(same.after), formatRiskFigures(same.before));
        MW_COMPARE(formatRiskFigures(measureTestRisk(rows, "mw:Keep Prefix", "mw:Year Only").after),
                   "k=4 unique=0 groups=1 of 4");
        MW_COMPARE(formatRiskFigures(measureTestRisk(rows, "mw:Drop Column", "").after), "k=1 unique=2 groups=3 of 4");
        MW_COMPARE(formatRiskFigures(measureTestRisk("id,zip,born\n1,1,23\n2,12,3\n", "", "").before),
                   "k=1 unique=2 groups=2 of 2");
        MW_COMPARE(formatRiskFigures(measureTestRisk("id,zip,born\n", "", "").after), "k=0 unique=0 groups=0 of 0");
    }

    static void riskMatchesExactCount() {
        auto rng = makeSeededRng(3);
        std::string rows = "id,zip,born\n";
        std::map<std::string, std::uint64_t> groups;
        for (int row = 0; row < 120'000; ++row) {
            const std::string values =
                std::format("{},{}-01-02", 10'000 + (rng() % (1 + (rng() % 900))), 1950 + (rng() % 50));
            ++groups[values];
            rows += std::format("{},{}\n", row, values);
        }
        const RiskResult risk = measureTestRisk(rows, "dlpx-core:CM Digits", "");
        const auto countRowsInRange = [&](std::uint64_t minSize, std::uint64_t maxSize) {
            std::uint64_t sum = 0;
            for (const auto& [values, size] : groups)
                sum += size >= minSize && size <= maxSize ? size : 0;
            return sum;
        };
        QCOMPARE(risk.before.groupCount, groups.size());
        QCOMPARE(risk.before.uniqueRowCount(), countRowsInRange(1, 1));
        QCOMPARE(risk.before.rowCountByBucket[3], countRowsInRange(5, 9));
        QVERIFY(risk.after.rowCountByBucket == risk.before.rowCountByBucket);
    }

    static void prodKeepsUnlistedCustomers() {
        IdList ids;
        ids.add("1");
        const MaskingScope scope{Environment::Prod, std::make_shared<CustomerList>(ids)};
        MW_COMPARE(
            formatRiskFigures(
                measureTestRisk("id,zip,born\n1,77002,x\n2,77002,x\n3,77002,x\n", "mw:Constant", "", scope).after),
            "k=1 unique=1 groups=2 of 3");
    }
};

MW_TEST(RiskTest)

} // namespace mw::test

#include "risk_test.moc"
