#include "tests/support/main_window_driver.h"
#include "ui/review/review_model.h"

#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QTreeWidget>

#include <QTableView>

namespace mw::test {
namespace {

std::string getFirstResult(const MainWindowDriver& driver, const char* name) {
    const QTreeWidgetItem* item = driver.find<QTreeWidget>(name)->topLevelItem(0);
    return item != nullptr ? item->text(1).toStdString() : "";
}

void choose(const MainWindowDriver& driver, const char* name, const QString& text) {
    auto* box = driver.find<QComboBox>(name);
    QVERIFY2(box != nullptr && box->findText(text) >= 0, name);
    box->setCurrentIndex(box->findText(text));
    emit box->activated(box->currentIndex());
}

} // namespace

class AlgorithmsPageTest : public QObject {
    Q_OBJECT

private slots:
    static void createsAndExportsCustomAlgorithm() {
        const TemporaryDirectory directory;
        MainWindowDriver driver(writeTestKey(directory));
        QVERIFY(driver.open(directory.write("in.csv", "id,total\n1,4471\n2,soon\n")));
        driver.showPage(Page::Algorithms);
        driver.typeText("algorithmSearch", "separate columns");
        MW_COMPARE(driver.getLabelText("algorithmTitle"), "dlpx-core:FullName");
        QTRY_COMPARE(getFirstResult(driver, "tryResults"), maskValue("FullName", "Mira Voss"));

        driver.click("newAlgorithm");
        MW_VERIFY_CONTAINS(driver.getLabelText("algorithmBanner"), "at least one string");
        driver.typeText("algorithmName", "Thousands");
        choose(driver, "framework", "band");
        QTRY_VERIFY(driver.find<QWidget>("width") != nullptr);
        driver.typeText("width", "1000");
        driver.find<QPlainTextEdit>("draftValues")->setPlainText("52345");
        QTRY_COMPARE(getFirstResult(driver, "draftResults"), std::string("52000"));
        driver.click("saveAlgorithm");
        MW_COMPARE(driver.getLabelText("algorithmTitle"), "Thousands");

        driver.showPage(Page::Review);
        driver.selectColumn(1);
        driver.pressKey(Qt::Key_C);
        driver.typeText("pickerSearch", "thous");
        driver.pressKey(Qt::Key_Return);
        QTRY_COMPARE(driver.getCellText("reviewTable", 1, ui::ReviewModel::Example), std::string("4471  →  4000"));
        MW_COMPARE(driver.getCellText("reviewTable", 1, ui::ReviewModel::NonConformingCount), "1");
        QVERIFY(!driver.find<QTableView>("reviewTable")->isColumnHidden(ui::ReviewModel::NonConformingCount));
        driver.showPage(Page::Algorithms);
        driver.click("removeAlgorithm");
        MW_VERIFY_CONTAINS(driver.getLabelText("algorithmsBanner"), "still used by \"total\"");

        driver.pressKey(Qt::CTRL | Qt::Key_S);
        driver.chooseFile(directory.path("plan.json"));
        QTRY_VERIFY(driver.hasText("banner", "Saved"));
        QCOMPARE(invokeCli(directory, "mask in.csv -o out.csv --plan plan.json --keep id --key-file key").status, 0);
        MW_VERIFY_CONTAINS(directory.read("out.csv"), "1,4000\n");
    }

    static void delphixTargetFiltersAlgorithms() {
        const TemporaryDirectory directory;
        MainWindowDriver driver(writeTestKey(directory));
        QVERIFY(driver.open(directory.write("in.csv", makeCustomersCsv(30))));
        const auto born = [&] { return driver.getCellText("reviewTable", 3, ui::ReviewModel::DecisionText); };
        MW_COMPARE(born(), "mw:Date Shift?");
        driver.click("delphixTarget");
        MW_COMPARE(born(), "Date Shift Variable?");
        driver.selectColumn(3);
        driver.pressKey(Qt::Key_C);
        QCOMPARE(driver.find<QListWidget>()->count(), 59);
        driver.pressKey(Qt::Key_Escape);

        QGuiApplication::clipboard()->setText(R"({"note":"ACME Notes"})");
        driver.pressKey(Qt::CTRL | Qt::SHIFT | Qt::Key_V);
        MW_VERIFY_CONTAINS(driver.getLabelText("banner"), "no algorithm \"ACME Notes\"");
        driver.click("bannerButton");
        driver.click("acceptAllButton");
        driver.showPage(Page::Preview);
        QTRY_VERIFY(driver.hasText("previewSummary", "Delphix's values will differ"));
        QTRY_VERIFY(driver.hasText("previewBanner", "no fallback algorithm"));
        driver.pressKey(Qt::CTRL | Qt::Key_E);
        driver.chooseFile(directory.path("a.json"));
        QTRY_VERIFY(driver.hasText("banner", "Field-Date-Format"));
        MW_COMPARE(
            directory.read("a.json") + directory.read("a.date-formats.json"),
            R"({"first":"dlpx-core:FirstName","email":"dlpx-core:Email SL","born":"Date Shift Variable","note":"ACME Notes"})"
            "\n"
            R"({"born":"yyyy-MM-dd"})"
            "\n");
    }

    static void linkedColumnPreviewMatchesOutput() {
        const TemporaryDirectory directory;
        MainWindowDriver driver(writeTestKey(directory));
        QVERIFY(driver.open(directory.write(
            "in.csv",
            "id,ref,first,sex,born,city,zip\n1,a,Mira,F,1984-03-12,Dayton,45402\n2,b,Teo,M,1990-01-30,Tulsa,74103\n")));
        driver.click("acceptAllButton");
        driver.selectColumn(4);
        QTRY_VERIFY(driver.getCellText("reviewTable", 4, ui::ReviewModel::Example).size() > 10);
        const std::string byId = driver.getCellText("reviewTable", 4, ui::ReviewModel::Example);
        choose(driver, "idColumn", "ref");
        QTRY_VERIFY(driver.getCellText("reviewTable", 4, ui::ReviewModel::Example) != byId);
        driver.startJob(directory.path("out.csv"));
        QTRY_VERIFY(directory.exists("out.csv"));
        const Strings written = parseCsvRows(directory.read("out.csv"))[1];
        for (int column = 2; column < 7; ++column) {
            QTRY_COMPARE(driver.getCellText("maskedTable", 0, column), written[column]);
            QVERIFY(driver.getCellText("reviewTable", column, ui::ReviewModel::Example).ends_with(written[column]));
        }
    }
};

MW_TEST(AlgorithmsPageTest)

} // namespace mw::test

#include "algorithms_page_test.moc"
