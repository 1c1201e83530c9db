#include "tests/support/main_window_driver.h"
#include "ui/preview/preview_model.h"
#include "ui/review/review_model.h"

#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QLabel>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTreeWidget>

namespace mw::test {
namespace {

constexpr int decided = ui::ReviewModel::DecisionText;
constexpr int example = ui::ReviewModel::Example;

} // namespace

class WorkflowTest : public QObject {
    Q_OBJECT

private slots:
    static void customClassifiersChangeFindings() {
        const TemporaryDirectory directory;
        MainWindowDriver driver(writeTestKey(directory));
        QVERIFY(driver.open(
            directory.write("in.csv", "ref,desk\nEMP-104233,help@example.com\nEMP-220871,help@example.com\n")));
        const auto found = [&](int row) {
            return driver.getCellText("reviewTable", row, ui::ReviewModel::Classification);
        };
        MW_COMPARE(found(0) + found(1), "not personalEmail address");

        driver.find<QAction>("rules")->trigger();
        driver.click("addCategory");
        driver.typeText("categoryName", "Staff number");
        driver.typeText("categoryPattern", "EMP-(");
        driver.click("applyRules");
        MW_VERIFY_CONTAINS(driver.getLabelText("rulesBanner"), "not valid RE2");
        driver.typeText("categoryPattern", "EMP-\\d{6}");
        driver.typeText("categoryTestValue", "EMP-12");
        MW_VERIFY_CONTAINS(driver.getLabelText("categoryTestResult"), "does not match");
        driver.window.findChild<QPlainTextEdit*>("allowList")->setPlainText("@example.com");
        driver.click("applyRules");
        QTRY_COMPARE(found(0) + found(1), std::string("Staff numbernot personal"));

        driver.pressKey(Qt::CTRL | Qt::Key_Z);
        QTRY_COMPARE(found(0) + found(1), std::string("not personalEmail address"));
    }

    static void masksDroppedFile() {
        const TemporaryDirectory directory;
        MainWindowDriver driver(writeTestKey(directory));
        MW_VERIFY_CONTAINS(driver.getLabelText("headline"), "Drop a CSV file");
        QVERIFY(driver.open(directory.write("in.csv", makeCustomersCsv(300))));

        // A suggestion is shown with its evidence and its effect, and is not yet a decision.
        driver.selectColumn(1);
        MW_COMPARE(driver.getCellText("reviewTable", 1, decided), "FirstName?");
        MW_VERIFY_CONTAINS(driver.getLabelText("evidence"), "values are known given names");
        QTRY_COMPARE(driver.getCellText("reviewTable", 1, example), "Mira  →  " + maskValue("FirstName", "Mira"));
        driver.click("runButton");
        MW_VERIFY_CONTAINS(driver.getLabelText("banner"), "still to decide: 5");
        driver.showPage(Page::Preview);
        QTRY_COMPARE(driver.getCellText("maskedTable", 0, 1), std::string("Mira"));

        // One key press accepts and advances. The preview updates after each decision and each undo.
        driver.showPage(Page::Review);
        driver.selectColumn(1);
        driver.pressKey(Qt::Key_A);
        MW_COMPARE(driver.getLabelText("inspectorName"), "email");
        QTRY_COMPARE(driver.getCellText("maskedTable", 0, 1), maskValue("FirstName", "Mira"));
        MW_COMPARE(driver.getCellText("maskedTable", 0, 1, ui::PreviewModel::changedRole) +
                       driver.getCellText("maskedTable", 0, 0, ui::PreviewModel::changedRole),
                   "truefalse");
        MW_COMPARE(driver.getCellText("originalTable", 0, 1), "Mira");
        driver.pressKey(Qt::Key_C);
        driver.typeText("pickerSearch", "null");
        driver.pressKey(Qt::Key_Return);
        QTRY_COMPARE(driver.getCellText("maskedTable", 0, 2), std::string());
        driver.pressKey(Qt::CTRL | Qt::Key_Z);
        QTRY_COMPARE(driver.getCellText("maskedTable", 0, 2), std::string("person0@example.org"));
        driver.click("acceptAllButton");
        MW_VERIFY_CONTAINS(driver.getLabelText("reviewProgress"), "5 of 5 decided");

        const std::string line =
            R"({"first":"dlpx-core:FirstName","email":"dlpx-core:Email SL","born":"mw:Date Shift"})";
        driver.pressKey(Qt::CTRL | Qt::SHIFT | Qt::Key_C);
        MW_COMPARE(QGuiApplication::clipboard()->text().toStdString(), line);
        driver.pressKey(Qt::CTRL | Qt::Key_E);
        driver.chooseFile(directory.path("a.json"));
        QTRY_COMPARE(directory.waitAndRead("a.json"), line + "\n");

        // The job's output equals the preview and the CLI's output.
        driver.startJob(directory.path("window.csv"));
        QTRY_VERIFY(driver.hasText("jobResult", "Masked 300 rows"));
        QCOMPARE(
            invokeCli(directory, "mask in.csv -o cli.csv --assignment a.json --id-column id --key-file key").status, 0);
        QVERIFY(directory.read("window.csv") == directory.read("cli.csv"));
        const Rows written = readTable(directory.path("window.csv")).value();
        for (const int column : {0, 1, 2, 3})
            QTRY_COMPARE(driver.getCellText("maskedTable", 299, column), written[300][column]);

        // An existing file is replaced only on request.
        driver.click("runButton");
        driver.typeText("destination", directory.path("window.csv"));
        QVERIFY(!driver.find<QPushButton>("startJob")->isEnabled());
        driver.click("overwrite");
        QVERIFY(driver.find<QPushButton>("startJob")->isEnabled());
    }

