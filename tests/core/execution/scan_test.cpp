#include "core/analysis/table_scanner.h"
#include "core/common/parallel.h"
#include "tests/support/fixtures.h"

#include <nlohmann/json.hpp>

namespace mw::test {
namespace {

Result<TableScan> scanTestTable(const std::string& text, unsigned threads = 0) {
    const TemporaryDirectory directory;
    const auto profiler = MW_TRY(Profiler::create());
    SampledTable opened = MW_TRY(openSampledTable({"t", directory.write("t.csv", text), "t.csv"}, {}, *profiler));
    Progress progress;
    const ThreadLimit limit(threads);
    return TableScanner("t", std::move(opened), *profiler, AlgorithmCatalog(), Language::English).scanAllRows(progress);
}

std::string getScanReport(const TableScan& scan) {
    return makeScanJson({&scan, 1}, TargetPlatform::Maskwright).dump();
}

} // namespace

class ScanTest : public QObject {
    Q_OBJECT

private slots:
    static void detectsRepeatedPersonalNote() {
        std::string text = "id,remark\n";
        for (int row = 0; row < 40; ++row)
            text += std::to_string(row) +
                    (row % 4 == 0 ? ",Please ask Hannah Marsh about the delivery\n" : ",left at the depot as usual\n");
        QVERIFY(scanTestTable(text)->columns[1].finding.isPersonal());
    }

    static void fullScanFindsUnsampledValues_data() {
        QTest::addColumn<std::string>("rare");
        QTest::newRow("an e-mail address") << std::string("write to mira@example.org");
        QTest::newRow("a card number") << std::string("paid with 4000 1234 5678 9017");
        QTest::newRow("a Social Security number") << std::string("her social is 536-90-4399");
        QTest::newRow("an IBAN") << std::string("refund to GB21 TEST 0000 0012 3456 78");
        QTest::newRow("a Spanish NIF") << std::string("con el DNI 12000345A");
    }
    static void fullScanFindsUnsampledValues() {
        QFETCH(const std::string, rare);
        std::string text = "id,note\n";
        for (int row = 1; row <= 10'000; ++row)
            text += std::to_string(row) + "," + (row == 9400 ? rare : "the parcel of 20010 units left on time") + "\n";
        const std::string report = getScanReport(scanTestTable(text).value());
        MW_VERIFY_CONTAINS(report, std::string(QTest::currentDataTag()) + " in 1 of 10,000 rows, first on line 9401");
        MW_VERIFY_CONTAINS(report, R"("rowsSampled":1000,"rowsSwept":10000,"tags":["PII","Free text",)");
        MW_VERIFY_LACKS(report, rare.substr(rare.size() - 7));
        MW_COMPARE(getScanReport(scanTestTable(text, 1).value()), report);
    }

    static void ignoresChanceChecksumMatch() {
        auto rng = makeSeededRng(3);
        std::string text = "shipment,token\n";
        for (int row = 0; row < 50'000; ++row)
            text +=
                "4" + makeRandomText(rng, "0123456789", 15) + "," + makeRandomText(rng, "0123456789abcdef", 32) + "\n";
        QVERIFY(!scanTestTable(text)->columns[0].finding.isPersonal());
        QVERIFY(!scanTestTable(text)->columns[1].matchCounts.hasMatches());
    }

    static void sampleCoversWholeTable() {
        std::string text = "id,c2\n";
        for (int row = 0; row < 100'000; ++row)
            text += std::to_string(row) +
                    (row < 90'000 ? ",\n" : Strings{",Mira Voss\n", ",Hannah Baker\n", ",Luis Ortega\n"}[row % 3]);
        const TableScan scan = scanTestTable(text).value();
        MW_COMPARE(scan.columns[1].finding.kind, "full-name");
        MW_COMPARE(joinValues(scan.collectTags()), "PII|Person");
    }

    static void nameLikeHeaderIsRecognized() {
        MW_VERIFY_SUCCESS(
            scanTestTable("ticket,opened,agent_sam\n1,2024-01-05,mira.voss\n2,2024-01-06,hannah.baker\n"));
        MW_COMPARE(getResultCode(scanTestTable("Hannah,open\nMira,open\nLuis,closed\n")), "csv.no-header");
    }
};

MW_TEST(ScanTest)

} // namespace mw::test

#include "scan_test.moc"
