#include "tests/support/main_window_driver.h"
#include "ui/review/review_model.h"

#include <QComboBox>
#include <QLineEdit>
#include <QMessageBox>

namespace mw::test {

class SavedWorkTest : public QObject {
    Q_OBJECT

private slots:
    static void reopenedWorkspaceShowsDrift() {
        const TemporaryDirectory directory;
        const std::string workspace = directory.path("work.mwspace");
        {
            MainWindowDriver driver({}, workspace);
            QVERIFY(driver.open(directory.write("in.csv", "surname,code,old\nVoss,X1,a\n")));
            driver.selectColumn(1);
            auto* categoryBox = driver.find<QComboBox>("correction");
            driver.selectComboItem("correction", categoryBox->findData("passport"));
            driver.typeText("note", "from the border desk");
            driver.pressKey(Qt::Key_Return);
            QCoreApplication::processEvents();
            driver.click("acceptAllButton");
            QVERIFY(driver.window.close());
        }
        directory.write("in.csv", "surname,code,mobile\nVoss,X1,713-853-5926\n");
        const MainWindowDriver later({}, workspace);
        QTRY_COMPARE(later.getTreeSummary("in.csv"), std::string("PII +2|✓"));
        later.selectTable("in.csv");
        MW_COMPARE(later.getCellText("reviewTable", 1, ui::ReviewModel::DecisionText), "✓ mw:National ID");
        MW_COMPARE(later.getCellText("reviewTable", 2, ui::ReviewModel::Name), "mobile (new)");
        later.selectColumn(1);
        MW_COMPARE(later.find<QLineEdit>("note")->text().toStdString(), "from the border desk");
        MW_VERIFY_CONTAINS(later.getLabelText("decisionAuditInfo"), "Decided by " + AuditInfo::now().userName + ", 20");
        MW_VERIFY_CONTAINS(later.getLabelText("tableBanner"),
                           "no longer has these columns, whose decisions are kept: \"old\"");

        later.triggerAction("exportCatalogue");
        later.chooseFile(directory.path("tags.csv"));
        QTRY_VERIFY(directory.waitAndRead("tags.csv").contains("from the border desk"));
        later.triggerAction("removeSource");
        MW_COMPARE(later.getTreeSummary("in.csv"), "");
        later.triggerAction("undo");
        later.selectTable("in.csv");
    }

    static void unscannedTableIsNotShownAsClean() {
        const TemporaryDirectory directory;
        directory.write("in/a.csv", "apellidos,total\nMoreno,5\n");
        directory.write("in/b.csv", "total\n5\n");
        MainWindowDriver driver;
        QVERIFY(driver.open(directory.path("in")));
        QTRY_COMPARE(driver.getTreeSummary("Files") + driver.getTreeSummary("b.csv"), std::string("PII|clean|1"));
        driver.selectTable("a.csv");
        driver.triggerAction("settings");
        driver.typeText("provider", "Sales");
        driver.typeText("sourceJson", R"({"piiDetectionEnabled":"","language":"spanish"})");
        MW_COMPARE(driver.getLabelText("detectionOutcome"), "This table is not scanned. Its language: Spanish.");
        driver.click("applySettings");
        QTRY_COMPARE(driver.getTreeSummary("Sales") + driver.getTreeSummary("a.csv") + driver.getTreeSummary("b.csv"),
                     std::string("unscanned|unscanned|2unscanned|1"));
        MW_COMPARE(driver.getCellText("reviewTable", 0, ui::ReviewModel::Classification), "not scanned");
        driver.click("acceptAllButton");
        MW_VERIFY_CONTAINS(driver.getLabelText("reviewProgress"), "Not scanned   ·   0 of 2 decided");

        driver.dropFile(directory.write("on.json", R"({"piiDetectionEnabled":"true","language":""})"));
        QTRY_COMPARE(driver.getCellText("reviewTable", 0, ui::ReviewModel::DecisionText),
                     std::string("mw:Spanish LastName?"));
        MW_COMPARE(driver.getTreeSummary("b.csv"), "unscanned|1");
    }

    static void relocatedSourceKeepsDecisions() {
        const TemporaryDirectory directory;
        MainWindowDriver driver;
        QVERIFY(driver.open(directory.write("in.csv", "surname,extra\nVoss,x\n")));
        driver.click("acceptAllButton");
        QVERIFY(QFile::rename(QString::fromStdString(directory.path("in.csv")),
                              QString::fromStdString(directory.path("moved.csv"))));
        driver.triggerAction("scan");
        QTRY_VERIFY(driver.hasText("tableBanner", "Cannot read"));
        driver.click("bannerButton");
        driver.chooseFile(directory.path("moved.csv"));
        QTRY_VERIFY(driver.getLabelText("tableBanner").empty() &&
                    driver.hasText("reviewProgress", "fully scanned 1   ·   2 of 2 decided"));
        directory.write(
            "moved.csv",
            "surname,extra\nSmith,Alice Smith\nJones,Peter Jones\nBrown,Mary Brown\nLee,Susan Lee\nHall,John Hall\n");
        driver.startJob(directory.path("out.csv"));
        QTRY_VERIFY(driver.hasText("jobFailure", "classified as personal"));
        MW_COMPARE(directory.listFiles(), "moved.csv");
    }

    static void lockedWorkspaceIsSavedAsCopy() {
        const TemporaryDirectory directory;
        const auto other = WorkspaceFile::open(directory.path("work.mwspace"));
        {
            MainWindowDriver driver({}, directory.path("work.mwspace"));
            QVERIFY(driver.open(directory.write("in.csv", "surname\nVoss\n")));
            MW_VERIFY_CONTAINS(driver.getLabelText("storeBanner"), "open in another window");
            driver.click("acceptAllButton");
            QVERIFY(!driver.window.close());
            driver.find<QMessageBox>()->reject();
            driver.triggerAction("saveWorkspaceAs");
            driver.chooseFile(directory.path("mine"));
            QTRY_VERIFY(driver.getLabelText("storeBanner").empty());
        }
        QCOMPARE(WorkspaceFile::open(directory.path("mine.mwspace")).value()->load()->table(0).undecidedCount(), 0);
    }
};

MW_TEST(SavedWorkTest)

} // namespace mw::test

#include "saved_work_test.moc"