    static void importsEditsAndExportsAPlan() {
        const TemporaryDirectory directory;
        MainWindowDriver driver;
        QVERIFY(driver.open(directory.write("in.csv", "Home Phone,,x,x,Año\n713-853-5926,a,b,c,01/02/1984\n")));
        driver.dropFile(directory.write("bad.json", R"({"Hone Phone":"Phone US"})"));
        QTRY_VERIFY(driver.hasText("banner", "The nearest are \"Home Phone\""));
        driver.dropFile(directory.write(
            "a.json", R"({"home_phone":"Phone US","":"LastName","x":"FirstName","año":"DateShiftVariable"})"));
        QTRY_VERIFY(driver.hasText("reviewProgress", "4 of 5 decided"));

        driver.selectColumn(4);
        QTRY_VERIFY(driver.hasText("inspectorWarning", "day or the month first"));
        driver.typeText("dateFormat", "dd/MM/yyyy");
        driver.pressKey(Qt::Key_Return);
        QTRY_VERIFY(driver.getCellText("reviewTable", 4, example).ends_with("/02/1984") &&
                    driver.getLabelText("inspectorWarning").empty());
        driver.pressKey(Qt::CTRL | Qt::Key_S);
        driver.chooseFile(directory.path("plan.json"));
        QTRY_VERIFY(driver.hasText("banner", "Saved"));
        QCOMPARE(invokeCli(directory, "mask in.csv -o out.csv --plan plan.json").status, 0);

        MainWindowDriver later;
        QVERIFY(later.open(directory.path("in.csv")));
        later.dropFile(directory.path("plan.json"));
        QTRY_VERIFY(later.hasText("reviewProgress", "5 of 5 decided"));
        later.startJob(directory.path("again.csv"));
        QTRY_COMPARE(directory.waitAndRead("again.csv"), directory.read("out.csv"));
    }

    static void offersImportOptionsWithALivePreview() {
        const TemporaryDirectory directory;
        MainWindowDriver driver;
        driver.dropFile(directory.write("in.csv", "id;nombre\n1;Jos\xE9\n"));
        QTRY_VERIFY(driver.hasText("importBanner", "Line 2 is not valid UTF-8"));
        QTRY_VERIFY(!driver.find<QPushButton>("applyOptions")->isEnabled());
        QTest::keyClick(driver.find<QComboBox>("encoding"), Qt::Key_Down);
        QTRY_COMPARE(driver.getCellText("importPreview", 0, 1), std::string("José"));
        driver.click("applyOptions");
        QTRY_VERIFY(driver.hasText("reviewProgress", "0 of 2 decided"));
        MW_COMPARE(driver.getCellText("reviewTable", 1, ui::ReviewModel::Classification), "Given name");
    }

    static void staysUsableDuringAJobAndCancelsIt() {
        const TemporaryDirectory directory;
        MainWindowDriver driver;
        QVERIFY(driver.open(directory.write("in.csv", makeSlowCsv())));
        driver.click("acceptAllButton");
        driver.startJob(directory.path("out.csv"));
        QTRY_VERIFY(driver.hasText("jobThroughput", "rows/s") && driver.hasText("jobThroughput", "left"));
        driver.selectColumn(0);
        MW_COMPARE(driver.getLabelText("inspectorName"), "id");
        driver.window.close();
        QVERIFY(driver.window.isVisible());
        driver.find<QMessageBox>()->reject();
        driver.click("cancelJob");
        QTRY_VERIFY(driver.hasText("jobResult", "cancelled"));
        MW_COMPARE(directory.listFiles() + driver.getLabelText("jobThroughput"), "in.csv");
    }

