#include "tests/support/main_window_driver.h"

#include <QApplication>
#include <QClipboard>
#include <QInputDialog>
#include <QPlainTextEdit>
#include <QTableView>

namespace mw::test {

class CustomersPageTest : public QObject {
    Q_OBJECT

private slots:
    static void customerListOutputMatchesCli() {
        const TemporaryDirectory directory;
        MainWindowDriver driver(writeTestKey(directory));
        QVERIFY(driver.open(directory.write("in.csv", pipedCustomers)));
        driver.click("acceptAllButton");
        driver.startJob(directory.path("dev.csv"));
        QTRY_VERIFY(driver.hasText("jobResult", "Masked 4 rows"));
        MW_COMPARE(listChangedPipedRows(directory.read("dev.csv")), "7 8 9 8");

        driver.selectComboItem("environment", 2);
        driver.click("runButton");
        QVERIFY(driver.hasText("banner", "there is no list"));
        driver.typeText("customerSearch", "marin TEO");
        QTRY_VERIFY(driver.hasText("foundSummary", "Rows found: 2"));
        driver.click("addFound");
        driver.typeText("idEntry", "12, 8");
        driver.click("addIds");
        QTRY_VERIFY(driver.hasText("customerSummary", "2 listed, 1 matched, 1 unmatched. Rows: 2"));
        MW_COMPARE(joinValues({driver.getCellText("customerTable", 0, 1), driver.getCellText("customerTable", 1, 1),
                               driver.getCellText("customerTable", 2, 1)}),
                   "2|none|duplicate of entry 1");
        driver.click("removeDuplicates");
        QCOMPARE(driver.find<QTableView>("customerTable")->model()->rowCount(), 2);
        driver.click("exportIds");
        driver.chooseFile(directory.path("list.csv"));
        QTRY_VERIFY(driver.hasText("customersBanner", "Saved"));
        MW_COMPARE(directory.read("list.csv"), "Id\n8\n12\n");

        driver.showPage(Page::Preview);
        const QAbstractItemModel* masked = driver.find<QTableView>("maskedTable")->model();
        QTRY_COMPARE(masked->headerData(1, Qt::Vertical).toString(), QString("2 ●"));
        QCOMPARE(masked->headerData(0, Qt::Vertical).toString(), QString("1"));
        MW_COMPARE(driver.getCellText("maskedTable", 0, 1), "Mira");
        QVERIFY(driver.hasText("maskedHeading", "still contains personal data"));
        driver.click("runButton");
        QVERIFY(driver.hasText("runSummary", "still contains personal data"));
        driver.click("startJob");
        QTRY_VERIFY(driver.hasText("jobResult", "still contains personal data"));
        const std::string prod = directory.read("in-prod-partly-masked.csv");
        MW_COMPARE(listChangedPipedRows(prod), "8 8");
        MW_COMPARE(driver.getCellText("maskedTable", 1, 1), parseCsvRows(prod)[2][1]);
        QCOMPARE(invokeCli(directory, "scan in.csv --write-plan plan.json").status, 0);
        MW_COMPARE(invokeCli(directory,
                             "mask in.csv -o - --plan plan.json --key-file key --environment PROD --customers list.csv")
                       .out,
                   prod);
    }

    static void nearMatchPromptsForDecision() {
        const TemporaryDirectory directory;
        MainWindowDriver driver(writeTestKey(directory));
        QVERIFY(driver.open(directory.write("in.csv", pipedCustomers)));
        driver.click("acceptAllButton");
        driver.showPage(Page::Customers);
        QApplication::clipboard()->setText("Id\r\n007\r\n9\r\n");
        driver.pressKey(Qt::CTRL | Qt::Key_V);
        QTRY_COMPARE(driver.getCellText("customerTable", 0, 1), std::string("none; near matches: 1"));

        driver.click("newList");
        driver.find<QInputDialog>()->setTextValue("Large");
        driver.find<QInputDialog>()->accept();
        std::string ids;
        for (int id = 9; id < 1'000'009; ++id)
            ids += std::to_string(id) + "\n";
        driver.click("importIds");
        driver.chooseFile(directory.write("large.csv", ids));
        QVERIFY(
            QTest::qWaitFor([&] { return driver.hasText("customerSummary", "1,000,000 listed, 1 matched"); }, 30'000));
        driver.find<QTableView>("customerTable")->selectRow(0);
        driver.click("removeIds");
        QVERIFY(
            QTest::qWaitFor([&] { return driver.hasText("customerSummary", "999,999 listed, 0 matched"); }, 30'000));

        driver.selectComboItem("customerLists", 0);
        driver.selectComboItem("environment", 2);
        driver.startJob(directory.path("out.csv"));
        QTRY_VERIFY(driver.hasText("jobFailure", "leading zeros"));
        driver.selectComboItem("nearIds", 1);
        driver.startJob(directory.path("out.csv"));
        QTRY_VERIFY(driver.hasText("jobResult", "masked 2 of 4 rows"));
        MW_COMPARE(listChangedPipedRows(directory.read("out.csv")), "7 9");
    }

    static void tokenizesRestoresAndErases() {
        const TemporaryDirectory directory;
        MainWindowDriver driver(writeTestKey(directory));
        const std::string input = "id,email\n1,mira@example.org\n2,teo@example.org\n";
        QVERIFY(driver.open(directory.write("in.csv", input)));
        driver.dropFile(directory.write("a.json", R"({"email":"mw:Token Unique"})"));
        QTRY_VERIFY(driver.hasText("banner", "imported"));
        driver.click("acceptAllButton");
        driver.startJob(directory.path("tokens.csv"));
        QTRY_VERIFY(driver.hasText("jobResult", ".vault"));
        MW_VERIFY_LACKS(directory.read("tokens.csv"), "example");

        driver.dropFile(directory.path("tokens.csv"));
        QTRY_VERIFY(driver.window.windowTitle().startsWith("tokens") &&
                    driver.hasText("reviewProgress", "fully scanned"));
        driver.find<QAction>("restore")->trigger();
        driver.click("startJob");
        QTRY_VERIFY(driver.hasText("jobResult", "Restored 2 values"));
        MW_COMPARE(directory.read("tokens-restored.csv"), input);

        driver.find<QAction>("eraseValues")->trigger();
        QTest::keyClicks(driver.find<QPlainTextEdit>("valuesToErase"), "Teo@example.org");
        driver.click("erase");
        QTRY_VERIFY(driver.hasText("eraseResult", "contained 1 of them"));
        driver.find<QDialog>()->reject();
        driver.find<QAction>("restore")->trigger();
        driver.click("startJob");
        QTRY_VERIFY(driver.hasText("jobFailure", "was erased"));
    }
};

MW_TEST(CustomersPageTest)

} // namespace mw::test

#include "customers_page_test.moc"