    static void fullScanFindsUnsampledValues() {
        const TemporaryDirectory directory;
        MainWindowDriver driver;
        QVERIFY(driver.open(directory.write("in.csv", makeCustomersCsv(150'000) +
                                                          "150001,Teo,t@example.org,1984-03-12,see mira@example.net\n" +
                                                          makeCustomersCsv(3000).substr(25))));
        driver.selectColumn(4);
        MW_VERIFY_CONTAINS(driver.getLabelText("evidence"), "an e-mail address in 1 of 153,001 rows");
        driver.click("keepButton");
        MW_COMPARE(driver.getCellText("reviewTable", 4, decided), "✓ Keep anyway");
        driver.showPage(Page::Preview);
        driver.typeText("goToRow", "123,456");
        driver.pressKey(Qt::Key_Return);
        QTRY_COMPARE(driver.getCellText("originalTable", 23'455, 0), std::string("123456"));
    }

    static void masksDirectory() {
        const TemporaryDirectory directory;
        MainWindowDriver driver;
        directory.write("src/a.csv", makeCustomersCsv(5));
        directory.write("src/sub/b.csv", "phone,n\n713-853-5926,1\n");
        directory.write("src/z.csv", "PK\x03\x04");
        QVERIFY(driver.open(directory.path("src")));
        QTRY_COMPARE(driver.getTreeSummary("sub/b.csv") + " " + driver.getTreeSummary("z.csv"),
                     std::string("PII +1|2 unscanned|⚠"));
        QTreeWidgetItem* broken = driver.find<QTreeWidget>("sourceTree")->topLevelItem(0)->child(0)->child(2);
        driver.find<QTreeWidget>("sourceTree")->setCurrentItem(broken);
        driver.click("bannerButton");
        driver.selectTable("a.csv");
        driver.click("runButton");
        driver.click("bannerButton");
        driver.click("startJob");
        QTRY_VERIFY(driver.hasText("jobResult", "Masked 6 rows of 2 tables"));
        MW_VERIFY_CONTAINS(directory.read("src-masked/sub/b.csv"), "713-555-");
    }

    static void batchScanKeepsFilesIndependent() {
        const TemporaryDirectory directory;
        MainWindowDriver driver;
        for (int i = 10; i < 90; ++i)
            directory.write(std::format("src/{}.csv", i), i % 2 == 0 ? "phone,n\n713-853-5926,1\n" : "n\n1\n");
        directory.write("src/30.csv", "PK\x03\x04");
        directory.write("src/50.csv", makeCustomersCsv(30'000));
        driver.dropFile(directory.path("src"));
        QVERIFY(
            QTest::qWaitFor([&] { return driver.hasText("reviewProgress", "79 of 80 tables fully scanned"); }, 60'000));
        MW_COMPARE(driver.getTreeSummary("30.csv"), "unscanned|⚠");
        for (int i = 10; i < 90; ++i) {
            if (i != 30 && i != 50)
                MW_COMPARE(driver.getTreeSummary(QString("%1.csv").arg(i)), i % 2 == 0 ? "PII +1|2" : "clean|1");
        }
        driver.selectTable("50.csv");
        QVERIFY(driver.hasText("reviewProgress", "fully scanned 30,000"));
    }

    static void acceptKeepsMaskAndRescanReopensKeep() {
        const TemporaryDirectory directory;
        MainWindowDriver driver;
        QVERIFY(driver.open(directory.write("in.csv", "id,ref\n1,x\n2,x\n3,x\n")));
        driver.dropFile(directory.write("a.json", R"({"id":"CM Digits"})"));
        QTRY_VERIFY(driver.hasText("reviewProgress", "1 of 2 decided"));
        driver.selectColumn(0);
        driver.pressKey(Qt::CTRL | Qt::Key_A);
        driver.pressKey(Qt::Key_A);
        MW_COMPARE(driver.getCellText("reviewTable", 0, decided) + driver.getCellText("reviewTable", 1, decided),
                   "✓ CM Digits✓ Keep");

        directory.write("in.csv", "id,ref\n1,Hannah Okafor\n2,Dario Navarro\n3,Teo Lindqvist\n");
        driver.pressKey(Qt::Key_F5);
        QTRY_COMPARE(driver.getCellText("reviewTable", 1, decided), std::string("⚠ Keep"));
        driver.click("scope2");
        QTRY_VERIFY(driver.find<QAbstractButton>("keepButton")->isEnabled());
        driver.click("keepButton");
        driver.click("runButton");
        MW_VERIFY_CONTAINS(driver.getLabelText("runSummary"), "Kept although classified as personal: \"ref\"");
    }

    static void userTextIsNotRenderedAsMarkup() {
        const TemporaryDirectory directory;
        MainWindowDriver driver;
        QVERIFY(driver.open(directory.write("in.csv", "<b>note</b>,n\n<img src=x>,1\n")));
        MW_COMPARE(driver.getLabelText("inspectorName"), "<b>note</b>");
        QCOMPARE(driver.find<QLabel>("inspectorName")->textFormat(), Qt::PlainText);
        MW_VERIFY_CONTAINS(driver.getCellText("reviewTable", 0, ui::ReviewModel::Name, Qt::ToolTipRole),
                           "&lt;b&gt;note");
        QTRY_VERIFY(driver.getCellText("maskedTable", 0, 0, Qt::ToolTipRole).contains("&lt;img"));
    }

    static void reportsInvalidFileOrKey() {
        const TemporaryDirectory directory;
        MainWindowDriver driver(directory.path("lost.key"));
        QTRY_VERIFY(driver.hasText("banner", "lost.key does not exist"));
        driver.dropFile(directory.write("book.xlsx", "PK\x03\x04"));
        QTRY_VERIFY(driver.hasText("failureBanner", "Excel"));
        QVERIFY(!driver.find<QPushButton>("runButton")->isEnabled());
        MW_COMPARE(directory.listFiles(), "book.xlsx");
    }
};

MW_TEST(WorkflowTest)

} // namespace mw::test

#include "workflow_test.moc"
